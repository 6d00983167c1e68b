// Narrows a table of partitions to the rows where one node can take a reader's job.
(() => {
  /** @typedef {{has: string | null, cap: string | null, doubt: boolean}} Figure What a node has, and a job may ask. */
  /** @typedef {{memory: Figure, cpus: Figure, time: Figure, gpus: string | null}} Offer */

  const UNITS = { memory: 2 ** 30, cpus: 1, time: 3600 };

  /**
   * @param {Offer} offer
   * @param {HTMLFieldSetElement} finder
   * @returns {(boolean | null)[]} An answer for each need: null where the description does not say, or is in doubt.
   */
  function answers(offer, finder) {
    /** @param {string} name */
    const wanted = (name) => /** @type {HTMLInputElement | null} */ (finder.elements.namedItem(name))?.value ?? "";
    const figures = /** @type {const} */ (["memory", "cpus", "time"]).map((name) => {
      const [need, { has, cap, doubt }] = [Number(wanted(name)) * UNITS[name], offer[name]];
      if (!need) return true;
      if (cap !== null && need > Number(cap)) return false;
      if (has !== null && need > Number(has)) return false;
      return has === null || doubt ? null : true;
    });
    return [...figures, wanted("gpus") === "" || (offer.gpus?.split("\n").includes(wanted("gpus")) ?? null)];
  }

  for (const finder of /** @type {NodeListOf<HTMLFieldSetElement>} */ (document.querySelectorAll(".finder"))) {
    const frame = /** @type {HTMLElement} */ (finder.parentElement);
    const rows = [.../** @type {NodeListOf<HTMLElement>} */ (frame.querySelectorAll("[data-offer]"))];
    const verdict = /** @type {HTMLOutputElement} */ (finder.querySelector("output"));
    const update = () => {
      for (const row of rows) {
        const all = answers(JSON.parse(row.dataset.offer ?? ""), finder);
        row.classList.toggle("unfit", all.includes(false));
        row.querySelector(".may-fit")?.remove();
        const doubt = { className: "may-fit quiet", textContent: verdict.dataset.doubt };
        if (all.includes(null)) row.firstElementChild?.append(Object.assign(document.createElement("div"), doubt));
      }
      verdict.value = rows.every((row) => row.matches(".unfit")) ? (verdict.dataset.none ?? "") : "";
    };
    finder.addEventListener("input", update);
    // A browser may bring back what was typed before a reload.
    addEventListener("pageshow", update);
  }
})();
