// Keeps what makes a later visit start quickly: the runtime, unpacked, and a snapshot of Python.
// Reading either throws if it is missing or damaged.

// Each build has its own stamp. The browser's version counts too, since Python adapts itself to it.
const VERSION = encodeURIComponent(`${document.body.dataset.stamp} ${navigator.userAgent}`);
const RUNTIME = `runtime?${VERSION}`;
const SNAPSHOT = `snapshot?${VERSION}`;

const cacheName = () => `unionmaze quick start ${new URL(".", location.href)}`;

/** @param {ArrayBuffer} bytes */
const digestOf = async (bytes) =>
  new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();

/** @param {string} name */
async function kept(name) {
  const response = await caches.match(name, { cacheName: cacheName() });
  if (!response) throw new Error(`${name} is not kept.`);
  return response;
}

export const keptRuntime = () => WebAssembly.compileStreaming(kept(RUNTIME));

export async function keptSnapshot() {
  const response = await kept(SNAPSHOT);
  const bytes = await response.arrayBuffer();
  const isWhole = (await digestOf(bytes)) === response.headers.get("Digest");
  if (!isWhole) throw new Error("The snapshot is damaged.");
  return bytes;
}

/**
 * Replaces what is kept. If the disk has no room for both, neither stays.
 * @type {(runtime: ArrayBuffer, snapshot: ArrayBuffer) => Promise<void>}
 */
export async function keepForQuickStart(runtime, snapshot) {
  const [type, digest] = ["application/wasm", await digestOf(snapshot)];
  await caches.delete(cacheName());
  const cache = await caches.open(cacheName());
  try {
    await cache.put(RUNTIME, new Response(runtime, { headers: { "Content-Type": type } }));
    await cache.put(SNAPSHOT, new Response(snapshot, { headers: { digest } }));
  } catch (error) {
    await caches.delete(cacheName());
    throw error;
  }
}
