// Starts the WebAssembly modules, and says so when it cannot.
(() => {
  "use strict";

  /**
   * @typedef {object} Exports
   * @property {(options: {module_or_path: WebAssembly.Module}) => Promise<unknown>} default Instantiates it.
   * @property {(host: HTMLElement) => void} mountApp The first module's entry.
   *
   * @typedef {{exports: Exports, script: string, compiled: WebAssembly.Module}} WasmModule
   */

  const PAINT_MILLISECONDS = 500;

  /** @type {Map<string, Promise<WasmModule>>} */
  const modules = new Map();

  /** @param {string} name The `<meta>` that gives a module's files. */
  const filesOf = (name) => /** @type {HTMLElement} */ (document.querySelector(`meta[name="${name}"]`)).dataset;

  /** Starting a module is several steps, which together would be one long task. */
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));

  /**
   * @param {string} address
   * @param {RequestCache} cache
   */
  async function download(address, cache) {
    const response = await fetch(address, { cache });
    // A login page, or a host's page for a missing file, may come with the status 200.
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (!response.ok || isPage) throw new Error(`${address}: ${response.status}`);
    return response;
  }

  /** @param {Response} response */
  async function compile(response) {
    // Streaming needs a type that not every host sends.
    const canStream = response.headers.get("content-type") === "application/wasm";
    return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  }

  /**
   * The name changes with the content, so any cached copy will do. But a cache keeps wrong answers too.
   * @param {string} address
   */
  const loadWasm = (address) => download(address, "force-cache").then(compile).catch(() => download(address, "reload").then(compile));

  /**
   * @param {string} address
   * @returns {Promise<{exports: Exports, script: string}>}
   */
  async function loadScript(address) {
    const { href } = new URL(address, document.baseURI);
    try {
      return { exports: await import(href), script: href };
    } catch {
      // This mends the cache for the next visit. The page remembers a failed import, so it needs a new address.
      await (await download(href, "reload")).arrayBuffer();
      const script = `${href}?try=${Date.now()}`;
      return { exports: await import(script), script };
    }
  }

  /**
   * @param {string} name
   * @returns {Promise<WasmModule>}
   */
  async function start(name) {
    const files = filesOf(name);
    try {
      const [{ exports, script }, compiled] = await Promise.all([loadScript(files.script ?? ""), loadWasm(files.wasm ?? "")]);
      await exports.default({ module_or_path: compiled });
      await nextTask();
      return { exports, script, compiled };
    } catch (error) {
      modules.delete(name);
      throw error;
    }
  }

  /**
   * @param {string} name
   * @returns {Promise<WasmModule>}
   */
  function load(name) {
    const loading = modules.get(name) ?? start(name);
    modules.set(name, loading);
    return loading;
  }

  /**
   * @param {string} message
   * @param {Element} parent
   * @param {() => void} retry
   */
  function report(message, parent, retry = () => location.reload()) {
    const notice = Object.assign(document.createElement("p"), { className: "notice bad", textContent: `${message} ` });
    notice.setAttribute("role", "alert");
    notice.append(Object.assign(document.createElement("button"), { textContent: "Try again", onclick: retry }));
    parent.replaceChildren(notice);
  }

  const announceShown = () => dispatchEvent(new Event("farlook:shown"));

  /** The WebAssembly would take the line, and then the thread, from the splash. */
  function firstPaint() {
    return new Promise((resolve) => {
      // A hidden tab, or a frame that is off screen, paints nothing.
      setTimeout(resolve, document.hidden || parent !== window ? 0 : PAINT_MILLISECONDS);
      new PerformanceObserver((paints) => paints.getEntriesByName("first-contentful-paint").forEach(resolve)).observe({ type: "paint", buffered: true });
    });
  }

  async function startApp() {
    const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
    const status = /** @type {HTMLElement} */ (splash.querySelector(".status"));
    if (typeof WebAssembly !== "object") {
      report("Farlook needs WebAssembly, which this browser lacks or has turned off.", status);
      return;
    }
    await firstPaint();
    try {
      const app = await load("farlook-app");
      app.exports.mountApp(/** @type {HTMLElement} */ (splash.parentElement));
      splash.remove();
      announceShown();
    } catch (error) {
      const cause = error instanceof WebAssembly.CompileError ? "This browser could not compile Farlook's WebAssembly." : "Farlook could not be downloaded. Check your connection.";
      report(cause, status);
    }
  }

  addEventListener("error", ({ error }) => {
    if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) {
      report("Farlook has stopped on a fault of its own. The link keeps your place.", document.body);
    }
  });
  Object.assign(window, { farlookLoad: load });
  startApp();
})();
