// What is said of how a file was read, and the dialog in which the user overrules that.

import { originalOf } from "../canvas/original.js";
import { all, one, setText } from "../dom.js";

const KEY_STRIDE = 0.005; // Of the picture.
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const dialog = one("#reading", HTMLDialogElement);
const preview = one("#corners canvas", HTMLCanvasElement);
const handles = all("#corners button", HTMLElement);
const fields = all("#reading input", HTMLInputElement);
const [rows, columns, wallChars, swap] = fields;
export const showsOriginal = one("#show-original", HTMLInputElement);

/** @type {Point[]} */
let corners = [];
let hasMoved = false;
let number = 0;

/** @type {(send: Send, view: View) => void} */
export function forwardReading(send, view) {
  one("#adjust").addEventListener("click", () => view.reading && offer(view.reading));
  one("#adjust-refused").addEventListener("click", () => view.refused && offer(view.refused));
  // Enter clicks this too. A sandboxed frame would never let the form be submitted.
  one("#reading [type=submit]").addEventListener("click", (event) => {
    event.preventDefault();
    send({
      type: "read-again",
      number,
      rows: rows.value,
      columns: columns.value,
      wall_chars: wallChars.value,
      is_swapped: swap.checked,
      corners: hasMoved ? corners : null,
    });
  });
  dialog.addEventListener(
    "close",
    () => dialog.contains(one("#problem")) && send({ type: "dismiss" }),
  );

  handles.forEach((handle, index) => {
    handle.addEventListener("pointerdown", ({ pointerId }) => handle.setPointerCapture(pointerId));
    handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (!handle.hasPointerCapture(pointerId)) return;
      const { left, top, width, height } = preview.getBoundingClientRect();
      move(index, [(clientX - left) / width, (clientY - top) / height]);
    });
    handle.addEventListener("keydown", (event) => {
      const [arrow, [x, y]] = [ARROWS[event.key], corners[index]];
      if (!arrow) return;
      event.preventDefault();
      const stride = KEY_STRIDE * (event.shiftKey ? 10 : 1);
      move(index, [x + arrow[0] * stride, y + arrow[1] * stride]);
    });
  });
}

/** @param {ReadingView} reading */
function offer(reading) {
  if (reading.number !== number) one("#reading form", HTMLFormElement).reset();
  [number, corners, hasMoved] = [reading.number, [...reading.corners], false];
  for (const part of all("#reading [data-of]", HTMLElement)) {
    part.hidden = (part.dataset.of === "picture") !== reading.isPicture;
  }
  one("#replaces-changes").hidden = !reading.isChanged;
  const original = originalOf(number)?.canvas;
  if (original) {
    Object.assign(preview, { width: original.width, height: original.height });
    preview.getContext("2d")?.drawImage(original, 0, 0);
    one("#corners").style.setProperty("--aspect", `${original.width / original.height}`);
  }
  showCorners();
  dialog.showModal();
}

/** @type {(index: number, to: Point) => void} */
function move(index, [x, y]) {
  corners[index] = [Math.max(0, Math.min(x, 1)), Math.max(0, Math.min(y, 1))];
  hasMoved = true;
  showCorners();
}

function showCorners() {
  one("#corners polygon", SVGPolygonElement).setAttribute("points", corners.join(" "));
  handles.forEach(({ style }, index) => {
    [style.left, style.top] = corners[index].map((share) => `${100 * share}%`);
  });
}

/** @param {View} view */
export function showReading({ reading, refused }) {
  one("#adjust-refused").hidden = !refused;
  one("#as-read").hidden = !reading;
  one("[data-send=export-original]").hidden = !reading?.underlay;
  document.body.classList.toggle("with-reading", Boolean(reading));
  if (!reading) return;
  setText(one("#doubt"), reading.note);
  one("#adjust").hidden = !reading.canAdjust;
  one("#mend").hidden = !reading.canMend;
  one("label:has(#show-original)").hidden = !reading.underlay || !reading.canMend;
}
