// Paints cells from flat arrays. A cell is any ring of sides: nothing here knows a grid's shape.

import { middleOf, traceSide } from "./sides.js";

/** @import { Inks } from "../inks.js" */

/**
 * @typedef {object} Picture
 * @property {Geometry} geometry
 * @property {Layers} layers
 * @property {Viewport} viewport
 * @property {Inks} inks
 */

// Filling or stroking one long path takes far longer than many short ones.
const CELLS_A_PATH = 64;
// Even sorting cells by ink takes too long to do for a whole large maze at once.
const CELLS_A_BAND = 8192;

/**
 * Paints the cells layer by layer, pausing often so that the caller can share the time.
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {number[]} cells
 * @param {boolean} isFresh Whether the canvas is blank, and every cell in sight is being painted.
 */
export function* paintCells(context, picture, cells, isFresh) {
  const { scale, x, y, rectilinear } = picture.viewport;
  /** @param {LayerPainter} paint */
  function* inBands(paint) {
    for (let first = 0; first < cells.length; first += CELLS_A_BAND) {
      yield* paint(context, picture, cells.slice(first, first + CELLS_A_BAND), isFresh);
      yield;
    }
  }

  context.lineJoin = context.lineCap = "round";
  // With an odd wall width the origin is in mid-pixel, which would leave seams between floors.
  const snap = rectilinear ? Math.floor : Number;
  context.setTransform(scale, 0, 0, scale, snap(x), snap(y));
  yield* inBands(paintFloors);
  context.setTransform(scale, 0, 0, scale, x, y);
  // On tiny cells, walls would hide a trail.
  const layers =
    scale < 6 ? [paintWalls, paintTrails, paintDots] : [paintTrails, paintDots, paintWalls];
  for (const paint of layers) yield* inBands(paint);
}

/** @typedef {(context: CanvasRenderingContext2D, picture: Picture, cells: number[], isFresh: boolean) => Generator<void>} LayerPainter */

/** @type {LayerPainter} */
function* paintFloors(context, { geometry, layers, viewport, inks }, cells, isFresh) {
  const { firstSide, corners } = geometry;
  const hasSeams = !viewport.rectilinear && viewport.scale > 8;
  context.lineWidth = 1 / viewport.scale;
  for (const [ink, group] of byInk(cells, layers.floors, isFresh)) {
    context.fillStyle = context.strokeStyle = inks.colours[ink];
    context.beginPath();
    for (const cell of group) {
      context.moveTo(corners[2 * firstSide[cell]], corners[2 * firstSide[cell] + 1]);
      for (let side = firstSide[cell]; side < firstSide[cell + 1]; side++) {
        traceSide(context, geometry, cell, side);
      }
    }
    context.fill();
    if (hasSeams) context.stroke();
    yield;
  }
}

/** @type {LayerPainter} */
function* paintTrails(context, { geometry, layers, viewport, inks }, cells) {
  const { centres } = geometry;
  context.lineCap = "round";
  for (const [ink, group] of sidesByInk(geometry, cells, layers.trails, () => true)) {
    context.strokeStyle = inks.colours[ink];
    context.lineWidth = inks.weights[ink] * Math.max(viewport.room, 8 / viewport.scale);
    context.beginPath();
    for (let i = 0; i < group.length; i += 2) {
      context.moveTo(centres[2 * group[i]], centres[2 * group[i] + 1]);
      context.lineTo(...middleOf(geometry, group[i], group[i + 1]));
    }
    context.stroke();
    yield;
  }
}

/** @type {LayerPainter} */
function* paintDots(context, { geometry: { centres }, layers, viewport, inks }, cells) {
  for (const [ink, group] of byInk(cells, layers.dots, true)) {
    const radius = (inks.weights[ink] * viewport.room) / (viewport.scale < 8 ? 1 : 2);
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
function* paintWalls(context, { geometry, layers, viewport, inks }, cells, isFresh) {
  const { across, corners } = geometry;
  /** @type {(cell: number, side: number) => boolean} */
  const isOurs = (cell, side) => !isFresh || across[side] < cell;
  context.lineWidth = viewport.wall / viewport.scale;
  context.lineCap = viewport.rectilinear ? "square" : "round";
  for (const [ink, group] of sidesByInk(geometry, cells, layers.walls, isOurs)) {
    context.strokeStyle = inks.colours[ink];
    context.beginPath();
    for (let i = 0; i < group.length; i += 2) {
      context.moveTo(corners[2 * group[i + 1]], corners[2 * group[i + 1] + 1]);
      traceSide(context, geometry, group[i], group[i + 1]);
    }
    context.stroke();
    yield;
  }
}

/**
 * The cells whose look differs between two sets of layers.
 * @param {Geometry} geometry
 * @param {Layers} before
 * @param {Layers} after
 * @param {number[]} cells
 * @param {number} most Past this many, the answer is null.
 */
export function changedCells({ firstSide, wallAt }, before, after, cells, most) {
  const innerWalls = after.trails.length;
  const changed = [];
  for (const cell of cells) {
    let differs =
      before.floors[cell] !== after.floors[cell] || before.dots[cell] !== after.dots[cell];
    for (let side = firstSide[cell]; !differs && side < firstSide[cell + 1]; side++) {
      const wall = wallAt[side];
      differs = before.walls[wall] !== after.walls[wall];
      differs ||= wall < innerWalls && before.trails[wall] !== after.trails[wall];
    }
    if (differs && changed.push(cell) > most) return null;
  }
  return changed;
}

/**
 * @param {Geometry} geometry
 * @param {Viewport} viewport
 */
export function cellsInSight({ centres }, { scale, x, y, pixels }) {
  const margin = 2 * scale;
  const cells = [];
  for (let cell = 0; 2 * cell < centres.length; cell++) {
    const left = x + centres[2 * cell] * scale;
    const top = y + centres[2 * cell + 1] * scale;
    if (left > -margin && top > -margin && left < pixels[0] + margin && top < pixels[1] + margin) {
      cells.push(cell);
    }
  }
  return cells;
}

/**
 * Small groups of cells that share an ink.
 * @param {number[]} cells
 * @param {Uint8Array} layer
 * @param {boolean} skipBlank
 */
function byInk(cells, layer, skipBlank) {
  /** @type {number[][]} */
  const groups = [];
  for (const cell of cells) {
    const ink = layer[cell];
    if (ink === 0 && skipBlank) continue;
    groups[ink] ??= [];
    groups[ink].push(cell);
  }
  return inSlices(groups, CELLS_A_PATH);
}

/**
 * Small groups of sides whose walls share an ink, each as cell, side, cell, side...
 * @param {Geometry} geometry
 * @param {number[]} cells
 * @param {Uint8Array} layer
 * @param {(cell: number, side: number) => boolean} isWanted
 */
function sidesByInk({ firstSide, wallAt }, cells, layer, isWanted) {
  /** @type {number[][]} */
  const groups = [];
  for (const cell of cells) {
    for (let side = firstSide[cell]; side < firstSide[cell + 1]; side++) {
      const ink = wallAt[side] < layer.length ? layer[wallAt[side]] : 0;
      if (ink === 0 || !isWanted(cell, side)) continue;
      groups[ink] ??= [];
      groups[ink].push(cell, side);
    }
  }
  return inSlices(groups, 2 * CELLS_A_PATH);
}

/**
 * Higher inks come first, so that lower ones lie on top.
 * @param {number[][]} groups
 * @param {number} size
 * @returns {Generator<[number, number[]]>}
 */
function* inSlices(groups, size) {
  for (let ink = groups.length - 1; ink >= 0; ink--) {
    const group = groups[ink] ?? [];
    for (let i = 0; i < group.length; i += size) yield [ink, group.slice(i, i + size)];
  }
}

/**
 * Sizes the canvas for the picture, and covers it in the colour of paper.
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 */
export function blank(context, { viewport, inks }) {
  const { canvas } = context;
  const [width, height] = viewport.pixels;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.resetTransform();
  context.fillStyle = inks.paper;
  context.fillRect(0, 0, width, height);
}
