// Adds a part of the app to its main module. src/widgets/part.rs says what a part is.
import { loadModule, loadWasm, once } from "./download.js";

/**
 * A part is its own file, and the files that it shares with other parts.
 * @param {string} part
 */
function filesOfPart(part) {
  const tags = /** @type {NodeListOf<HTMLMetaElement>} */ (document.querySelectorAll('meta[name="farlook-part"]'));
  return [...tags].filter(({ content }) => content.split(" ").includes(part)).map(({ dataset }) => dataset.wasm ?? "");
}

/**
 * Starts on a part's files before the app asks for them. If that fails, the app tries again and reports.
 * @param {string} part Any other word is ignored.
 */
export const prefetchPart = (part) => filesOfPart(part).forEach(loadWasm);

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
  const isAdded = await Promise.all(filesOfPart(part).map(add)).then(() => true, () => false);
  /** @type {WebAssembly.Table} */ (wasm.__indirect_function_table).get(callback)(data, isAdded);
};
