// Where the sides of a cell run: straight, or along an arc.

/**
 * A side ends where the next side of its cell starts.
 * @param {Geometry} geometry
 * @param {number} cell
 * @param {number} side
 */
function following({ firstSide }, cell, side) {
  return side + 1 < firstSide[cell + 1] ? side + 1 : firstSide[cell];
}

/**
 * Extends the path, which is at the start of the side, to its end.
 * @param {CanvasRenderingContext2D} context
 * @param {Geometry} geometry
 * @param {number} cell
 * @param {number} side
 */
export function traceSide(context, geometry, cell, side) {
  const { corners, sweeps } = geometry;
  const end = following(geometry, cell, side);
  const x2 = corners[2 * end];
  const y2 = corners[2 * end + 1];
  if (sweeps.length === 0 || sweeps[side] === 0) return context.lineTo(x2, y2);

  const [x1, y1, sweep] = [corners[2 * side], corners[2 * side + 1], sweeps[side]];
  const inward = 1 / (2 * Math.tan(sweep / 2));
  const x = (x1 + x2) / 2 - (y2 - y1) * inward;
  const y = (y1 + y2) / 2 + (x2 - x1) * inward;
  const angle = Math.atan2(y1 - y, x1 - x);
  context.arc(x, y, Math.hypot(x1 - x, y1 - y), angle, angle + sweep, sweep < 0);
}

/**
 * @param {Geometry} geometry
 * @param {number} cell
 * @param {number} side
 * @returns {Point}
 */
export function middleOf(geometry, cell, side) {
  const { corners, sweeps } = geometry;
  const end = following(geometry, cell, side);
  const [x1, y1] = [corners[2 * side], corners[2 * side + 1]];
  const [x2, y2] = [corners[2 * end], corners[2 * end + 1]];
  const bulge = sweeps.length === 0 ? 0 : Math.tan(sweeps[side] / 4) / 2;
  return [(x1 + x2) / 2 + (y2 - y1) * bulge, (y1 + y2) / 2 - (x2 - x1) * bulge];
}
