// Starts the app, and says so when it cannot.
import { loadModule } from "./download.js";
import { addStyles, prefetchPart } from "./parts.js";
import { loadTables } from "./tables.js";

const PAINT_MILLISECONDS = 500;

/**
 * @param {string} message
 * @param {Element} place
 */
function reportFailure(message, place) {
  const notice = Object.assign(document.createElement("p"), { className: "notice bad", textContent: `${message} ` });
  notice.setAttribute("role", "alert");
  notice.append(Object.assign(document.createElement("button"), { textContent: "Try again", onclick: () => location.reload() }));
  place.replaceChildren(notice);
}

/** The WebAssembly would take the line, and then the thread, from the splash. */
function firstPaint() {
  return new Promise((resolve) => {
    // A hidden tab, or a frame that is off screen, paints nothing.
    setTimeout(resolve, document.hidden || parent !== window ? 0 : PAINT_MILLISECONDS);
    new PerformanceObserver((paints) => paints.getEntriesByName("first-contentful-paint").forEach(resolve)).observe({ type: "paint", buffered: true });
  });
}

/** The front door begins with the splash's words, so the splash stays until it is there. */
function firstContent() {
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => document.querySelector("main :is(h1, [role=alert])") && resolve(watcher.disconnect()));
    watcher.observe(document.body, { subtree: true, childList: true });
  });
}

async function startApp() {
  const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
  const status = /** @type {HTMLElement} */ (splash.querySelector(".status"));
  if (/^#\/embed\/monster\//i.test(location.hash)) {
    // A monster's card needs the app only for what static HTML cannot show, or if that cannot be had.
    await import(`${new URL("monster/card.js", location.href)}`).then((card) => card.standIn(splash.parentElement, status, addStyles("monster")), () => {});
  }
  if (typeof WebAssembly !== "object") {
    reportFailure("Farlook needs WebAssembly, which this browser lacks or has turned off.", status);
    return;
  }
  await firstPaint();
  try {
    const app = loadModule("farlook-app");
    // Each page's part has the page's name.
    const page = location.hash.match(/^#\/(?:embed\/)?(\w+)/)?.[1] ?? "home";
    prefetchPart(page);
    // Most links name no variant. If one does and this fails, the app tries again and reports.
    loadTables(location.hash.match(/[?&]game=([^&]+)/)?.[1] ?? "").catch(() => {});
    (await app).exports.mountApp(splash.parentElement);
    if (page === "home") await firstContent();
    splash.remove();
    dispatchEvent(new Event("farlook:shown"));
  } catch (error) {
    const cause = error instanceof WebAssembly.CompileError ? "This browser could not compile Farlook's WebAssembly." : "Farlook could not be downloaded. Check your connection.";
    reportFailure(cause, status);
  }
}

addEventListener("error", ({ error }) => {
  if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) {
    reportFailure("Farlook has stopped on a fault of its own. The link keeps your place.", document.body);
  }
});
startApp();
