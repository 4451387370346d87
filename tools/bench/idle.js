// The floor for starting: npm's Pyodide with our precompiled library, and nothing to do.

const address = new URL("/node_modules/pyodide/pyodide.mjs", location.href).href;

self.onmessage = async ({ data: library }) => {
  const unpacked = fetch(library).then(({ body }) =>
    new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob(),
  );
  const [{ loadPyodide }, archive] = await Promise.all([import(address), unpacked]);
  await loadPyodide({ stdLibURL: URL.createObjectURL(archive) });
  self.postMessage(null);
};

export {};
