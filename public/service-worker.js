// Keeps whole builds for offline use, and serves the newest.
//
// A new release's worker saves its build and then waits, as usual, for every tab to close. Meanwhile the old worker
// serves that build, so later releases must keep the caches' names and the one message. `skipWaiting` would be
// simpler, but in Chromium a reload during the handover can hang.
/// <reference lib="webworker" />

/** @type {{id: string, files: Record<string, string>}} Each file's SHA-256. crates/xtask fills this in. */
const BUILD = { id: "", files: {} };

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
const isNamedByContent = (file) => /^[\w-]+-[\da-f]+(_bg)?\.(css|js|wasm)$/.test(file);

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
  const isOurs = digest.join("") === BUILD.files[file] || (text.includes(BUILD.id) && text.includes("</html>"));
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

/** Saves nothing until it has every file. The page goes in last, because it is what puts a build into use. */
async function saveBuild() {
  const files = [...Object.keys(BUILD.files).filter((file) => file !== PAGE), PAGE];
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

async function isSaved() {
  return (await caches.has(CACHE)) && (await (await caches.open(CACHE)).keys()).length >= Object.keys(BUILD.files).length;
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
 * @param {string} pageBuild
 * @param {MessagePort} port
 */
async function reportStock(pageBuild, port) {
  // The browser, or another app on the origin, may have emptied the cache.
  mending ??= isSaved().then((is) => is || saveBuild().then(() => true)).catch(() => false);
  const isComplete = await mending;
  mending = undefined;
  port.postMessage({ build: BUILD.id, isComplete });
  if (isComplete) await dropOlderBuilds(pageBuild);
}

worker.addEventListener("install", (event) => event.waitUntil(saveBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([dropOlderBuilds(""), worker.clients.claim()])));
worker.addEventListener("message", (event) => event.waitUntil(reportStock(event.data.build, event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address.slice(FOLDER.length) || PAGE;
  const [isStaticPage, monster] = file.match(/^monster\/(?:([\w-]+)\/?)?(?:index\.html)?$/) ?? [];
  if (isStaticPage && address.startsWith(FOLDER) && event.request.mode === "navigate") {
    // These are not saved. Without a connection, the app has the same facts.
    return event.respondWith(fetch(event.request).catch(() => Response.redirect(`${FOLDER}#/${monster ? `monster/${monster}` : "monsters"}`)));
  }
  const isOurs = address.startsWith(FOLDER) && (Object.hasOwn(BUILD.files, file) || isNamedByContent(file));
  if (!isOurs || event.request.method !== "GET") return;
  event.respondWith(findSaved(file).catch(() => undefined).then((saved) => saved ?? fetch(event.request)));
});
