// Keeps whole builds for offline use, and serves the newest.
//
// A new release's worker saves its build and then waits, as usual, for every tab to close. Meanwhile the old worker
// serves that build, so later releases must keep the caches' names and the one message. `skipWaiting` would be
// simpler, but in Chromium a reload during the handover can hang.
/// <reference lib="webworker" />

/**
 * Each file's SHA-256. A variant's `tables` are saved only once it has been chosen. crates/xtask fills this in.
 * @type {{id: string, files: Record<string, string>, tables: Record<string, string>}}
 */
const BUILD = { id: "", files: {}, tables: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const PAGE = "index.html";
// The origin's other apps, and a Farlook in another folder, have caches under other names.
const OURS = `farlook ${FOLDER} `;
const CACHE = OURS + BUILD.id;
/** Tabs that were open before an update still fetch the parts of their own build. */
const OLDER_BUILDS_KEPT = 2;

/** Newest first. */
const builds = async () => (await caches.keys()).filter((name) => name.startsWith(OURS)).reverse();

/**
 * All of a page's code and style is, so one build's file cannot stand in for another's.
 * @param {string} file
 */
const isNamedByContent = (file) => /^[\w.-]+-[\da-f]+(_bg)?\.(bin|css|js|wasm)$/.test(file);

/**
 * @param {string} file
 * @returns {Promise<Response | undefined>} From the newest build that has it.
 */
async function findSaved(file) {
  const copies = await Promise.all((await builds()).map((cacheName) => caches.match(FOLDER + file, { cacheName })));
  return copies.find(Boolean);
}

/**
 * A host in mid-upload, a proxy or a login page can answer with something else.
 * @param {string} file
 * @param {Response | undefined} response
 * @returns {Promise<Response | undefined>} The response, if it is this build's file.
 */
async function verified(file, response) {
  if (!response?.ok) return undefined;
  const bytes = await response.arrayBuffer();
  const digest = [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))].map((byte) => byte.toString(16).padStart(2, "0"));
  // Some hosts add to the pages that they serve.
  const text = file === PAGE ? new TextDecoder().decode(bytes) : "";
  const isOurs = digest.join("") === (BUILD.files[file] ?? BUILD.tables[file]) || (text.includes(BUILD.id) && text.includes("</html>"));
  // A copy, because a redirected response cannot answer a navigation.
  return isOurs ? new Response(bytes, { headers: response.headers }) : undefined;
}

/**
 * @param {string} file
 * @returns {Promise<Response>} From the nearest place that has it.
 */
async function obtain(file) {
  const response =
    (await verified(file, await findSaved(file))) ??
    (await verified(file, await fetch(FOLDER + file, { cache: "force-cache" }))) ??
    (await verified(file, await fetch(FOLDER + file, { cache: "reload" })));
  if (!response) throw new Error(`${file} is not the file of build ${BUILD.id}`);
  return response;
}

/**
 * @param {string} cacheName
 * @returns {Promise<string[]>}
 */
const filesIn = async (cacheName) => (await (await caches.open(cacheName)).keys()).map(({ url }) => url.slice(FOLDER.length));

/**
 * Without its release, which a later build may change.
 * @param {string} file
 */
const variantOf = (file) => file.match(/^tables-([^-]+)-/)?.[1];

/**
 * This build's tables for the variants that any saved build has, and for those that a page has in use.
 * @param {string[]} [inUse]
 */
async function chosenTables(inUse = []) {
  const saved = (await Promise.all((await builds()).map(filesIn))).flat();
  const chosen = [...saved.map(variantOf), ...inUse.map((game) => game.split("-")[0])];
  return Object.keys(BUILD.tables).filter((file) => chosen.includes(variantOf(file)));
}

/** @param {string} file */
async function saveTables(file) {
  const response = await obtain(file);
  // A full device must not keep the page from them.
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(FOLDER + file, response.clone()).catch(() => {});
  return response;
}

/** Saves nothing until it has every file. The page goes in last, because it is what puts a build into use. */
async function saveBuild() {
  const files = [...Object.keys(BUILD.files).filter((file) => file !== PAGE), ...(await chosenTables()), PAGE];
  const responses = await Promise.all(files.map(obtain));
  // A release that is rolled back to becomes the newest again.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    for (const [index, file] of files.entries()) await cache.put(FOLDER + file, responses[index]);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** @param {string[]} files */
async function unsaved(files) {
  const saved = (await caches.has(CACHE)) ? await filesIn(CACHE) : [];
  return files.filter((file) => !saved.includes(file));
}

/**
 * A variant may have been chosen before this worker was there to see it.
 * @param {string[] | undefined} inUse
 */
async function saveChosen(inUse) {
  const files = await chosenTables(inUse);
  await Promise.all((await unsaved(files)).map(saveTables));
  return (await unsaved(files)).length === 0;
}

/** @param {string} pageBuild */
async function dropOlderBuilds(pageBuild) {
  const pages = (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(FOLDER));
  const kept = pages.length <= 1 && pageBuild === BUILD.id ? 0 : OLDER_BUILDS_KEPT;
  const all = await builds();
  if (all.includes(CACHE)) await Promise.all(all.slice(all.indexOf(CACHE) + 1 + kept).map((name) => caches.delete(name)));
}

/** @type {Promise<boolean> | undefined} */
let mending;

/**
 * @param {{build: string, variants?: string[]}} page
 * @param {MessagePort} port
 */
async function reportStock(page, port) {
  // The browser, or another app on the origin, may have emptied the cache.
  mending ??= unsaved(Object.keys(BUILD.files)).then(({ length }) => length === 0 || saveBuild().then(() => true)).catch(() => false);
  const hasBuild = await mending;
  mending = undefined;
  const isComplete = hasBuild && (await saveChosen(page.variants).catch(() => false));
  port.postMessage({ build: BUILD.id, isComplete });
  if (isComplete) await dropOlderBuilds(page.build);
}

worker.addEventListener("install", (event) => event.waitUntil(saveBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([dropOlderBuilds(""), worker.clients.claim()])));
worker.addEventListener("message", (event) => event.waitUntil(reportStock(event.data, event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address.slice(FOLDER.length) || PAGE;
  const [isStaticPage, monster] = file.match(/^monster\/(?:in\/.*|([\w-]+)\/?)?(?:index\.html)?$/) ?? [];
  if (isStaticPage && address.startsWith(FOLDER) && event.request.mode === "navigate") {
    // These are not saved. Without a connection, the app has the same facts.
    return event.respondWith(fetch(event.request).catch(() => Response.redirect(`${FOLDER}#/${monster ? `monster/${monster}` : "monsters"}`)));
  }
  const isOurs = address.startsWith(FOLDER) && (Object.hasOwn(BUILD.files, file) || isNamedByContent(file));
  if (!isOurs || event.request.method !== "GET") return;
  if (Object.hasOwn(BUILD.tables, file)) return event.respondWith(saveTables(file).catch(() => fetch(event.request)));
  event.respondWith(findSaved(file).catch(() => undefined).then((saved) => saved ?? fetch(event.request)));
});
