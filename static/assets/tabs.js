// Turns a guide's labelled sections into tabs. Without this script they stand one under another.
(() => {
  /** @type {{panel: HTMLElement, button: HTMLButtonElement, select: () => void}[]} */
  const all = [];
  for (const set of document.querySelectorAll(".tabbed-set")) {
    const list = Object.assign(document.createElement("div"), { role: "tablist" });
    const panels = [.../** @type {NodeListOf<HTMLElement>} */ (set.querySelectorAll(":scope > .tabbed-block"))];
    const tabs = panels.map((panel) => {
      const id = `__tab_${all.length}`;
      const button = Object.assign(document.createElement("button"), { type: "button", role: "tab", id });
      const label = panel.querySelector(":scope > .tabbed-label");
      button.append(...(label?.childNodes ?? []));
      label?.remove();
      panel.role = "tabpanel";
      panel.setAttribute("aria-labelledby", id);
      const select = () => {
        for (const other of tabs) {
          other.panel.hidden = other.panel !== panel;
          Object.assign(other.button, {
            ariaSelected: `${!other.panel.hidden}`,
            tabIndex: other.panel.hidden ? -1 : 0,
          });
        }
      };
      button.addEventListener("click", select);
      list.append(button);
      all.push({ panel, button, select });
      return { panel, button, select };
    });
    list.addEventListener("keydown", (event) => {
      const at = tabs.findIndex(({ button }) => button === event.target);
      const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      tabs.at(to)?.select();
      tabs.at(to)?.button.focus();
    });
    set.prepend(list);
    (tabs.find(({ panel }) => "selected" in panel.dataset) ?? tabs[0])?.select();
  }

  // A link may lead into a tab that is not shown.
  function reveal() {
    const target = document.querySelector(":target");
    const around = all.filter(({ panel }) => panel.hidden && panel.contains(target));
    for (const { select } of around) select();
    if (around.length) target?.scrollIntoView();
  }
  addEventListener("hashchange", reveal);
  addEventListener("load", reveal);
})();
