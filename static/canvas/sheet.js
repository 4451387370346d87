// Paints a whole picture afresh.

import { paintBitmap } from "./bitmap.js";
import { paintCells } from "./cells.js";
import { isInSight } from "./picture.js";

/** @import { Picture } from "./picture.js" */

const CELLS_A_PAUSE = 65_536;

/**
 * Pauses often, so that the caller can share the time.
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @returns {Generator<void, number[]>} The cells in sight.
 */
export function* paintSheet(context, picture) {
  yield* picture.geometry.ready();
  blank(context, picture);
  const cells = [];
  for (let cell = 0; cell < picture.geometry.count; cell++) {
    if (isInSight(picture, cell)) cells.push(cell);
    if (cell % CELLS_A_PAUSE === 0) yield;
  }
  if (picture.framing.isBitmap) yield* paintBitmap(context, picture, cells);
  else yield* paintCells(context, picture, cells, true);
  return cells;
}

/**
 * Sizes the canvas for the picture, and covers it in the colour of paper.
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 */
export function blank(context, { framing, inks }) {
  const { canvas } = context;
  const [width, height] = framing.pixels;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.resetTransform();
  context.fillStyle = inks.paper;
  context.fillRect(0, 0, width, height);
}
