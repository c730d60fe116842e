// Registers the service worker, says when the app is ready for offline use, and offers a new release.
import { tables } from "./tables.js";

(() => {
  "use strict";

  /** @typedef {{build: string, isComplete: boolean}} Stock What a service worker has saved. */

  const NOT_SAVED = "Not saved for offline use:";

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const [state, readyToast, releaseToast, releaseButton] = ["offline-state", "offline-ready", "new-release", "release-waiting"].map(element);
  const build = document.querySelector('meta[name="farlook-build"]')?.getAttribute("content");
  let hasStarted = false;
  let isFirstInstall = false;
  let questions = 0;
  /** An offer that has gone by is not made again, but stays in the footer. */
  let offered = "";

  /**
   * @param {ServiceWorker} worker
   * @returns {Promise<Stock>}
   */
  function askForStock(worker) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ build, variants: [...tables.keys()] }, [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  }

  /** @param {ServiceWorker} worker */
  async function showStock(worker) {
    const question = (questions += 1);
    const stock = await askForStock(worker);
    if (question !== questions) return;
    // After a hard refresh no worker controls the page, and it is the worker that is out of date.
    const isNewer = stock.build !== build && stock.isComplete && navigator.serviceWorker.controller !== null;
    if (!isNewer || stock.build !== offered) releaseToast.hidden = !isNewer;
    if (isNewer) offered = stock.build;
    releaseButton.hidden = !isNewer;
    state.textContent = stock.isComplete ? "Ready for offline use." : `${NOT_SAVED} some files are missing. Farlook will try again.`;
    if (isFirstInstall && stock.isComplete) {
      isFirstInstall = false;
      readyToast.hidden = false;
    }
  }

  /** @param {ServiceWorkerRegistration} registration */
  function showProgress({ active, waiting, installing }) {
    const newest = active && (waiting ?? active);
    if (newest) showStock(newest);
    else if (waiting || installing) state.textContent = "Saving for offline use…";
    else state.textContent = `${NOT_SAVED} a download failed, or the device is full. Farlook will try again.`;
  }

  /** Installs the worker, or looks for a newer one. */
  async function keepUp() {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const follow = () => registration.installing?.addEventListener("statechange", () => showProgress(registration));
    registration.onupdatefound = follow;
    follow();
    showProgress(registration);
    // Offline, or if the new release is broken, this one carries on.
    if (registration.active) registration.update().catch(() => {});
    else isFirstInstall = true;
  }

  function tryToKeepUp() {
    if (document.hidden) return;
    keepUp().catch(() => (state.textContent = `${NOT_SAVED} the browser would not install it. Farlook will try again.`));
  }

  function start() {
    const isGuest = parent !== window || document.documentElement.classList.contains("embed");
    // The page's own downloads come first.
    if (hasStarted || isGuest || document.querySelector(".loading")) return;
    hasStarted = true;
    if (!("serviceWorker" in navigator)) {
      state.textContent = `${NOT_SAVED} ${isSecureContext ? "this browser or window does not allow it" : "that needs an https address"}.`;
      return;
    }
    // An installed app can stay open for weeks.
    document.addEventListener("visibilitychange", tryToKeepUp);
    addEventListener("online", tryToKeepUp);
    addEventListener("farlook:tables", tryToKeepUp);
    tryToKeepUp();
  }

  for (const button of [releaseToast.querySelector(".reload"), releaseButton]) {
    button?.addEventListener("click", () => {
      dispatchEvent(new Event("farlook:leaving"));
      location.reload();
    });
  }
  addEventListener("farlook:shown", start);
  addEventListener("hashchange", start);
})();
