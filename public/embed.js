// For other sites: turns each link to Farlook inside an element of class "farlook" into a card. See docs/wiki.md.
// Its address is public. Loading it again picks up links that have been added since.
(() => {
  "use strict";

  /** @typedef {{link: HTMLAnchorElement, frame: HTMLIFrameElement, address: string}} Card */

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const APP = new URL("./", script.src);
  /** A card's usual height in pixels, narrow and wide, which holds its place until it has loaded. */
  const HEIGHTS = { monster: [490, 410], experience: [590, 560], arena: [1050, 590] };
  const WIDE_FROM = 608;
  const TALLEST = 20_000;
  const PATIENCE_MILLISECONDS = 10_000;

  let queue = Promise.resolve();

  /**
   * A card suits the text around it, whatever the reader's system prefers.
   * @param {Element} holder
   */
  function themeOf(holder) {
    const named = holder.getAttribute("data-theme");
    const [, ...channels] = getComputedStyle(holder).color.match(/^rgba?\((\d+), (\d+), (\d+)/) ?? [];
    const hasLightText = channels.reduce((sum, channel) => sum + Number(channel), 0) > 3 * 128;
    return named || (channels.length === 0 ? "auto" : hasLightText ? "dark" : "light");
  }

  /**
   * The frame's address is this script's own folder: of the link, only what follows the "#" is used.
   * @param {HTMLAnchorElement} link
   * @returns {Card | undefined}
   */
  function cardFor(link) {
    const isToApp = link.origin === APP.origin && [APP.pathname, `${APP.pathname}index.html`].includes(link.pathname);
    const [, kind, name = "", query = ""] = link.hash?.match(/^#\/(?:embed\/)?(monster|experience|arena)(\/[^?]*)?(?:\?(.*))?$/i) ?? [];
    const holder = link.closest(".farlook");
    if (!isToApp || !kind || !holder) return undefined;
    const theme = new URLSearchParams(query).has("theme") ? "" : `theme=${encodeURIComponent(themeOf(holder))}`;
    const frame = document.createElement("iframe");
    frame.title = link.textContent?.trim() || "Farlook";
    frame.allow = "clipboard-write";
    frame.setAttribute("sandbox", "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox");
    const height = HEIGHTS[/** @type {keyof HEIGHTS} */ (kind.toLowerCase())][holder.clientWidth < WIDE_FROM ? 0 : 1];
    Object.assign(frame.style, { display: "block", width: "100%", maxWidth: "44rem", height: `${height}px`, border: "0", borderRadius: "10px" });
    return { link, frame, address: `${APP}#/embed/${kind}${name}?${[query, theme].filter(Boolean).join("&")}` };
  }

  /**
   * @param {Card} card
   * @returns {Promise<void>} Settles when the card is showing, or has been given up on.
   */
  function load({ link, frame, address }) {
    return new Promise((resolve) => {
      // The link is all that shows of a card that never answers.
      const giveUp = setTimeout(() => {
        Object.assign(frame.style, { height: "0", visibility: "hidden" });
        resolve();
      }, PATIENCE_MILLISECONDS);
      addEventListener("message", ({ origin, source, data }) => {
        const isFromCard = origin === APP.origin && source !== null && source === frame.contentWindow;
        if (!isFromCard || data?.farlook !== "height" || !Number.isFinite(data.height)) return;
        Object.assign(frame.style, { height: `${Math.min(Math.max(data.height, 0), TALLEST)}px`, visibility: "" });
        link.style.display = "none";
        clearTimeout(giveUp);
        resolve();
      });
      // A frame that is already in the page would add to the host's history.
      frame.remove();
      frame.src = address;
      link.after(frame);
    });
  }

  /**
   * One card loads at a time, so that the others find the app in the browser's cache.
   * @param {Card} card
   */
  function loadWhenNear(card) {
    const watch = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        watch.disconnect();
        queue = queue.then(() => load(card));
      },
      { rootMargin: "400px" },
    );
    watch.observe(card.frame);
  }

  function embedLinks() {
    for (const link of document.querySelectorAll(".farlook a[href]:not([data-framed])")) {
      const card = link instanceof HTMLAnchorElement && !link.isContentEditable && cardFor(link);
      if (!card) continue;
      link.setAttribute("data-framed", "");
      link.after(card.frame);
      loadWhenNear(card);
    }
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", embedLinks);
  else embedLinks();
})();
