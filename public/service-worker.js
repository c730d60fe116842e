// Keeps one whole build for offline use.
/// <reference lib="webworker" />

/** @type {{id: string, files: Record<string, string>}} Each file's SHA-256. scripts/finish-site fills this in. */
const BUILD = { id: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const PAGE = "index.html";
// The origin's other apps, and a Farlook in another folder, have caches under other names.
const OURS = `farlook ${FOLDER} `;
const CACHE = OURS + BUILD.id;
/** Tabs that were open before an update still fetch the arena of their own build. */
const OLDER_BUILDS_KEPT = 2;

/** Oldest first. */
const allBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));
const otherBuilds = async () => (await allBuilds()).filter((name) => name !== CACHE);

/** A browser can keep the next worker waiting for minutes, though its build is whole and it has asked not to wait. */
async function currentBuild() {
  return (worker.registration.waiting && (await allBuilds()).at(-1)) || CACHE;
}

/**
 * @param {string} file
 * @param {string[]} cacheNames
 */
async function findSaved(file, cacheNames) {
  const copies = await Promise.all(cacheNames.map((cacheName) => caches.match(FOLDER + file, { cacheName })));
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
    (await verified(file, await findSaved(file, await otherBuilds()))) ??
    (await verified(file, await fetch(FOLDER + file, { cache: "force-cache" }))) ??
    (await verified(file, await fetch(FOLDER + file, { cache: "reload" })));
  if (!response) throw new Error(`${file} is not the file of build ${BUILD.id}`);
  return response;
}

/** Saves nothing until it has every missing file. */
async function saveMissingFiles() {
  const files = Object.keys(BUILD.files);
  const fresh = await Promise.all(files.map(async (file) => ((await findSaved(file, [CACHE])) ? undefined : obtain(file))));
  const cache = await caches.open(CACHE);
  await Promise.all(fresh.map((response, index) => response && cache.put(FOLDER + files[index], response)));
}

/** @param {number} kept */
async function dropOlderBuilds(kept) {
  // The next build may be filling its cache.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all((await otherBuilds()).reverse().slice(kept).map((name) => caches.delete(name)));
}

async function install() {
  try {
    await saveMissingFiles();
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/**
 * All of a page's code and style is, so one build's file cannot stand in for another's.
 * @param {string} file
 */
const isNamedByContent = (file) => /^[\w-]+-[\da-f]+(_bg)?\.(css|js|wasm)$/.test(file);

/**
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  const lookUp = async () => findSaved(file, isNamedByContent(file) ? await allBuilds() : [await currentBuild()]);
  return (await lookUp().catch(() => undefined)) ?? fetch(request);
}

/**
 * @param {string} pageBuild
 * @param {MessagePort} port
 */
async function reportStock(pageBuild, port) {
  // The browser, or another app on the origin, may have emptied the cache.
  const isComplete = await saveMissingFiles().then(() => true, () => false);
  port.postMessage({ build: (await currentBuild()).slice(OURS.length), isComplete });
  const isOnlyPage = (await worker.clients.matchAll()).length === 1;
  if (isOnlyPage && pageBuild === BUILD.id) await dropOlderBuilds(0);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([dropOlderBuilds(OLDER_BUILDS_KEPT), worker.clients.claim()])));
worker.addEventListener("message", (event) => event.waitUntil(reportStock(event.data.build, event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(FOLDER)) return;
  const file = address.slice(FOLDER.length) || PAGE;
  if (Object.hasOwn(BUILD.files, file) || isNamedByContent(file)) event.respondWith(answer(event.request, file));
});
