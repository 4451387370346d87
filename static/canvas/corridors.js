// Paints a weave. Its corridors are narrower than its cells, to show which is on top.

import { wallInk } from "./picture.js";

/** @import { Picture } from "./picture.js" */

const INSET = 0.17; // As in py/unionmaze/core/grids/corridors.py.
const HALF = 0.5 - INSET;
const [WALL, PARAPET] = [0.7, 1.4]; // Times the usual width.
const SHADOW = "#0004";
const CELLS_A_PAUSE = 64;

/**
 * Calls `paint` for each side, with the canvas turned so that the side lies to the right of 0, 0.
 * It is told the side's ink, how far an opening there reaches, and whether it is a bridge's side.
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {number[]} cells
 * @param {(cell: number, ink: number, reach: number, isParapet: boolean) => void} paint
 */
function* forEachSide(context, picture, cells, paint) {
  const { centres, tunnels, wallAt, stride } = picture.geometry;
  const { scale, x, y } = picture.framing;
  for (const [done, cell] of cells.entries()) {
    const [left, top] = [x + centres[2 * cell] * scale, y + centres[2 * cell + 1] * scale];
    picture.geometry.motifOf(cell).offsets.forEach(([down, across], side) => {
      const [cos, sin, at] = [across * scale, down * scale, cell * stride + side];
      context.setTransform(cos, sin, -sin, cos, left, top);
      const isParapet = tunnels[at] > 0 && wallAt[at] < 0;
      paint(cell, wallInk(picture, cell, side), 0.5 + INSET * tunnels[at], isParapet);
    });
    if (done % CELLS_A_PAUSE === 0) yield;
  }
  context.setTransform(scale, 0, 0, scale, x, y);
}

/** @type {import("./cells.js").LayerPainter} */
export function* paintCorridorFloors(context, picture, cells) {
  const { centres } = picture.geometry;
  const overlap = 0.5 / picture.framing.scale; // Or a seam would show between two cells.
  context.fillStyle = picture.inks.ground;
  for (const cell of cells)
    context.fillRect(centres[2 * cell] - 0.5, centres[2 * cell + 1] - 0.5, 1, 1);
  yield* forEachSide(context, picture, cells, (cell, ink, reach) => {
    context.fillStyle = picture.inks.colours[picture.layers.floors[cell]];
    context.fillRect(-overlap, -HALF, overlap + (ink ? HALF : reach + overlap), 2 * HALF);
    context.fillStyle = SHADOW;
    if (!ink && reach > 0.5) context.fillRect(reach - INSET, -HALF, INSET, 2 * HALF);
  });
}

/** @type {import("./cells.js").LayerPainter} */
export function paintCorridorWalls(context, picture, cells) {
  const { wall, scale } = picture.framing;
  return forEachSide(context, picture, cells, (_, ink, reach, isParapet) => {
    const width = Math.max(1, wall * (isParapet ? PARAPET : WALL)) / scale;
    context.fillStyle = picture.inks.colours[ink || picture.inks.wallInk];
    const near = HALF - width / 2;
    if (ink) return context.fillRect(near, -HALF - width / 2, width, 2 * HALF + width);
    for (const top of [near, -near - width])
      context.fillRect(near, top, reach - near + width / 4, width);
  });
}
