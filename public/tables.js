// Fetches a variant's tables, for the app and for the module that plays fights.
import { download, once } from "./download.js";

/** Those that have arrived, by the game's name. @type {Map<string, Uint8Array>} */
export const tables = new Map();

/**
 * @param {string} game Its whole name, or the bare one. Any other word fails.
 * @returns {Promise<Uint8Array>}
 */
export async function loadTables(game) {
  const tags = /** @type {NodeListOf<HTMLMetaElement>} */ (document.querySelectorAll('meta[name="farlook-tables"]'));
  const [{ content: name, dataset }] = [...tags].filter(({ content }) => `${content}-`.startsWith(`${game}-`));
  /** @param {RequestCache} cache */
  const get = async (cache) => new Uint8Array(await (await download(dataset.file ?? "", cache, dataset.integrity)).arrayBuffer());
  return once(name, async () => {
    const bytes = await get("force-cache").catch(() => get("reload"));
    tables.set(name, bytes);
    dispatchEvent(new Event("farlook:tables"));
    return bytes;
  });
}
