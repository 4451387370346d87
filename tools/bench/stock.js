// The baseline's worker: Pyodide as npm ships it. It runs any Python that it is sent.

const address = new URL("/node_modules/pyodide/pyodide.mjs", location.href).href;
/** @type {Promise<import("pyodide").PyodideAPI>} */
const loading = import(address).then((module) => module.loadPyodide());

self.onmessage = async ({ data }) => self.postMessage((await loading).runPython(data));
