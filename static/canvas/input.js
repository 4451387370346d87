// Forwards what happens on the canvas. Python works out what it means.

const UNITS = 1000; // The canvas's width in its own units, whatever its size on screen.

const KEYS = /^(Arrow(Up|Down|Left|Right)|Enter|[wasd])$/i;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
export function forwardInput(canvas, send) {
  /** @param {MouseEvent} event */
  const pointOf = (event) => {
    const box = canvas.getBoundingClientRect();
    // Pixels are square, so both directions are scaled by the width.
    const aspect = canvas.height / canvas.width;
    return {
      x: ((event.clientX - box.left) / box.width) * UNITS,
      y: ((event.clientY - box.top) / box.height) * UNITS * aspect,
    };
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    send({ type: "press", ...pointOf(event) });
  });
  canvas.addEventListener("pointermove", (event) => send({ type: "point", ...pointOf(event) }));
  canvas.addEventListener("pointerup", () => send({ type: "release" }));
  for (const name of ["pointerleave", "pointercancel", "blur"]) {
    canvas.addEventListener(name, () => send({ type: "leave" }));
  }

  canvas.addEventListener("keydown", (event) => {
    if (!KEYS.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    send({ type: "key", name: event.key, shift: event.shiftKey });
  });
}

/**
 * Reports how many of the screen's own pixels the canvas covers, now and whenever that changes.
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 * @returns {() => PageEvent} The latest report.
 */
export function forwardSize(canvas, send) {
  /** @type {ResizeObserverSize | undefined} */
  let exact;
  const report = () => {
    const box = canvas.getBoundingClientRect();
    const [width, height] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
    // Safari has no exact figure, and an emulated pixel ratio gives a wrong one.
    return exact && Math.abs(exact.inlineSize - width) < 1.5
      ? { type: "resize", width: exact.inlineSize, height: exact.blockSize }
      : { type: "resize", width: Math.round(width), height: Math.round(height) };
  };

  const observer = new ResizeObserver(([entry]) => {
    exact = entry.devicePixelContentBoxSize?.[0];
    if (entry.contentRect.width > 0) send(report());
  });
  const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(canvas, { box: isExact ? "device-pixel-content-box" : "content-box" });
  return report;
}
