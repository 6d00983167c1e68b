// The job builder. tests/fixtures/job-cases.tsv holds it to the same answers as the checker in src/jobs/fit.rs.
(() => {
  /** @typedef {{type: string | null, count: number}} Gpus */
  /** @typedef {{count: number | null, cpus: number | null, memory: number | null, gpus: Gpus[] | null, doubts: string[]}} Kind */
  /** @typedef {{name: string, user: boolean, amount: number | null, flagged: boolean, words: string}} Limit */
  /**
   * @typedef {object} Offer `null` is what the description does not say.
   * @property {string} name
   * @property {string | null} qos
   * @property {number | null} nodes
   * @property {boolean} nodesFlagged
   * @property {boolean} timeStated
   * @property {Kind[]} kinds
   * @property {Limit[]} limits
   */
  /** @typedef {{scheduler: string, extra: string[], default: string | null, offers: Offer[]}} Cluster */
  /** @typedef {{nodes: number, cpus: number, memory: number, gpus: number, type: string, seconds: number}} Need On each node. */

  const form = /** @type {HTMLFormElement} */ (document.querySelector(".builder"));
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (form.querySelector(selector));
  const cluster = /** @type {Cluster} */ (JSON.parse(form.dataset.cluster ?? ""));
  const [MEBIBYTE, GIBIBYTE, language] = [2 ** 20, 2 ** 30, document.documentElement.lang];

  /** @param {string} name */
  const typed = (name) => /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name))?.value.trim() ?? "";
  /**
   * @param {string} id
   * @param {string | number} [value]
   */
  const say = (id, value = "") =>
    (find(".answers").dataset[id] ?? "").replace("{x}", () => value.toLocaleString(language));

  /** @returns {Need} */
  function need() {
    /** @param {string} text */
    const number = (text) => Number(text.replace(",", "."));
    const [, days = "", clock = ""] = typed("hours").match(/^(?:(\d+)\s*[-d])?\s*(.*?)\s*h?$/i) ?? [];
    const [hours = "", minutes = "", seconds = ""] = clock.split(":");
    const [, size = "", unit = ""] = typed("memory").match(/^([\d.,]+)\s*(\w?)/) ?? [];
    const gpus = number(typed("gpus"));
    return {
      nodes: number(typed("nodes")),
      cpus: number(typed("cpus")),
      // To a scheduler, 0 means all the memory and all the time.
      memory: Math.max(1, Math.ceil(number(size) * ({ m: 1, t: 1024 ** 2 }[unit.toLowerCase()] ?? 1024))) * MEBIBYTE,
      gpus,
      type: gpus ? typed("type") : "",
      seconds:
        Math.max(
          1,
          Math.round((number(days) * 24 + number(hours)) * 60 + number(minutes)) + Math.ceil(number(seconds) / 60),
        ) * 60,
    };
  }

  /**
   * What the job comes to, for each thing that a limit may bound.
   * @param {Need} need
   * @returns {Record<string, number | undefined>}
   */
  function measures({ nodes, cpus, memory, gpus, seconds }) {
    return {
      time: seconds,
      nodes,
      cpus: nodes * cpus,
      gpus: nodes * gpus,
      memory: nodes * memory,
      cpus_per_node: cpus,
      gpus_per_node: gpus,
      memory_per_node: memory,
      cpus_per_gpu: gpus ? Math.ceil(cpus / gpus) : undefined,
      memory_per_gpu: gpus ? memory / gpus : undefined,
      // Slurm hands out more CPUs instead of refusing.
      memory_per_cpu: cluster.scheduler === "slurm" ? undefined : memory / cpus,
      active_core_hours: Math.ceil((seconds * nodes * cpus) / 3600),
    };
  }

  /**
   * @param {Offer} offer
   * @param {Need} need
   * @returns {{refusal: string, doubts: string[]}} The doubts are what the answer rests on that is flagged or not said.
   */
  function judge(offer, need) {
    const amounts = measures(need);
    const broken = offer.limits.find(({ name, amount }) => {
      const asked = amounts[name.slice("max_".length)];
      return amount !== null && asked !== undefined && (name.startsWith("min_") ? asked < amount : asked > amount);
    });
    /** @param {Limit} limit */
    const topic = (limit) => (limit.name === "max_time" ? "time" : "limits");
    if (broken) return { refusal: broken.words, doubts: broken.flagged ? [topic(broken)] : [] };
    if (offer.nodes !== null && offer.nodes < need.nodes)
      return { refusal: say("nodes", offer.nodes), doubts: offer.nodesFlagged ? ["nodes"] : [] };

    /** @param {Kind} kind */
    const has = (kind) => ({
      gpus:
        kind.gpus?.reduce((sum, own) => sum + (!need.type || !own.type || own.type === need.type ? own.count : 0), 0) ??
        null,
      cpus: kind.cpus,
      memory: kind.memory,
    });
    const topics = /** @type {const} */ (["gpus", "cpus", "memory"]).filter((name) => need[name] > 0);
    for (const name of topics) {
      const most = Math.max(...offer.kinds.map((kind) => has(kind)[name] ?? Infinity));
      if (most >= need[name]) continue;
      const shown = name === "memory" ? Math.floor((most / GIBIBYTE) * 10) / 10 : most;
      return {
        refusal: say(most || name !== "gpus" ? name : "noGpus", shown),
        doubts: offer.kinds.some((kind) => kind.doubts.includes(name)) ? [name] : [],
      };
    }
    /** @param {Kind} kind */
    const doubtsOf = (kind) =>
      topics.filter(
        (name) =>
          has(kind)[name] === null ||
          kind.doubts.includes(name) ||
          (name === "gpus" && need.type && kind.gpus?.some((own) => !own.type)),
      );
    /** @param {Kind[]} kinds */
    const areEnough = (kinds) => kinds.reduce((sum, kind) => sum + (kind.count ?? Infinity), 0) >= need.nodes;
    const fitting = offer.kinds.filter((kind) => topics.every((name) => (has(kind)[name] ?? Infinity) >= need[name]));
    if (!areEnough(fitting)) return { refusal: say("together"), doubts: offer.kinds.flatMap(doubtsOf) };
    /** @type {string[]} */
    const doubts = areEnough(fitting.filter((kind) => !doubtsOf(kind).length)) ? [] : fitting.flatMap(doubtsOf);
    if (offer.nodesFlagged || offer.nodes === null) doubts.push("nodes");
    if (!offer.timeStated) doubts.push("time");
    return { refusal: "", doubts: [...doubts, ...offer.limits.filter((limit) => limit.flagged).map(topic)] };
  }

  /**
   * As one word of a shell command.
   * @param {string} text
   */
  const quoted = (text) => (/^[\w.,:=/@%+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);
  /**
   * Schedulers read directives by rules of their own, so a name keeps only what needs no quotes.
   * @param {string} text
   */
  const plain = (text) => text.replace(/[^\p{L}\p{N}_.@+-]+/gu, "_").replace(/^-/, "_");

  /**
   * @param {Offer} offer
   * @param {Need} need
   * @returns {{options: string[], batch: string, interactive: string[]}}
   */
  function words(offer, { nodes, cpus, memory, gpus, type, seconds }) {
    const time = [Math.floor(seconds / 3600), (seconds / 60) % 60, 0]
      .map((part) => `${part}`.padStart(2, "0"))
      .join(":");
    const [name, account] = [plain(typed("job")), plain(typed("account"))];
    const command = typed("command").split(/\s+/).filter(Boolean).map(quoted).join(" ") || "hostname";
    /**
     * @param {number} bytes
     * @param {string[]} units
     */
    const size = (bytes, [mega, giga]) =>
      bytes % GIBIBYTE ? `${bytes / MEBIBYTE}${mega}` : `${bytes / GIBIBYTE}${giga}`;
    const extra = cluster.extra.map((option) => option.replace(/^#(SBATCH|PBS)\s*/, ""));
    if (cluster.scheduler === "slurm") {
      const options = [
        name && `--job-name=${name}`,
        account && `--account=${account}`,
        `--partition=${quoted(offer.name)}`,
        offer.qos ? `--qos=${quoted(offer.qos)}` : "",
        `--nodes=${nodes}`,
        ...(nodes === 1 ? ["--ntasks=1", `--cpus-per-task=${cpus}`] : [`--ntasks-per-node=${cpus}`]),
        `--mem=${size(memory, ["M", "G"])}`,
        gpus ? `--gres=${quoted(["gpu", type, gpus].filter(Boolean).join(":"))}` : "",
        `--time=${time}`,
        ...extra,
      ].filter(Boolean);
      // Since 22.05, srun does not take the CPUs of a task from the job, so one task runs directly.
      return {
        options,
        batch: nodes === 1 ? (/^[\w./']/.test(command) ? command : `./${command}`) : `srun -- ${command}`,
        interactive: nodes === 1 ? ["srun", ...options, "--pty bash"] : ["salloc", ...options],
      };
    }
    const resources =
      cluster.scheduler === "torque"
        ? [`nodes=${nodes}:ppn=${cpus}${gpus ? `:gpus=${gpus}` : ""}`, `mem=${size(memory * nodes, ["mb", "gb"])}`]
        : [
            `select=${nodes}:ncpus=${cpus}:mem=${size(memory, ["mb", "gb"])}${gpus ? `:ngpus=${gpus}` : ""}`,
            nodes > 1 ? "place=scatter" : "",
          ];
    const lists = [...resources, `walltime=${time}`].filter(Boolean).map((resource) => `-l ${resource}`);
    const options = [
      name && `-N ${name}`,
      account && `-A ${account}`,
      `-q ${quoted(offer.name)}`,
      ...lists,
      ...extra,
    ].filter(Boolean);
    return { options, batch: `cd "$PBS_O_WORKDIR"\n${command}`, interactive: ["qsub -I", ...options] };
  }

  const rows = cluster.offers.map((offer) => {
    const choice = Object.assign(document.createElement("input"), {
      type: "radio",
      name: "partition",
      value: offer.name,
    });
    const [label, answer] = [document.createElement("label"), document.createElement("span")];
    label.append(choice, Object.assign(document.createElement("strong"), { textContent: offer.name }), answer);
    find(".answers div").append(label);
    return { offer, choice, label, answer };
  });
  let wanted = cluster.default;

  function update() {
    const [status, invalid] = [find("[role=status]"), form.querySelector("input:invalid")];
    const needed = need();
    for (const { offer, choice, label, answer } of rows) {
      const { refusal, doubts } = judge(offer, needed);
      const topics = [...new Set(doubts)].map((name) => say(`of${name.charAt(0).toUpperCase()}${name.slice(1)}`));
      const doubt = topics.length ? say("doubt", new Intl.ListFormat(language).format(topics)) : "";
      answer.replaceChildren(
        refusal || say(doubt ? "mayFit" : "fits"),
        Object.assign(document.createElement("small"), { textContent: doubt }),
      );
      label.dataset.answer = refusal ? "no" : doubt ? "maybe" : "yes";
      choice.disabled = Boolean(refusal);
      label.dataset.doubts = `${topics.length}`;
    }
    const open = rows.filter(({ choice }) => !choice.disabled);
    const chosen =
      open.find(({ offer }) => offer.name === wanted) ??
      open.sort((one, other) => Number(one.label.dataset.doubts) - Number(other.label.dataset.doubts))[0];
    for (const row of rows) row.choice.checked = row === chosen;
    const field = invalid?.parentElement?.firstChild?.textContent ?? "";
    status.textContent =
      (invalid ? status.dataset.invalid?.replace("{x}", field) : chosen ? "" : status.dataset.none) ?? "";
    find(".answers").hidden = Boolean(invalid?.matches(":not([name=account])"));
    find(".result").hidden = !chosen || Boolean(invalid);
    if (!chosen) return;
    const { options, batch, interactive } = words(chosen.offer, needed);
    const marker = cluster.scheduler === "slurm" ? "#SBATCH" : "#PBS";
    find(".batch").textContent =
      `#!/bin/bash\n${options.map((option) => `${marker} ${option}\n`).join("")}\n${batch}\n`;
    find(".interactive").textContent = interactive.join(" ");
  }

  form.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "radio") wanted = target.value;
    update();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  // A browser may bring back what was typed before a reload.
  addEventListener("pageshow", update);
  update();
})();
