// Chooses the theme, and the layout of a page or of a card. It blocks the first paint, so that neither flashes.
(() => {
  "use strict";

  const root = document.documentElement;
  // A card's links open the full app beside the host's page.
  const newTab = Object.assign(document.createElement("base"), { target: "_blank" });
  /** @type {boolean | undefined} */
  let wasEmbed;

  function storedTheme() {
    try {
      return localStorage.getItem("farlook.theme");
    } catch {
      // With storage blocked, the theme follows the system's.
      return null;
    }
  }

  function followLink() {
    const isEmbed = /^#\/*embed([/?]|$)/i.test(location.hash);
    if (!isEmbed && wasEmbed === false) return;
    wasEmbed = isEmbed;
    const theme = isEmbed ? new URLSearchParams(location.hash.split("?")[1]).get("theme") : storedTheme();
    root.dataset.theme = theme?.toLowerCase() ?? "";
    root.classList.toggle("embed", isEmbed);
    if (isEmbed) document.head.append(newTab);
    else newTab.remove();
  }

  function colorBrowserBars() {
    const color = getComputedStyle(root).getPropertyValue("--page");
    if (color) document.querySelectorAll('meta[name="theme-color"]').forEach((meta) => meta.setAttribute("content", color));
  }

  new MutationObserver(colorBrowserBars).observe(root, { attributeFilter: ["data-theme"] });
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", colorBrowserBars);
  addEventListener("hashchange", followLink);
  addEventListener("farlook:link", followLink);
  followLink();
})();
