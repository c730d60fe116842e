// Downloads WebAssembly modules and their scripts, from hosts and caches that may answer wrongly.

/**
 * @typedef {object} WasmModule A module that has been started.
 * @property {Record<string, Function>} exports Its script's.
 * @property {WebAssembly.Exports} wasm Its own.
 * @property {string} script The address that its script came from.
 * @property {WebAssembly.Module} compiled
 */

/** @type {Map<string, Promise<any>>} */
const downloads = new Map();

/**
 * Starts a download, unless it is under way or done. One that fails is forgotten, so that it can be tried again.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} begin
 * @returns {Promise<T>}
 */
export function once(name, begin) {
  const result = downloads.get(name) ?? begin();
  downloads.set(name, result);
  result.catch(() => downloads.delete(name));
  return result;
}

/** A timer would wait a second in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/**
 * @param {string} address
 * @param {RequestCache} cache
 * @param {string} [integrity] For a file that would not show by itself that it is the wrong one.
 */
export async function download(address, cache, integrity) {
  // A part has dozens of files, and to ask for them all in one task takes a slow phone a third of a second.
  await nextTask();
  const response = await fetch(address, { cache, integrity });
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
export const loadWasm = (address) =>
  once(address, () => download(address, "force-cache").then(compile).catch(() => download(address, "reload").then(compile)));

/**
 * @param {string} address
 * @returns {Promise<{exports: Record<string, Function>, script: string}>}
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
 * @param {"farlook-app" | "farlook-worker"} name The `<meta>` that gives its files.
 * @returns {Promise<WasmModule>}
 */
export const loadModule = (name) =>
  once(name, async () => {
    const files = /** @type {HTMLElement} */ (document.querySelector(`meta[name="${name}"]`)).dataset;
    const [{ exports, script }, compiled] = await Promise.all([loadScript(files.script ?? ""), loadWasm(files.wasm ?? "")]);
    const wasm = await exports.default({ module_or_path: compiled });
    // Starting a module and first calling it would together be one long task.
    await new Promise((resolve) => setTimeout(resolve));
    return { exports, wasm, script, compiled };
  });
