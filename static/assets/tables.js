// Sorting, filtering and CSV for the tables of facts.
(() => {
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const FLAGGED = ".flag:not(.calm)";

  /**
   * @param {string} text
   * @returns {string}
   */
  const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("ı", "i");

  /**
   * A flag stays with its value, as its word in brackets.
   * @param {Element} cell
   * @param {boolean} withFlags
   * @returns {string}
   */
  function textOf(cell, withFlags) {
    const copy = /** @type {Element} */ (cell.cloneNode(true));
    for (const flag of copy.querySelectorAll(".flag")) {
      const word = withFlags && flag.matches(FLAGGED) && flag.querySelector(".word")?.textContent?.trim();
      flag.replaceWith(word ? `[${word}]` : "");
    }
    for (const restatement of copy.querySelectorAll(".handy, .may-fit")) restatement.remove();
    const lines = copy.querySelector("div") ? [...copy.children] : [copy];
    const texts = lines.map((line) => (line.textContent ?? "").trim());
    return texts.filter(Boolean).join("; ");
  }

  /**
   * Figures go by their true value, and cells with nothing in them come last either way.
   * @param {HTMLTableRowElement[]} rows
   * @param {number} column
   * @param {number} direction
   * @returns {HTMLTableRowElement[]}
   */
  function sorted(rows, column, direction) {
    const keyed = rows.map((row) => {
      const [figure, text] = [row.cells[column].dataset.sort, textOf(row.cells[column], false)];
      return { row, text, figure: Number(figure), rank: figure ? 0 : text ? 1 : 2 };
    });
    keyed.sort((a, b) => a.rank - b.rank || direction * (a.figure - b.figure || collator.compare(a.text, b.text)));
    return keyed.map(({ row }) => row);
  }

  /**
   * @param {HTMLTableElement} table
   * @param {HTMLTableRowElement[]} rows
   */
  function addSorting(table, rows) {
    const headers = [...table.rows[0].cells];
    for (const [column, header] of headers.entries()) {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.append(...header.childNodes);
      header.append(button);
      button.addEventListener("click", () => {
        const order = header.ariaSort === "ascending" ? "descending" : "ascending";
        for (const other of headers) other.ariaSort = other === header ? order : null;
        table.tBodies[0].append(...sorted(rows, column, order === "ascending" ? 1 : -1));
      });
    }
  }

  /**
   * A spreadsheet would run text that starts like a formula.
   * @param {string} text
   * @returns {string}
   */
  function csvCell(text) {
    return `"${text.replace(/^(?=\s*[=+\-@＝＋－＠])/, "'").replaceAll('"', '""')}"`;
  }

  /**
   * @param {HTMLTableElement} table
   * @param {string} name
   */
  function download(table, name) {
    const rows = [...table.rows].filter((row) => !row.matches("[hidden], .unfit"));
    const lines = rows.map((row) => `${[...row.cells].map((cell) => csvCell(textOf(cell, true))).join(",")}\r\n`);
    // Without the byte-order mark, Excel misreads accents.
    const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  /**
   * @param {HTMLElement} tools
   * @param {HTMLTableRowElement[]} rows
   */
  function addFilter(tools, rows) {
    const [query, flaggedOnly] = tools.querySelectorAll("input");
    const count = /** @type {HTMLOutputElement} */ (tools.querySelector("output"));
    /** @type {string[] | undefined} */
    let texts;
    if (new Set(rows.map((row) => !row.querySelector(FLAGGED))).size < 2) flaggedOnly.parentElement?.remove();
    tools.addEventListener("input", () => {
      texts ??= rows.map((row) => folded([...row.cells].map((cell) => textOf(cell, true)).join(" ")));
      const words = folded(query.value).split(/\s+/);
      for (const [index, row] of rows.entries()) {
        const matches = words.every((word) => texts?.[index].includes(word));
        row.hidden = !matches || (flaggedOnly.checked && !row.querySelector(FLAGGED));
      }
      const shown = rows.filter((row) => !row.hidden).length;
      const text = count.dataset.shown?.replace("{shown}", String(shown)).replace("{all}", String(rows.length));
      count.value = shown < rows.length ? (text ?? "") : "";
    });
  }

  const template = /** @type {HTMLTemplateElement | null} */ (document.getElementById("table-tools"));
  for (const frame of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".data"))) {
    const table = frame.querySelector("table");
    const tools = /** @type {HTMLElement | undefined} */ (template?.content.firstElementChild?.cloneNode(true));
    if (!table || !tools) continue;
    const rows = [...table.tBodies[0].rows];
    tools.querySelector("button")?.addEventListener("click", () => download(table, frame.dataset.name ?? "table"));
    if (rows.length > 1) {
      addSorting(table, rows);
      addFilter(tools, rows);
    } else {
      for (const control of tools.querySelectorAll(":scope > :not(button)")) control.remove();
    }
    table.parentElement?.before(tools);
  }
})();
