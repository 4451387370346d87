// The layers hold an ink for each cell or wall. Python sends only the stretches that have changed.

/**
 * The layers with the changes of a reply made. A changed layer is a new array.
 * @param {AllLayers} layers
 * @param {Answer} reply
 * @returns {AllLayers}
 */
export function patched(layers, { patches, buffers }) {
  const changed = Object.entries(patches).map(([name, { length, spans }]) => {
    const old = layers[/** @type {keyof AllLayers} */ (name)];
    const layer = old?.length === length ? old.slice() : new Uint8Array(length);
    let used = 0;
    for (const [start, stop] of spans) {
      layer.set(buffers[name].subarray(used, used + stop - start), start);
      used += stop - start;
    }
    return [name, layer];
  });
  return changed.length > 0 ? { ...layers, ...Object.fromEntries(changed) } : layers;
}
