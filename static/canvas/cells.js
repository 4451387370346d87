// Paints cells as shapes and lines. A cell is any ring of sides: nothing here knows a grid's shape.

import { paintCorridorFloors, paintCorridorWalls } from "./corridors.js";
import { middleOf, trace } from "./geometry.js";
import { SMALLEST_TRAIL_CELL, trailInk, wallInk, wallInkOnce } from "./picture.js";

/** @import { Picture } from "./picture.js" */

// Filling or stroking one long path takes far longer than many short ones.
const CELLS_A_PATH = 64;
// Even sorting cells by ink takes too long to do for a whole large maze at once.
const CELLS_A_BAND = 8192;

/** @typedef {(context: CanvasRenderingContext2D, picture: Picture, cells: number[], isFresh: boolean) => Generator<void>} LayerPainter */

/**
 * Paints the cells layer by layer, pausing often so that the caller can share the time.
 * `isFresh` says that the canvas is blank, and every cell in sight is being painted.
 * @type {LayerPainter}
 */
export function* paintCells(context, picture, cells, isFresh) {
  const { scale, x, y, order } = picture.framing;
  /** @param {LayerPainter} paint */
  function* inBands(paint) {
    for (let first = 0; first < cells.length; first += CELLS_A_BAND) {
      yield* paint(context, picture, cells.slice(first, first + CELLS_A_BAND), isFresh);
      yield;
    }
  }

  context.lineJoin = context.lineCap = "round";
  // With an odd wall width the origin is in mid-pixel, which would leave seams between floors.
  const snap = picture.geometry.pattern.rectilinear ? Math.floor : Number;
  context.setTransform(scale, 0, 0, scale, snap(x), snap(y));
  const isWoven = picture.geometry.tunnels.length > 0;
  yield* isWoven ? paintCorridorFloors(context, picture, cells, isFresh) : inBands(paintFloors);
  context.setTransform(scale, 0, 0, scale, x, y);
  const painters = {
    trails: paintTrails,
    dots: paintDots,
    walls: isWoven ? paintCorridorWalls : paintWalls,
  };
  for (const layer of order) yield* inBands(painters[layer]);
}

/** @type {LayerPainter} */
function* paintFloors(context, picture, cells, isFresh) {
  const { geometry, framing, inks } = picture;
  const hasSeams = !geometry.pattern.rectilinear && framing.scale > SMALLEST_TRAIL_CELL;
  context.lineWidth = 1 / framing.scale;
  for (const [ink, group] of cellsByInk(picture, cells, picture.layers.floors, isFresh)) {
    context.fillStyle = context.strokeStyle = inks.colours[ink];
    context.beginPath();
    for (const cell of group) {
      for (let index = 0; index < geometry.motifOf(cell).corners.length; index++) {
        const side = geometry.findSide(cell, index);
        if (index === 0) context.moveTo(side.x1, side.y1);
        trace(context, side);
      }
    }
    context.fill();
    if (hasSeams) context.stroke();
    yield;
  }
}

/** @type {LayerPainter} */
function* paintTrails(context, picture, cells) {
  const { geometry, framing, inks } = picture;
  const { centres, pattern } = geometry;
  const span = Math.max(pattern.clearance, SMALLEST_TRAIL_CELL / framing.scale);
  context.lineCap = "round";
  for (const [ink, group] of sidesByInk(picture, cells, trailInk)) {
    context.strokeStyle = inks.colours[ink];
    context.lineWidth = inks.weights[ink] * span;
    context.beginPath();
    for (let i = 0; i < group.length; i += 2) {
      context.moveTo(centres[2 * group[i]], centres[2 * group[i] + 1]);
      context.lineTo(...middleOf(geometry.findSide(group[i], group[i + 1])));
    }
    context.stroke();
    yield;
  }
}

/** @type {LayerPainter} */
function* paintDots(context, picture, cells) {
  const { geometry, framing, inks } = picture;
  const { centres, pattern } = geometry;
  const share = framing.scale < SMALLEST_TRAIL_CELL ? 1 : 1 / 2;
  for (const [ink, group] of cellsByInk(picture, cells, picture.layers.dots, true)) {
    const radius = inks.weights[ink] * pattern.clearance * share;
    context.fillStyle = inks.colours[ink];
    context.beginPath();
    for (const cell of group) {
      context.moveTo(centres[2 * cell], centres[2 * cell + 1]);
      context.arc(centres[2 * cell], centres[2 * cell + 1], radius, 0, 2 * Math.PI);
    }
    context.fill();
    yield;
  }
}

/** @type {LayerPainter} */
function* paintWalls(context, picture, cells, isFresh) {
  const { geometry, framing, inks } = picture;
  const width = framing.wall / framing.scale;
  context.lineWidth = width;
  context.lineCap = "round";
  for (const [ink, group] of sidesByInk(picture, cells, isFresh ? wallInkOnce : wallInk)) {
    context.fillStyle = context.strokeStyle = inks.colours[ink];
    context.beginPath();
    for (let i = 0; i < group.length; i += 2) {
      const side = geometry.findSide(group[i], group[i + 1]);
      if (geometry.pattern.rectilinear) {
        // Filling a rectangle is several times as quick as stroking a line.
        const [left, top] = [Math.min(side.x1, side.x2), Math.min(side.y1, side.y2)];
        const [across, down] = [Math.abs(side.x2 - side.x1), Math.abs(side.y2 - side.y1)];
        context.fillRect(left - width / 2, top - width / 2, across + width, down + width);
      } else {
        context.moveTo(side.x1, side.y1);
        trace(context, side);
      }
    }
    context.stroke();
    yield;
  }
}

/**
 * Small groups of cells that share an ink.
 * @param {Picture} picture
 * @param {number[]} cells
 * @param {Uint8Array} layer
 * @param {boolean} skipBlank
 */
function cellsByInk(picture, cells, layer, skipBlank) {
  /** @type {number[][]} */
  const groups = [];
  for (const cell of cells) {
    const ink = layer[cell];
    if (ink === 0 && skipBlank) continue;
    groups[ink] ??= [];
    groups[ink].push(cell);
  }
  return inOrder(picture, groups, CELLS_A_PATH);
}

/**
 * Small groups of sides that share an ink, each as cell, side, cell, side...
 * @param {Picture} picture
 * @param {number[]} cells
 * @param {(picture: Picture, cell: number, side: number) => number} inkOf
 */
function sidesByInk(picture, cells, inkOf) {
  /** @type {number[][]} */
  const groups = [];
  for (const cell of cells) {
    const sides = picture.geometry.motifOf(cell).corners.length;
    for (let side = 0; side < sides; side++) {
      const ink = inkOf(picture, cell, side);
      if (ink === 0) continue;
      groups[ink] ??= [];
      groups[ink].push(cell, side);
    }
  }
  return inOrder(picture, groups, 2 * CELLS_A_PATH);
}

/**
 * @param {Picture} picture
 * @param {number[][]} groups
 * @param {number} size
 * @returns {Generator<[number, number[]]>}
 */
function* inOrder({ inks }, groups, size) {
  for (const ink of inks.order) {
    const group = groups[ink] ?? [];
    for (let i = 0; i < group.length; i += size) yield [ink, group.slice(i, i + size)];
  }
}
