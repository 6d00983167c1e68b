// Runs before the page is drawn, so that a chosen colour scheme never flashes the other.
(() => {
  const KEY = "cluster-docs-scheme";
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.scheme ? root.dataset.scheme === "dark" : system.matches);
  root.classList.add("js");

  /**
   * Storage may be switched off, and then the choice lasts for one page.
   * @param {() => void} use
   */
  function withStorage(use) {
    try {
      use();
    } catch {}
  }

  withStorage(() => {
    root.dataset.scheme = localStorage.getItem(KEY) ?? "";
  });

  addEventListener("DOMContentLoaded", () => {
    const button = document.getElementById("scheme");
    const show = () => button?.setAttribute("aria-pressed", String(isDark()));
    button?.addEventListener("click", () => {
      // Choosing what the system prefers goes back to following the system.
      const wanted = isDark() ? "light" : "dark";
      const scheme = (wanted === "dark") === system.matches ? "" : wanted;
      root.dataset.scheme = scheme;
      withStorage(() => localStorage.setItem(KEY, scheme));
      show();
    });
    system.addEventListener("change", show);
    show();
  });
})();
