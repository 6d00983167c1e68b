import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BINARY, build, open, ROOT, serve, site } from "./support.js";

const fixture = (path) => readFileSync(join(ROOT, "tests/fixtures", path), "utf8");
const LYRA = join(ROOT, "../shared/slurm/lyra.conf");

async function builder(t, cluster, language = "en") {
  const out = build(site({ "content/cluster.yaml": cluster }), "--lang", language);
  return open(t, `${(await serve(out)).url}${language}/getting-started/`);
}

async function ask(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = page.locator(`.builder [name=${name}]`);
    if (await field.count()) await (name === "type" ? field.selectOption(value) : field.fill(value));
  }
  return page.locator(".answers input:enabled").evaluateAll((all) => all.map((input) => input.value));
}

const answer = (page, name) => page.locator(`.answers label:has([value=${name}]) span`).textContent();

test("the builder gives the checker's answers to the table of cases", async (t) => {
  const torque = fixture("job-clusters/torque.yaml");
  const clusters = { slurm: fixture("job-clusters/slurm.yaml"), torque, pbs: torque.replace("torque", "pbs") };
  const rows = fixture("job-cases.tsv").split("\n").slice(1, -1);
  for (const [kind, cluster] of Object.entries(clusters)) {
    const page = await builder(t, cluster);
    let guide = "";
    for (const row of rows.filter((row) => row.startsWith(kind))) {
      const [, nodes, cpus, memory, gpus, type, hours, fitting] = row.split("\t");
      const fits = await ask(page, { nodes, cpus, memory, gpus, type: type.replace("-", ""), hours, account: "p1" });
      assert.equal(fits.join(" "), fitting, row);
      assert.equal(await page.locator(".result").isVisible(), fitting !== "");
      for (const code of fitting ? await page.locator(".result code").allTextContents() : [])
        guide += `\`\`\`bash\n${code}\n\`\`\`\n`;
    }
    build(site({ "content/cluster.yaml": cluster, "content/made.md": guide }), "--lang", "en");
  }
});

test("it says why not, and what an answer rests on, in the reader's language", async (t) => {
  const page = await builder(t, fixture("job-clusters/slurm.yaml"), "it");
  await ask(page, { cpus: "48", memory: "1,5", hours: "4:30" });
  assert.match(await answer(page, "short"), /: 4 ore$/);
  assert.equal(await answer(page, "long"), "Compatibile");
  assert.match(await answer(page, "accel"), /segnalati o mancanti: memoria per i job\.$/);
  assert.match(await page.locator(".batch").textContent(), /--mem=1536M\n#SBATCH --time=04:30:00\n/);
  await ask(page, { memory: "500M", hours: "1-02:00:00" });
  assert.match(await page.locator(".batch").textContent(), /--mem=500M\n#SBATCH --time=26:00:00\n/);
  await ask(page, { memory: "molta" });
  assert.equal(
    await page.locator(".builder [role=status]").textContent(),
    "Controlla questo campo: Memoria per nodo (GB)",
  );
});

test("a real controller accepts its scripts and every first job, and typed text stays text", async (t) => {
  const page = await builder(t, execFileSync(BINARY, ["import", LYRA], { stdio: "pipe" }));
  const scripts = await page.locator(".script code").allTextContents();
  assert.equal(scripts.length, 7);
  const commands = [];
  await ask(page, { job: `it's "$(id)" # --mem=9T`, command: "echo $(touch owned) it's; `id`" });
  for (const request of ["1 1 1 0 0:30", "1 52 975 0 100", "4 52 375 0 24", "28 40 327 0 1", "1 128 1400 8 2"]) {
    const [nodes, cpus, memory, gpus, hours] = request.split(" ");
    for (const name of await ask(page, { nodes, cpus, memory: `${memory - (memory > 1 ? 1 : 0)}`, gpus, hours })) {
      await page.locator(`.answers [value="${name}"]`).check();
      scripts.push(await page.locator(".batch").textContent());
      commands.push(await page.locator(".interactive").textContent());
    }
  }
  assert.ok(scripts.length > 18);
  // salloc has no dry run, and takes what srun takes.
  const dry = commands.map((command) =>
    command.replace(/^\w+/, "srun --test-only").replace(/( --pty bash)?$/, " true"),
  );
  const cwd = site({ ...Object.fromEntries(scripts.map((text, index) => [`${index}.sh`, text])), dry: dry.join("\n") });
  const submit = "for job in *.sh; do sbatch --test-only $job; done; sh -e dry";
  execFileSync(join(ROOT, "../shared/slurm/with-slurm"), [LYRA, "sh", "-ec", submit], { cwd, stdio: "pipe" });
  assert.equal(execFileSync("bash", ["7.sh"], { cwd, encoding: "utf8" }), "$(touch owned) it's; `id`\n");
});
