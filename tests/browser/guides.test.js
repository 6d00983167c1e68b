import assert from "node:assert/strict";
import { test } from "node:test";
import { build, open, serve, site } from "./support.js";

const GUIDE = `=== "Bash"
    \`\`\`console linenums="1"
    ada@login1:~> ls \\
      -l
    total 0
    \`\`\`
=== "Python"
    ## Inside
`;
const { url } = await serve(build(site({ "content/a.md": GUIDE }), "--lang", "en"));

test("tabs follow the keyboard and links, and are all readable without scripts", async (t) => {
  const page = await open(t, `${url}en/a/`);
  assert.equal(await page.locator("#inside").isVisible(), false);
  await page.getByRole("tab", { name: "Bash" }).press("ArrowRight");
  assert.equal(await page.locator("#inside").isVisible(), true);
  await (await open(t, `${url}en/a/#inside`)).locator("#inside").waitFor();
  const plain = await open(t, `${url}en/a/`, { javaScriptEnabled: false });
  assert.equal(await plain.locator(".tabbed-block:visible").count(), 2);
});

test("a session is copied without its prompts, output and line numbers", async (t) => {
  const page = await open(t, `${url}en/a/`, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.locator(".code button").click();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "ls \\\n  -l");
});
