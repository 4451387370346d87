// The one file that knows Pyodide. It runs in a worker, so that Python never freezes the page.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/**
 * The module unionmaze.app.bridge.
 * @type {{
 *   handle(request: string, payload?: ArrayBufferView): [string, [string, ArrayBufferView<ArrayBuffer>][]],
 *   install(name: string, archive: Uint8Array): void,
 * }}
 */
let bridge;

self.onmessage = async ({ data }) => {
  try {
    if (data.event) return answer(data.event);
    if (data.wasm) await boot(data.wasm, data.python);
    else bridge.install(data.name, new Uint8Array(data.pack));
    self.postMessage({});
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};

/**
 * @param {WebAssembly.Module} wasm
 * @param {ArrayBuffer} python The standard library and our package, compiled, in one zip file.
 */
async function boot(wasm, python) {
  // The page has fetched both files already. From here on, the worker cannot fetch anything.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? python : null);

  // If instantiating fails, Pyodide only logs a warning and waits for ever.
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const instantiated = WebAssembly.instantiate(wasm, imports);
      instantiated.catch(reject);
      return instantiated.then((instance) => ({ instance, module: wasm }));
    };
  });
  const loading = loadPyodide({
    indexURL: "https://runtime.invalid/",
    lockFileContents: LOCK_FILE,
    createPyodideModule,
  });
  await Promise.race([loading, failure]);
  const pyodide = await loading;
  const { handle, install } = pyodide.pyimport("unionmaze.app.bridge");
  bridge = { handle, install };
  // For the benchmarks, which watch it for growth.
  Object.assign(self, { heapBytes: () => Reflect.get(pyodide, "_module").HEAP8.length });
}

/** @param {PageEvent & {payload?: Uint8Array}} event */
function answer({ payload, ...event }) {
  const [text, pairs] = bridge.handle(JSON.stringify(event), payload);
  const transfer = pairs.map(([, array]) => array.buffer);
  self.postMessage({ text, buffers: Object.fromEntries(pairs) }, { transfer });
}
