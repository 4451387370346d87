// A snapshot of Python's memory, taken just after it has started, lets a later visit skip the start.
// Pyodide's API for that is private, so this is the only file that uses it.

// Over half of the memory is zeros, which are left out: reading them back would take as long.
const BLOCK = 65_536;

/** @param {{snapshot?: ArrayBuffer, isForSnapshot?: boolean}} request */
export function snapshotOptions({ snapshot, isForSnapshot }) {
  return { _loadSnapshot: snapshot && withZeros(snapshot), _makeSnapshot: isForSnapshot };
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide One that has seen no event, and no learner's code.
 * @returns {Promise<ArrayBuffer>} The memory's size, then each block that is used, after its place.
 */
export function takeSnapshot(pyodide) {
  pyodide.runPython("from unionmaze.page.bridge import warm_up; warm_up()");
  const memory = /** @type {Uint8Array<ArrayBuffer>} */ (
    Reflect.get(pyodide, "makeMemorySnapshot")()
  );
  /** @type {BlobPart[]} */
  const parts = [Uint32Array.of(memory.length)];
  for (let place = 0; place < memory.length; place += BLOCK) {
    const block = memory.subarray(place, place + BLOCK);
    if (block.some(Boolean)) parts.push(Uint32Array.of(place), block);
  }
  return new Blob(parts).arrayBuffer();
}

/** @param {ArrayBuffer} snapshot */
function withZeros(snapshot) {
  const [bytes, numbers] = [new Uint8Array(snapshot), new DataView(snapshot)];
  const memory = new Uint8Array(numbers.getUint32(0, true));
  for (let at = 4; at < bytes.length; at += 4 + BLOCK) {
    memory.set(bytes.subarray(at + 4, at + 4 + BLOCK), numbers.getUint32(at, true));
  }
  return memory;
}
