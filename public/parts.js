// Adds a part of the app to its main module. src/widgets/part.rs says what a part is.
import { loadModule, loadWasm, once } from "./download.js";

/**
 * A part is its own file, the files that it shares with other parts, and its styles.
 * @param {string} part
 * @param {"wasm" | "style"} kind
 */
function filesOfPart(part, kind) {
  const tags = /** @type {NodeListOf<HTMLMetaElement>} */ (document.querySelectorAll('meta[name="farlook-part"]'));
  return [...tags].filter(({ content }) => content.split(" ").includes(part)).flatMap(({ dataset }) => dataset[kind] ?? []);
}

/** @param {string} href */
const addStyle = (href) =>
  once(href, () => new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }))));

/** @param {string} part */
export const addStyles = (part) => Promise.all(filesOfPart(part, "style").map(addStyle));

/**
 * Starts on a part's files before the app asks for them. If that fails, the app tries again and reports.
 * @param {string} part Any other word is ignored.
 */
export function prefetchPart(part) {
  filesOfPart(part, "wasm").forEach(loadWasm);
  filesOfPart(part, "style").forEach(addStyle);
}

/**
 * What the app calls to have a part added. The build exports one for each part.
 * @param {string} part
 * @returns {(callback: number, data: number) => Promise<void>} Takes the Rust function to call back, and its argument.
 */
export const loaderOf = (part) => async (callback, data) => {
  const { wasm } = await loadModule("farlook-app");
  // Instantiating a file writes its functions into the main module's table, and its data into that module's memory.
  /** @param {string} file */
  const add = (file) => once(`add ${file}`, async () => WebAssembly.instantiate(await loadWasm(file), { __wasm_split: wasm }));
  const arrivals = [...filesOfPart(part, "wasm").map(add), addStyles(part)];
  const isAdded = await Promise.all(arrivals).then(() => true, () => false);
  /** @type {WebAssembly.Table} */ (wasm.__indirect_function_table).get(callback)(data, isAdded);
};
