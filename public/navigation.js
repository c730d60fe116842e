// Moving about: the skip link, the phone's menu, and the way Back to the link by which a page was left.
(() => {
  "use strict";

  /**
   * @typedef {object} Departure A link that was followed.
   * @property {string} selector
   * @property {number} index Among the links that the selector finds.
   * @property {number} top On the screen.
   * @property {number} scrolled How far its own list had scrolled.
   */

  /** A link is held in place for so many frames after its page is built, as the browser scrolls late. */
  const FRAMES_TO_HOLD = 10;
  const MOST_FRAMES = 600;

  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const [skip, more] = all(".skip, .masthead nav button");
  /** @type {Map<string, Departure>} By the hash of the page that was left. */
  const departures = new Map();
  /** @type {Departure | undefined} */
  let returning;

  // Following it would replace the route, and so would opening it in a new tab.
  skip.addEventListener("focus", () => skip.setAttribute("href", location.href));
  skip.addEventListener("click", (event) => {
    event.preventDefault();
    all("main")[0]?.focus();
  });

  const isMenuOpen = () => more.getAttribute("aria-expanded") === "true";
  /** @param {boolean} isOpen */
  const showMenu = (isOpen) => more.setAttribute("aria-expanded", String(isOpen));
  /** @param {Event} event */
  const closeMenuFromOutside = ({ target }) => more.parentElement?.contains(/** @type {Node} */ (target)) || showMenu(false);
  more.parentElement?.addEventListener("click", ({ target }) => showMenu(more.contains(/** @type {Node} */ (target)) && !isMenuOpen()));
  addEventListener("pointerdown", closeMenuFromOutside);
  document.addEventListener("focusin", closeMenuFromOutside);
  window.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isMenuOpen()) return;
    showMenu(false);
    more.focus();
  });

  addEventListener("click", ({ target }) => {
    departures.delete(location.hash);
    const link = /** @type {Element} */ (target).closest?.("a[href^='#/']");
    if (!(link instanceof HTMLElement)) return;
    const { page } = link.dataset;
    // Two tables of one page may have the same link, and fill in any order.
    const table = link.closest("table.list");
    const within = table ? `[class="${table.className}"]` : "";
    const selector = page ? `a[data-page="${page}"]` : `main ${within} a[href="${CSS.escape(link.getAttribute("href") ?? "")}"]`;
    const scrolled = link.closest(".scroller")?.scrollTop ?? 0;
    departures.set(location.hash, { selector, index: all(selector).indexOf(link), top: link.getBoundingClientRect().top, scrolled });
  });

  /**
   * The browser's own scroll position misses the link: rows change their heights, a list may scroll by itself, and some
   * are built only after the browser has given up.
   * @param {Departure} departure
   * @returns {boolean} Whether the link is there yet.
   */
  function putBack({ selector, index, top, scrolled }) {
    const link = all(selector)[index];
    if (!link) return false;
    const isShown = link.getClientRects().length > 0;
    if (link.dataset.page) {
      (isShown ? link : more).focus({ preventScroll: true });
    } else if (isShown) {
      link.focus();
      link.closest(".scroller")?.scrollTo(0, scrolled);
      scrollBy(0, link.getBoundingClientRect().top - top);
    }
    return isShown || "page" in link.dataset;
  }

  /**
   * @param {Departure} departure
   * @param {number} frames
   * @param {number} framesHeld
   */
  function hold(departure, frames, framesHeld) {
    if (frames === MOST_FRAMES || framesHeld === FRAMES_TO_HOLD) return;
    requestAnimationFrame(() => {
      if (returning !== departure) return;
      const isHeld = putBack(departure) && all(".loading, table[aria-busy]").length === 0;
      hold(departure, frames + 1, isHeld ? framesHeld + 1 : 0);
    });
  }

  // src/shell/site.rs marks the entry of each page that has been visited.
  window.addEventListener("popstate", ({ state }) => {
    showMenu(false);
    returning = state === true ? departures.get(location.hash) : undefined;
    if (returning) hold(returning, 0, 0);
  });
  for (const name of ["wheel", "pointerdown", "keydown"]) addEventListener(name, () => (returning = undefined), { passive: true });
})();
