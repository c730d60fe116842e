// Sends each notice away after a while. One that asks for an answer must also be reachable somewhere else.
(() => {
  "use strict";

  const SHOWN_MILLISECONDS = 8000;
  const toasts = /** @type {HTMLElement} */ (document.querySelector(".toasts"));
  let timer = 0;

  function wait() {
    clearTimeout(timer);
    if (toasts.querySelector(".toast:not([hidden])")) timer = window.setTimeout(dismissUnlessInUse, SHOWN_MILLISECONDS);
  }

  function dismissUnlessInUse() {
    if (document.hidden || toasts.matches(":hover, :focus-within")) return wait();
    for (const button of toasts.querySelectorAll(".toast:not([hidden]) .dismiss")) /** @type {HTMLElement} */ (button).click();
  }

  new MutationObserver(wait).observe(toasts, { subtree: true, childList: true, characterData: true, attributeFilter: ["hidden"] });
  for (const toast of /** @type {NodeListOf<HTMLElement>} */ (toasts.querySelectorAll(".toast"))) {
    toast.querySelector(".dismiss")?.addEventListener("click", () => (toast.hidden = true));
  }
})();
