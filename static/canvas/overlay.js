// Paints what lies on top of the maze: cell numbers, highlights and pins.

/** @import { Picture } from "./cells.js" */

const FONT = "Inter, system-ui, sans-serif";

// In CSS pixels.
const SMALLEST_PIN = 6;
const LARGEST_PIN = 26;
const SMALLEST_NUMBERED_CELL = 28;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {Overlay} overlay
 * @param {number[]} cellsInSight
 * @param {number} pixel How many of the canvas's pixels make one CSS pixel.
 */
export function paintOverlay(context, picture, { marks, numbered }, cellsInSight, pixel) {
  const { scale, x, y, room, wall } = picture.viewport;
  const { inks } = picture;
  /** @type {(point: Point) => Point} */
  const toPixels = ([across, down]) => [x + across * scale, y + down * scale];
  const isNumbered = numbered && scale * room >= SMALLEST_NUMBERED_CELL * pixel;

  context.lineJoin = context.lineCap = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const mark of marks) {
    context.fillStyle = context.strokeStyle = inks.colours[mark.ink];
    context.beginPath();
    if (mark.kind === "pin") {
      const fitted = scale * room * (isNumbered ? 0.2 : 0.36);
      const radius = Math.min(Math.max(fitted, SMALLEST_PIN * pixel), LARGEST_PIN * pixel);
      paintPin(context, mark, toPixels(mark.at), radius, inks.paper);
      continue;
    }
    for (const point of mark.points) context.lineTo(...toPixels(point));
    if (mark.kind === "area") {
      paintHighlight(context, Math.min(Math.max(scale * 0.09, pixel), 5 * pixel) + wall / 2);
    } else if (mark.kind === "stroke") {
      context.globalAlpha = 0.55;
      context.lineWidth = mark.width * scale;
      context.stroke();
      context.globalAlpha = 1;
    } else if (mark.kind === "arrow") {
      paintArrow(context, toPixels(mark.points[0]), toPixels(mark.points[1]), 2 * pixel);
    } else {
      context.lineWidth = Math.max(wall * (mark.dashed ? 0.9 : 1.8), 2 * pixel);
      context.setLineDash(mark.dashed ? [0, 2 * context.lineWidth] : []);
      context.stroke();
      context.setLineDash([]);
      if (scale < 14 * pixel) {
        // Too small to find without a ring round it.
        context.beginPath();
        context.arc(...toPixels(mark.points[0]), 15 * pixel, 0, 2 * Math.PI);
        context.stroke();
      }
    }
  }

  if (!isNumbered) return;
  // Up and to the left of the centre, clear of trails and pins.
  const { centres } = picture.geometry;
  context.fillStyle = inks.wall;
  context.font = `500 ${Math.min(Math.max(scale * room * 0.2, 9 * pixel), 20 * pixel)}px ${FONT}`;
  for (const cell of cellsInSight) {
    const at = toPixels([centres[2 * cell] - room * 0.24, centres[2 * cell + 1] - room * 0.28]);
    context.fillText(String(cell), ...at);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Mark & {kind: "pin"}} pin
 * @param {Point} at
 * @param {number} radius
 * @param {string} paper
 */
function paintPin(context, pin, [x, y], radius, paper) {
  const half = pin.square ? radius * 0.93 : radius;
  context.roundRect(x - half, y - half, 2 * half, 2 * half, pin.square ? half / 3 : half);
  context.strokeStyle = paper;
  context.lineWidth = radius / 5;
  context.stroke();
  context.fill();
  context.fillStyle = paper;
  context.font = `700 ${radius * 1.3}px ${FONT}`;
  context.fillText(pin.text, x, y + radius * 0.06);
}

/**
 * Tints the area of the present path, and lines its inner edge.
 * @param {CanvasRenderingContext2D} context
 * @param {number} depth
 */
function paintHighlight(context, depth) {
  context.save();
  context.closePath();
  context.clip();
  context.globalAlpha = 0.14;
  context.fill();
  context.globalAlpha = 0.4;
  context.lineWidth = 2 * depth;
  context.stroke();
  context.restore();
}

/**
 * Strokes the present path, with a head at its end.
 * @param {CanvasRenderingContext2D} context
 * @param {Point} from
 * @param {Point} to
 * @param {number} width
 */
function paintArrow(context, [fromX, fromY], [x, y], width) {
  const back = Math.atan2(fromY - y, fromX - x);
  for (const angle of [back - 0.45, back + 0.45]) {
    context.moveTo(x, y);
    context.lineTo(x + 4.5 * width * Math.cos(angle), y + 4.5 * width * Math.sin(angle));
  }
  context.lineWidth = width;
  context.stroke();
}
