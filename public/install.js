// Says how to install the app, in the way that this device does it.
(() => {
  "use strict";

  /** @param {() => string | Node} content */
  const hint = (content) => document.querySelectorAll(".install-hint").forEach((place) => place.replaceChildren(content()));
  const clearHint = () => hint(() => "");

  if (matchMedia("(display-mode: standalone)").matches) return;

  // An iPad calls itself a Mac.
  if (/iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0) {
    hint(() => "To install Farlook, tap the browser's Share button, then “Add to Home Screen”.");
  } else if (/Android/.test(navigator.userAgent)) {
    hint(() => "To install Farlook, open the browser's menu, then “Add to Home screen”.");
  }

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    const onclick = () => {
      // The browser's offer can be used only once.
      clearHint();
      /** @type {Event & {prompt: () => void}} */ (event).prompt();
    };
    hint(() => Object.assign(document.createElement("button"), { textContent: "Install Farlook", onclick }));
  });
  addEventListener("appinstalled", clearHint);
})();
