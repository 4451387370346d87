// For printing, the canvas is painted at once, whole, and in its light colours.

import { Inks } from "../inks.js";
import { paintOverlay } from "./overlay.js";
import { paintSheet } from "./sheet.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./geometry.js").Geometry} geometry
 * @param {AllLayers} layers
 * @param {View} view
 */
export function paintForPrint(canvas, geometry, layers, { sheet, doorways, palette }) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const bare = new Uint8Array(layers.floors.length);
  const picture = {
    geometry,
    layers: { floors: bare, dots: bare, trails: layers.sheetTrails, walls: layers.sheetWalls },
    doorways,
    framing: sheet.framing,
    inks: new Inks(palette, "light"),
  };
  for (const _ of paintSheet(context, picture));
  context.resetTransform();
  paintOverlay(context, picture, sheet.overlay, [], 1);
}
