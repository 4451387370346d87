// Forwards what happens on the canvas. Python works out what it means.

import { isForControl } from "../controls/keys.js";
import { one } from "../dom.js";

const UNITS = 1000; // The canvas's width in its own units, whatever its size on screen.

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 * @param {Partial<View>} view Says what the canvas takes for itself.
 */
export function forwardInput(canvas, send, view) {
  /** @param {{clientX: number, clientY: number}} event */
  const pointOf = (event) => {
    const box = canvas.getBoundingClientRect();
    if (box.width === 0) return { x: -1, y: -1 }; // A drag can outlast the view that it began in.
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
    if (pressed.size > 1) return send({ type: "leave" });
    send({ type: "press", ...pointOf(event), by_finger: event.pointerType !== "mouse" });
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
  // Where a swipe would scroll the page, a finger on a marker still drags the marker.
  const onTouch = (/** @type {TouchEvent} */ event) => {
    const { x, y } = pointOf(event.touches[0]);
    const isGripped = view.input?.grips.some(
      (grip) => Math.hypot(x - grip[0], y - grip[1]) <= grip[2],
    );
    const isPinch = event.touches.length > 1 && view.zoom?.isOffered;
    if ((isGripped || isPinch) && event.cancelable) event.preventDefault();
  };
  canvas.addEventListener("touchstart", onTouch, { passive: false });

  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (!view.zoom?.isOffered) return;
    event.preventDefault();
    const lines = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 40 : event.deltaY;
    // A pinch on a trackpad comes as a wheel with Ctrl held, in small amounts.
    const notches = Math.max(-3, Math.min(lines * (event.ctrlKey ? 4 : 1), 3));
    send({ type: "zoom", factor: 1.1 ** -notches, ...pointOf(event) });
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });

  // In play, the keys work wherever the focus is, short of a field.
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const isDirection = view.input?.keys.includes(event.key.toLowerCase());
    const isOurs =
      event.target === canvas
        ? isDirection || event.key === "Enter"
        : isDirection && view.input?.takesKeysAnywhere && !isForControl(event);
    if (!isOurs || event.ctrlKey || event.metaKey || event.altKey) return;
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
  /** @returns {PageEvent} */
  const report = () => {
    const ratio = devicePixelRatio;
    const box = canvas.getBoundingClientRect();
    const [width, height] = [box.width * ratio, box.height * ratio];
    // Safari has no exact figure, and an emulated pixel ratio gives a wrong one.
    return exact && Math.abs(exact.inlineSize - width) < 1.5
      ? { type: "resize", width: exact.inlineSize, height: exact.blockSize, ratio }
      : { type: "resize", width: Math.round(width), height: Math.round(height), ratio };
  };

  const observer = new ResizeObserver(([entry]) => {
    exact = entry.devicePixelContentBoxSize?.[0];
    if (entry.contentRect.width > 0) send(report());
  });
  const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(canvas, { box: isExact ? "device-pixel-content-box" : "content-box" });
  return report;
}

/** @param {View} view */
export function showInput({ input }) {
  one("#maze").style.touchAction = input.touchAction;
}
