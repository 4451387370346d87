// Fetches the runtime. Pyodide could do that itself, but it would neither show progress nor
// report a failure.

import { one } from "../dom.js";

const STALL_SECONDS = 15;

/** @type {Record<string, Asset>} */
const assets = JSON.parse(one("#assets").textContent ?? "");

/** @type {Set<string>} */
const failedBefore = new Set();

/**
 * @param {string[]} names
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<ArrayBuffer[]>}
 */
export async function download(names, onProgress = () => {}) {
  const total = names.reduce((sum, name) => sum + assets[name].size, 0);
  const abort = new AbortController();
  let received = 0;

  // A slow line is no fault; only silence is.
  let quietSeconds = 0;
  const watch = setInterval(() => {
    if (++quietSeconds > STALL_SECONDS) abort.abort();
  }, 1000);
  /** @param {number} bytes */
  const onBytes = (bytes) => {
    quietSeconds = 0;
    received += bytes;
    onProgress(received / total);
  };

  try {
    return await Promise.all(names.map((name) => fetchAsset(assets[name], abort.signal, onBytes)));
  } catch (error) {
    throw abort.signal.aborted ? new Error("The download has stalled.") : error;
  } finally {
    clearInterval(watch);
    abort.abort();
  }
}

/**
 * @param {Asset} asset
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
async function fetchAsset({ url, size, gzipped }, signal, onBytes) {
  const name = url.startsWith("data:") ? "A part of this file" : url.split("/").pop();
  // After a failure, the browser's cache may hold the bad copy.
  const cache = failedBefore.has(url) ? "reload" : "default";
  failedBefore.add(url);

  const response = await fetch(url, { signal, cache }).catch(() => {
    throw new Error(`${name} could not be fetched. Check your connection.`);
  });
  if (!response.ok || !response.body) {
    throw new Error(`${name} is missing: the server answered ${response.status}.`);
  }
  if (response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`${name} has the wrong type: the server sent a web page instead.`);
  }

  const counting = new TransformStream({
    transform(chunk, stream) {
      size -= chunk.length;
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  let body = response.body.pipeThrough(counting);
  if (gzipped) body = body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(body).arrayBuffer().catch(() => null);
  if (!bytes || size !== 0) throw new Error(`${name} arrived cut off or damaged.`);
  failedBefore.delete(url);
  return bytes;
}
