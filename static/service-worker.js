// Keeps one whole build of the site, and answers from it.
//
// A new build is stored under a name of its own, each file checked against its hash. Only when all
// of them are there does it take over, so a visitor never gets half of one build and half of another.

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const prefix = `unionmaze ${scope} `;
const ours = prefix + BUILD.name;

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  event.respondWith(answer(address === scope ? `${scope}index.html` : address, event.request));
});
worker.addEventListener("message", (event) => event.waitUntil(storeUsed(event.data)));

async function storeBuild() {
  // What was kept of an earlier build is kept of this one.
  const kept = await keptNames();
  const wanted = (/** @type {string} */ file) =>
    !BUILD.later.includes(file) || kept.includes(nameOf(file));
  await store(Object.keys(BUILD.files).filter(wanted));
  await worker.skipWaiting();
}

/** @param {string} file */
async function storeUsed(file) {
  const isMissing = !(await caches.match(scope + file, { cacheName: ours }));
  if (BUILD.later.includes(file) && isMissing) await store([file]);
}

/** @param {string[]} files All of them are stored, or none. */
async function store(files) {
  const fetches = files.map(async (file) => {
    // A hashed name in the browser's cache is right for ever; any other may be stale.
    const cache = file.startsWith("assets/") ? "default" : "reload";
    const response = await fetch(scope + file, { integrity: BUILD.files[file], cache });
    // Built anew, because a response that came by a redirect cannot answer a navigation.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    return { file, response: new Response(await response.blob(), { headers }) };
  });
  const fetched = await Promise.all(fetches);
  const cache = await caches.open(ours);
  await Promise.all(fetched.map(({ file, response }) => cache.put(scope + file, response)));
}

/** @param {string} file Its name without its hash. */
const nameOf = (file) => file.slice(file.lastIndexOf("-") + 1);

async function keptNames() {
  const builds = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const requests = await Promise.all(builds.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => nameOf(url));
}

async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== ours);
  // The one before is kept: a page that is open may yet ask for its PDF modules.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} address
 * @param {Request} request
 */
async function answer(address, request) {
  const cacheName = address.startsWith(`${scope}assets/`) ? undefined : ours;
  return (await caches.match(address, { cacheName })) ?? fetch(request);
}

export {};
