// Inside a frame: tells the host's embed.js how tall the card is, tells the app when it is scrolled out of sight, and
// keeps links out of the host's history.
(() => {
  "use strict";

  if (parent === window) return;

  function reportHeight() {
    // The first message also means that the downloads are over.
    if (document.querySelector(".loading")) return;
    // Any site may be the host, and a height is no secret.
    parent.postMessage({ farlook: "height", height: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
  }

  new ResizeObserver(reportHeight).observe(document.body);
  // A frame that is off screen is not rendered, and so observes nothing.
  addEventListener("farlook:shown", reportHeight);

  new IntersectionObserver((entries) => {
    if (!entries.at(-1)?.isIntersecting) dispatchEvent(new Event("farlook:off-screen"));
  }).observe(document.body);

  window.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    // A card's links open in a new tab.
    const isCard = document.documentElement.classList.contains("embed");
    if (!(link instanceof HTMLAnchorElement) || link.target || isCard || !isPlain) return;
    event.preventDefault();
    location.replace(link.href);
  });
})();
