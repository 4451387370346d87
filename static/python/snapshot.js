// A snapshot of Python's memory, taken just after it has started, lets a later visit skip the start.
// Pyodide's API for that is private, so this is the only file that uses it.

/** @param {{snapshot?: ArrayBuffer, isForSnapshot?: boolean}} request */
export function snapshotOptions({ snapshot, isForSnapshot }) {
  return { _loadSnapshot: snapshot, _makeSnapshot: isForSnapshot };
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide One that has seen no event, and no learner's code.
 * @returns {ArrayBufferLike}
 */
export function takeSnapshot(pyodide) {
  pyodide.runPython("from unionmaze.page.bridge import warm_up; warm_up()");
  return Reflect.get(pyodide, "makeMemorySnapshot")().buffer;
}
