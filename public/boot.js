// Starts the WebAssembly modules, and says so when it cannot. A classic script, so the theme is set before painting.
(() => {
  "use strict";

  /**
   * @typedef {object} WasmModule
   * @property {(options: {module_or_path: string}) => Promise<unknown>} default Instantiates it.
   * @property {(host: HTMLElement, game: string) => () => void} mount The arena's entry; returns what unmounts it.
   */

  /** @type {Map<string, Promise<WasmModule>>} */
  const modules = new Map();
  let failures = 0;

  /**
   * @param {string} name The `<meta>` that gives the module's files.
   * @returns {Promise<WasmModule>}
   */
  async function start(name) {
    const { script = "", wasm = "" } = /** @type {HTMLElement} */ (document.querySelector(`meta[name="${name}"]`)).dataset;
    // A browser remembers a failed import, so a second try needs another address.
    const address = new URL(failures > 0 ? `${script}?try=${failures}` : script, document.baseURI);
    try {
      /** @type {WasmModule} */
      const module = await import(address.href);
      await module.default({ module_or_path: wasm });
      return module;
    } catch (error) {
      failures += 1;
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

  /**
   * @param {HTMLElement} host
   * @param {string} game
   * @returns {() => void} Unmounts the arena, or cancels its mounting.
   */
  function openArena(host, game) {
    let closed = false;
    let unmount = () => {};
    const open = () =>
      load("farlook-arena").then(
        (arena) => {
          if (closed) return;
          host.replaceChildren();
          unmount = arena.mount(host, game);
        },
        () => report("The arena could not be downloaded. Check your connection; if Farlook has been updated, reload.", host, open),
      );
    open();
    return () => {
      closed = true;
      unmount();
    };
  }

  async function startApp() {
    const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
    const status = /** @type {HTMLElement} */ (splash.querySelector(".muted"));
    if (typeof WebAssembly !== "object") {
      report("Farlook needs WebAssembly, which this browser lacks or has turned off.", status);
      return;
    }
    try {
      await load("farlook-app");
      splash.remove();
    } catch (error) {
      const cause = error instanceof WebAssembly.CompileError ? "This browser could not compile Farlook's WebAssembly." : "Farlook could not be downloaded. Check your connection.";
      report(cause, status);
    }
  }

  try {
    document.documentElement.dataset.theme = localStorage.getItem("farlook.theme") ?? "";
  } catch {
    // With storage blocked, the theme follows the system's.
  }
  addEventListener("error", ({ error }) => {
    if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) {
      report("Farlook has stopped on a fault of its own. The link keeps your place.", document.body);
    }
  });
  Object.assign(window, { farlookOpenArena: openArena });
  addEventListener("DOMContentLoaded", startApp);
})();
