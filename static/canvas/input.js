// Forwards what happens on the canvas. Python works out what it means.

import { isForControl } from "../controls/keys.js";
import { canZoom } from "../controls/zoom.js";

const UNITS = 1000; // The canvas's width in its own units, whatever its size on screen.

const KEYS = /^(Arrow(Up|Down|Left|Right)|Enter|[wasdqezc])$/i;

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

  /** @type {Map<number, {x: number, y: number}>} */
  const pressed = new Map();
  const pinch = () => {
    const [a, b] = pressed.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pressed.clear();
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    send(pressed.size === 1 ? { type: "press", ...pointOf(event) } : { type: "leave" });
  });
  canvas.addEventListener("pointermove", (event) => {
    const before = pressed.size > 1 && pinch();
    if (pressed.has(event.pointerId)) pressed.set(event.pointerId, pointOf(event));
    if (!before) return send({ type: "point", ...pointOf(event) });
    const { x, y, span } = pinch();
    send({
      type: "zoom",
      factor: span / before.span,
      x,
      y,
      across: x - before.x,
      down: y - before.y,
    });
  });
  canvas.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId)) send({ type: "release" });
  });
  canvas.addEventListener("pointercancel", () => pressed.clear());
  for (const name of ["pointerleave", "pointercancel", "blur"]) {
    canvas.addEventListener(name, () => send({ type: "leave" }));
  }
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (!canZoom()) return;
    event.preventDefault();
    const lines = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 40 : event.deltaY;
    // A pinch on a trackpad comes as a wheel with Ctrl held, in small amounts.
    const notches = Math.max(-3, Math.min(lines * (event.ctrlKey ? 4 : 1), 3));
    send({ type: "zoom", factor: 1.1 ** -notches, ...pointOf(event) });
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });

  // In play, the keys work wherever the focus is, short of a field.
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const isPlaying = document.body.dataset.tool === "play" && event.key !== "Enter";
    if (event.target !== canvas && !(isPlaying && !isForControl(event))) return;
    if (!KEYS.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    send({ type: "key", name: event.key, shift: event.shiftKey });
  };
  // Ahead of the timeline's shortcuts, which would take the left and right arrows.
  document.addEventListener("keydown", onKey, { capture: true });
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
