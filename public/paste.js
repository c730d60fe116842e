// A paste on any page updates the hero. The hero's page takes its own, and the arena's module does the reading.
(() => {
  "use strict";

  /** @typedef {{farlookLoad: (name: string) => Promise<{exports: {takePaste: (text: string) => void}}>}} Boot */

  const failure = /** @type {HTMLElement} */ (document.getElementById("paste-failed"));

  /** @param {string} why */
  function report(why) {
    /** @type {HTMLElement} */ (failure.firstElementChild).textContent = why;
    failure.hidden = false;
  }

  /** @param {string} text */
  function take(text) {
    failure.hidden = true;
    /** @type {Window & Boot} */ (/** @type {unknown} */ (window)).farlookLoad("farlook-app").then(
      ({ exports }) => exports.takePaste(text),
      () => report("Your paste was not read, because Farlook could not download its reader. Check your connection."),
    );
  }

  addEventListener("paste", (event) => {
    const text = /** @type {ClipboardEvent} */ (event).clipboardData?.getData("text/plain") ?? "";
    const isInAField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    // No field here takes several lines, and a card has no hero.
    const isForTheField = isInAField && !text.trim().includes("\n");
    if (event.defaultPrevented || isForTheField || !text.trim() || location.hash.startsWith("#/embed/")) return;
    event.preventDefault();
    take(text);
  });

  async function pasteFromClipboard() {
    try {
      take(await navigator.clipboard.readText());
    } catch {
      report("The browser did not give Farlook the clipboard. Paste into any box instead.");
    }
  }

  Object.assign(window, { farlookPasteFromClipboard: pasteFromClipboard });
})();
