// What every page has: copy buttons, menus, the list of contents, and the way into search.
(() => {
  /**
   * Of a terminal session, only the commands.
   * @param {Element} code
   * @returns {string}
   */
  function textToCopy(code) {
    const prompts = [...code.querySelectorAll(".prompt")].map((prompt) => prompt.textContent ?? "");
    const lines = (code.textContent ?? "").replace(/\n$/, "").split("\n");
    if (!prompts.length) return `${lines.join("\n")}${lines.length > 1 ? "\n" : ""}`;
    let continues = false;
    const commands = lines.flatMap((line) => {
      const prompt = prompts.find((start) => line.startsWith(start));
      const isCommand = continues || prompt !== undefined;
      continues = isCommand && line.endsWith("\\");
      return isCommand ? [line.slice(prompt?.length)] : [];
    });
    return commands.join("\n");
  }

  /**
   * Many intranets have no HTTPS, and so no clipboard API.
   * @param {string} text
   * @returns {Promise<boolean>}
   */
  async function copy(text) {
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    if (navigator.clipboard)
      return navigator.clipboard.writeText(text).then(
        () => true,
        () => false,
      );
    addEventListener("copy", supply, { once: true });
    return document.execCommand("copy");
  }

  function addCopyButtons() {
    const template = /** @type {HTMLTemplateElement | null} */ (document.getElementById("copy-button"));
    for (const code of document.querySelectorAll(".code code")) {
      const button = /** @type {HTMLElement | undefined} */ (template?.content.firstElementChild?.cloneNode(true));
      if (!button) return;
      const label = button.textContent;
      button.addEventListener("click", async () => {
        button.textContent = ((await copy(textToCopy(code))) ? button.dataset.done : button.dataset.failed) ?? "";
        setTimeout(() => button.replaceChildren(label ?? ""), 2000);
      });
      code.closest(".code")?.append(button);
    }
  }

  function followHeadings() {
    const links = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".toc a"))];
    const headings = links.map((link) => document.getElementById(link.getAttribute("href")?.slice(1) ?? ""));
    const mark = () => {
      const passed = headings.findLastIndex((heading) => (heading?.getBoundingClientRect().top ?? 0) < 120);
      for (const [index, link] of links.entries()) link.ariaCurrent = index === passed ? "true" : null;
    };
    addEventListener("scroll", mark, { passive: true });
    mark();
  }

  function revealCurrentPage() {
    const navigation = document.getElementById("navigation");
    const current = /** @type {HTMLElement | null | undefined} */ (navigation?.querySelector("[aria-current]"));
    if (navigation && current && current.offsetTop > navigation.clientHeight - 60) {
      navigation.scrollTop = current.offsetTop - navigation.clientHeight / 2;
    }
  }

  function manageMenus() {
    const languages = /** @type {HTMLDetailsElement | null} */ (document.querySelector(".languages"));
    addEventListener("click", ({ target }) => {
      if (languages && target instanceof Node && !languages.contains(target)) languages.open = false;
      // Generated pages have the same anchors in every language.
      const link = target instanceof Element ? target.closest(".languages a") : null;
      if (link instanceof HTMLAnchorElement && location.hash) link.hash = location.hash;
    });
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      if (languages?.open) languages.querySelector("summary")?.focus();
      if (languages) languages.open = false;
      for (const flag of document.querySelectorAll(".flag:is(:hover, :focus)")) {
        flag.classList.add("dismissed");
        for (const event of ["blur", "mouseleave"]) {
          flag.addEventListener(event, () => flag.classList.remove("dismissed"), { once: true });
        }
      }
    });
  }

  function offerSearch() {
    const dialog = /** @type {HTMLDialogElement | null} */ (document.getElementById("search"));
    if (!dialog) return;
    const unloaded = [dialog.dataset.engine, dialog.dataset.dialog];
    const open = () => {
      if (!dialog.open) dialog.showModal();
      dialog.querySelector("input")?.select();
      for (const src of unloaded.splice(0)) {
        document.head.append(Object.assign(document.createElement("script"), { src, async: false }));
      }
    };
    document.getElementById("open-search")?.addEventListener("click", open);
    addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea, [contenteditable]");
      if ((event.key === "/" && !isTyping) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
        event.preventDefault();
        open();
      }
    });
  }

  addCopyButtons();
  followHeadings();
  revealCurrentPage();
  manageMenus();
  offerSearch();
})();
