// What there is to paint, and what can be asked of it.

import { OUTER_WALL } from "./geometry.js";

/**
 * @typedef {object} Picture
 * @property {import("./geometry.js").Geometry} geometry
 * @property {Layers} layers
 * @property {View["doorways"]} doorways
 * @property {Framing} framing
 * @property {ReadingView | null} [reading]
 * @property {import("../inks.js").Inks} inks
 */

/** A trail is drawn as if its cell were at least this many pixels wide. */
export const SMALLEST_TRAIL_CELL = 8;

/** @type {(picture: Picture, cell: number, side: number) => number} */
export function wallInk({ geometry, layers, doorways, inks }, cell, side) {
  const wall = geometry.wallAt[cell * geometry.stride + side];
  if (wall !== OUTER_WALL) return layers.walls[wall];
  return doorways.some((open) => open[0] === cell && open[1] === side) ? 0 : inks.wallInk;
}

/**
 * As `wallInk`, but for only one of a wall's two sides.
 * @type {(picture: Picture, cell: number, side: number) => number}
 */
export function wallInkOnce(picture, cell, side) {
  const { geometry } = picture;
  const isOuter = geometry.wallAt[cell * geometry.stride + side] === OUTER_WALL;
  return isOuter || geometry.looksBack(cell, side) ? wallInk(picture, cell, side) : 0;
}

/** @type {(picture: Picture, cell: number, side: number) => number} */
export function trailInk({ geometry, layers }, cell, side) {
  const wall = geometry.wallAt[cell * geometry.stride + side];
  return wall === OUTER_WALL ? 0 : layers.trails[wall];
}

/** @type {(picture: Picture, cell: number) => boolean} */
export function isInSight({ geometry: { centres }, framing: { scale, x, y, pixels } }, cell) {
  const margin = 2 * scale;
  const left = x + centres[2 * cell] * scale;
  const top = y + centres[2 * cell + 1] * scale;
  return left > -margin && top > -margin && left < pixels[0] + margin && top < pixels[1] + margin;
}

/**
 * The cells whose look differs between two pictures of the same grid.
 * @param {Picture} before
 * @param {Picture} after
 * @param {number[]} cells
 * @param {number} most Past this many, the answer is null.
 */
export function changedCells(before, after, cells, most) {
  const { wallAt, stride } = after.geometry;
  const { floors, dots, walls, trails } = after.layers;
  const { floors: oldFloors, dots: oldDots, walls: oldWalls, trails: oldTrails } = before.layers;
  const changed = [];
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    let differs = oldFloors[cell] !== floors[cell] || oldDots[cell] !== dots[cell];
    for (let side = cell * stride; !differs && side < (cell + 1) * stride; side++) {
      const wall = wallAt[side];
      if (wall === OUTER_WALL) continue;
      differs = oldWalls[wall] !== walls[wall] || oldTrails[wall] !== trails[wall];
    }
    if (differs && changed.push(cell) > most) return null;
  }
  return changed;
}
