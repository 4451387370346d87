// Where every cell and side lies, worked out from the few places that a shape repeats.

export const OUTER_WALL = -1;

const PLACES_A_PAUSE = 8192;

export class Geometry {
  count = 0;
  /** For each cell, x and y. */
  centres = new Float32Array();
  /** The most sides that a cell has. Side `s` of cell `c` is at `c * stride + s` in `wallAt`. */
  stride;
  wallAt = new Int32Array();
  /** In a weave, for each side as in `wallAt`: whether a tunnel runs under it, or begins at it. */
  tunnels = new Uint8Array();
  /** Set by `findSide`. The side runs from (x1, y1) to (x2, y2), turning through `sweep`. */
  side = { x1: 0, y1: 0, x2: 0, y2: 0, sweep: 0 };

  #motifs;
  #motifOf = new Uint16Array();
  /** For each cell of a shape of rings, the cosine and sine of how far it is turned. */
  #turns = new Float32Array();
  #crossings;
  #building;

  /**
   * @param {Pattern} pattern
   * @param {Uint8Array} mask Empty if every place is a cell.
   * @param {Uint8Array} crossings For each place of a weave, as in grid.py; or else empty.
   */
  constructor(pattern, mask, crossings) {
    this.pattern = pattern;
    this.#crossings = crossings;
    this.#motifs = pattern.bands.flatMap((band) => band.motifs);
    this.stride = Math.max(...this.#motifs.map((motif) => motif.corners.length));
    this.#building = this.#build(mask);
  }

  /** Nothing else can be used until this has run to its end. It may be left and taken up again. */
  *ready() {
    while (!this.#building.next().done) yield;
  }

  /** @param {number} cell */
  motifOf(cell) {
    return this.#motifs[this.#motifOf[cell]];
  }

  /**
   * @param {number} cell
   * @param {number} index
   */
  findSide(cell, index) {
    const { corners, sweeps } = this.motifOf(cell);
    const from = corners[index];
    const to = corners[(index + 1) % corners.length];
    const cos = this.pattern.pivot ? this.#turns[2 * cell] : 1;
    const sin = this.pattern.pivot ? this.#turns[2 * cell + 1] : 0;
    const { side, centres } = this;
    side.x1 = centres[2 * cell] + from[0] * cos - from[1] * sin;
    side.y1 = centres[2 * cell + 1] + from[0] * sin + from[1] * cos;
    side.x2 = centres[2 * cell] + to[0] * cos - to[1] * sin;
    side.y2 = centres[2 * cell + 1] + to[0] * sin + to[1] * cos;
    side.sweep = sweeps[index];
    return side;
  }

  /**
   * Of the two sides of an inner wall, this is true of just one.
   * @param {number} cell
   * @param {number} index
   */
  looksBack(cell, index) {
    const offset = this.motifOf(cell).offsets[index];
    return (offset[0] || offset[1]) < 0;
  }

  /** @param {Uint8Array} mask */
  *#build(mask) {
    const { rows, bands } = this.pattern;
    const rowStarts = new Int32Array(rows + 1);
    for (let row = 0; row < rows; row++) {
      rowStarts[row + 1] = rowStarts[row] + bands[row % bands.length].length;
    }
    const cellIn = new Int32Array(rowStarts[rows]);
    for (let place = 0; place < cellIn.length; place++) {
      cellIn[place] = mask.length === 0 || mask[place] ? this.count++ : -1;
    }
    this.centres = new Float32Array(2 * this.count);
    this.#turns = new Float32Array(this.pattern.pivot ? 2 * this.count : 0);
    this.#motifOf = new Uint16Array(this.count);
    this.wallAt = new Int32Array(this.count * this.stride).fill(OUTER_WALL);
    this.tunnels = new Uint8Array(this.#crossings.length > 0 ? this.wallAt.length : 0);
    const tables = { rowStarts, cellIn, secondCells: new Int32Array(this.wallAt.length), walls: 0 };

    for (let place = 0, row = 0; place < cellIn.length; place++) {
      if (place === rowStarts[row + 1]) row++;
      if (cellIn[place] >= 0) {
        this.#place(cellIn[place], row, place - rowStarts[row]);
        this.#numberWalls(cellIn[place], row, place - rowStarts[row], tables);
      }
      if (place % PLACES_A_PAUSE === 0) yield;
    }
  }

  /**
   * @param {number} cell
   * @param {number} row
   * @param {number} column
   */
  #place(cell, row, column) {
    const { bands, pitch, pivot } = this.pattern;
    const down = row % bands.length;
    const { motifs, length } = bands[down];
    const along = column % motifs.length;
    const centre = motifs[along].centre;
    this.#motifOf[cell] = down * motifs.length + along;
    if (pivot) {
      const angle = (2 * Math.PI * column) / length;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const [x, y] = [centre[0] - pivot[0], centre[1] - pivot[1]];
      this.#turns[2 * cell] = cos;
      this.#turns[2 * cell + 1] = sin;
      this.centres[2 * cell] = pivot[0] + x * cos - y * sin;
      this.centres[2 * cell + 1] = pivot[1] + x * sin + y * cos;
    } else {
      this.centres[2 * cell] = centre[0] + (column - along) * pitch[0];
      this.centres[2 * cell + 1] = centre[1] + (row - down) * pitch[1];
    }
  }

  /**
   * In the order that py/unionmaze/core/grids/grid.py lays down: by first cell, then clockwise.
   * @param {number} cell
   * @param {number} row
   * @param {number} column
   * @param {{rowStarts: Int32Array, cellIn: Int32Array, secondCells: Int32Array, walls: number}} tables
   */
  #numberWalls(cell, row, column, tables) {
    const { rowStarts, cellIn, secondCells } = tables;
    const { wallAt, stride, pattern } = this;
    const { offsets } = this.motifOf(cell);
    for (let index = 0; index < offsets.length; index++) {
      const otherRow = row + offsets[index][0];
      if (otherRow < 0 || otherRow >= pattern.rows) continue;
      const ours = rowStarts[row + 1] - rowStarts[row];
      const theirs = rowStarts[otherRow + 1] - rowStarts[otherRow];
      let otherColumn = column + offsets[index][1];
      if (pattern.pivot) {
        otherColumn = (Math.floor((column * theirs) / ours) + offsets[index][1] + theirs) % theirs;
      }
      if (otherColumn < 0 || otherColumn >= theirs) continue;

      let beside = rowStarts[otherRow] + otherColumn;
      if (this.tunnels.length > 0) {
        const [place, along] = [rowStarts[row] + column, 1 + (index % 2)];
        const [isOver, isMouth] = [place, beside].map((each) => this.#crossings[each] === along);
        this.tunnels[cell * stride + index] = Number(isOver || isMouth);
        if (isOver) continue;
        if (isMouth) beside += beside - place;
      }
      const other = cellIn[beside];
      if (other > cell) {
        secondCells[tables.walls] = other;
        wallAt[cell * stride + index] = tables.walls++;
      } else if (other >= 0) {
        let side = other * stride;
        while (wallAt[side] === OUTER_WALL || secondCells[wallAt[side]] !== cell) side++;
        wallAt[cell * stride + index] = wallAt[side];
      }
    }
  }
}

/** @typedef {Geometry["side"]} Side */

/**
 * Extends the path, which is at the start of the side, to its end.
 * @param {CanvasRenderingContext2D} context
 * @param {Side} side
 */
export function trace(context, { x1, y1, x2, y2, sweep }) {
  if (sweep === 0) return context.lineTo(x2, y2);
  const inward = 1 / (2 * Math.tan(sweep / 2));
  const x = (x1 + x2) / 2 - (y2 - y1) * inward;
  const y = (y1 + y2) / 2 + (x2 - x1) * inward;
  const angle = Math.atan2(y1 - y, x1 - x);
  context.arc(x, y, Math.hypot(x1 - x, y1 - y), angle, angle + sweep, sweep < 0);
}

/**
 * @param {Side} side
 * @returns {Point}
 */
export function middleOf({ x1, y1, x2, y2, sweep }) {
  const bulge = Math.tan(sweep / 4) / 2;
  return [(x1 + x2) / 2 + (y2 - y1) * bulge, (y1 + y2) / 2 - (x2 - x1) * bulge];
}
