// iOS 18 has a fault in WebAssembly's garbage collection that can crash the page. CPython uses that
// feature in one small module, and does without the module if it cannot be made.

const HAS_THE_FAULT = /(OS 18_|Version\/18\.).*Safari|OS 18_.*Mobile/;

/** @param {() => void} onRefusal */
export function avoidWasmGcOnApple(onRefusal) {
  if (!HAS_THE_FAULT.test(navigator.userAgent)) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      if (!Module.exports(module).some(({ name }) => name === "trampoline_call")) return module;
      onRefusal();
      throw new Error("Not on this system.");
    },
  });
}
