// What the lab's worker gives up before it runs anyone's code. The browser's policy is the lock
// (see runner.js); this leaves nothing to try it with.

const MOST_HEAP_BYTES = 600 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;

const WAYS_OUT = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource Worker
  importScripts BroadcastChannel FontFace Notification caches indexedDB navigator postMessage`;

export function sealOff() {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of WAYS_OUT.split(/\s+/)) Reflect.deleteProperty(scope, name);
  }

  // Python then raises MemoryError, long before a phone would end the whole page.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const wanted = this.buffer.byteLength + Number(pages) * WASM_PAGE_BYTES;
    if (wanted > MOST_HEAP_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
