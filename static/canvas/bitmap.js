// Paints cells that are too small for shapes and lines, pixel by pixel.

import { SMALLEST_TRAIL_CELL, trailInk, wallInkOnce } from "./picture.js";

/** @import { Picture } from "./picture.js" */

const CELLS_A_PAUSE = 4096;
const SOLID = 255;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {number[]} cells
 */
export function* paintBitmap(context, picture, cells) {
  const bitmap = new Bitmap(picture);
  for (let first = 0; first < cells.length; first += CELLS_A_PAUSE) {
    bitmap.addCells(cells.slice(first, first + CELLS_A_PAUSE));
    yield;
  }
  context.putImageData(bitmap.image(), 0, 0);
}

/** For each pixel: its floor, its wall and how much of it that covers, and any trail on top. */
class Bitmap {
  /** @param {Picture} picture */
  constructor(picture) {
    this.picture = picture;
    this.width = picture.framing.pixels[0];
    this.height = picture.framing.pixels[1];
    const size = this.width * this.height;
    this.floors = new Uint8Array(size);
    this.walls = new Uint8Array(size);
    this.cover = new Uint8ClampedArray(size);
    this.trails = new Uint8Array(size);
  }

  /** @param {number[]} cells */
  addCells(cells) {
    const { picture } = this;
    const { geometry, layers, framing } = picture;
    for (const cell of cells) {
      const x = geometry.centres[2 * cell];
      const y = geometry.centres[2 * cell + 1];
      if (layers.floors[cell])
        this.#fill(this.floors, x, y, framing.scale + 1, layers.floors[cell]);
      if (layers.dots[cell]) this.#addTrail(x, y, layers.dots[cell]);
      const sides = geometry.motifOf(cell).corners.length;
      for (let index = 0; index < sides; index++) {
        const wall = wallInkOnce(picture, cell, index);
        if (wall) this.#addWall(geometry.findSide(cell, index), wall);
        const trail = trailInk(picture, cell, index);
        if (!trail) continue;
        const side = geometry.findSide(cell, index);
        this.#addTrail(x, y, trail);
        this.#addTrail((side.x1 + side.x2) / 2, (side.y1 + side.y2) / 2, trail);
      }
    }
  }

  /**
   * Each pixel's length of the wall is shared among the four pixels nearest to it.
   * @param {import("./geometry.js").Side} side
   * @param {number} ink
   */
  #addWall({ x1, y1, x2, y2 }, ink) {
    const { width, height, cover, walls } = this;
    const { scale, x, y, wall } = this.picture.framing;
    const length = Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2) * scale;
    const pieces = Math.ceil(length);
    const amount = (SOLID * wall * length) / pieces;
    for (let piece = 0.5; piece < pieces; piece++) {
      const left = x + (x1 + ((x2 - x1) * piece) / pieces) * scale - 0.5;
      const top = y + (y1 + ((y2 - y1) * piece) / pieces) * scale - 0.5;
      if (left < 0 || top < 0 || left >= width - 1 || top >= height - 1) continue;
      const at = (top | 0) * width + (left | 0);
      const right = left - (left | 0);
      const lower = (top - (top | 0)) * amount;
      cover[at] += (1 - right) * (amount - lower);
      cover[at + 1] += right * (amount - lower);
      cover[at + width] += (1 - right) * lower;
      cover[at + width + 1] += right * lower;
      walls[at] = walls[at + 1] = walls[at + width] = walls[at + width + 1] = ink;
    }
  }

  /** @type {(x: number, y: number, ink: number) => void} */
  #addTrail(x, y, ink) {
    const size = Math.max(1, this.picture.inks.weights[ink] * SMALLEST_TRAIL_CELL);
    this.#fill(this.trails, x, y, size, ink);
  }

  /**
   * A square round a point of the maze, except where an ink is that lies on top of this one.
   * @type {(layer: Uint8Array, x: number, y: number, size: number, ink: number) => void}
   */
  #fill(layer, x, y, size, ink) {
    const { framing, inks } = this.picture;
    const left = framing.x + x * framing.scale - size / 2;
    const top = framing.y + y * framing.scale - size / 2;
    const right = Math.min(Math.round(left + size), this.width);
    const bottom = Math.min(Math.round(top + size), this.height);
    for (let row = Math.max(0, Math.round(top)); row < bottom; row++) {
      for (let column = Math.max(0, Math.round(left)); column < right; column++) {
        const at = row * this.width + column;
        if (!layer[at] || inks.heights[ink] > inks.heights[layer[at]]) layer[at] = ink;
      }
    }
  }

  image() {
    const { floors, walls, cover, trails } = this;
    const { channels } = this.picture.inks;
    const image = new ImageData(this.width, this.height);
    const { data } = image;
    const pixels = new Uint32Array(data.buffer);
    const solids = new Uint32Array(channels.buffer);
    for (let at = 0; at < pixels.length; at++) {
      pixels[at] = solids[trails[at] || floors[at]];
      if (trails[at] || !cover[at]) continue;
      const [under, over, share] = [4 * floors[at], 4 * walls[at], cover[at] / SOLID];
      for (let channel = 0; channel < 3; channel++) {
        const level = channels[under + channel];
        data[4 * at + channel] = (level + (channels[over + channel] - level) * share) | 0;
      }
    }
    return image;
  }
}
