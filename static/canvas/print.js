// For printing, the canvas is painted at once, whole, finely, and in its light colours.

import { Inks } from "../inks.js";
import { blank, cellsInSight, paintCells } from "./cells.js";
import { paintOverlay } from "./overlay.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Geometry} geometry
 * @param {Layers} layers
 * @param {View} view
 */
export function paintForPrint(canvas, geometry, layers, { printport, palette, overlay }) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // The walls, and the way if it is shown; no colours of sets, no trail, no hint.
  const bare = new Uint8Array(layers.floors.length);
  const trails = layers.trails.map((ink) => (ink === palette.way ? ink : 0));
  const clean = { floors: bare, dots: bare, trails, walls: layers.walls };
  const picture = {
    geometry,
    layers: clean,
    viewport: printport,
    inks: new Inks(palette, "light"),
  };
  blank(context, picture);
  for (const _ of paintCells(context, picture, cellsInSight(geometry, printport), true));
  context.resetTransform();
  const marks = overlay.marks.filter((mark) => mark.kind === "pin" && /[SE]/.test(mark.text));
  paintOverlay(context, picture, { marks, numbered: false }, [], 3);
}
