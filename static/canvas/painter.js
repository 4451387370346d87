// Keeps the canvas up to date with as little painting as it can.
//
// The maze lives on a sheet off screen. A few changed cells are painted over on it, which is quick
// but leaves slightly rough edges. So whenever things stand still, a fresh sheet is painted in
// slices and takes its place: a still picture never depends on how it was reached.

import { blankCanvas } from "../dom.js";
import { paintCells } from "./cells.js";
import { paintOriginal } from "./original.js";
import { paintOverlay } from "./overlay.js";
import { changedCells } from "./picture.js";
import { blank, paintSheet } from "./sheet.js";

/** @import { Picture } from "./picture.js" */

/**
 * @typedef {object} Sheet
 * @property {CanvasRenderingContext2D} context
 * @property {Picture} picture
 * @property {number[]} cells Those in sight.
 * @property {boolean} isRough
 */

const SLICE_MILLISECONDS = 16;
const STEPS_PUT_OFF = 32;
const MOST_PAINTED_OVER = 12_000; // Painting over is not done in slices.
const FEW_CELLS = 1000; // Painting these afresh is as quick as working out what changed.

export class Painter {
  #screen;
  #onDone;
  /** @type {Sheet | null} */
  #shown = null;
  /** @type {{context: CanvasRenderingContext2D, picture: Picture, steps: Generator<void, number[]>} | null} */
  #underWay = null;
  /** @type {CanvasRenderingContext2D | null} */
  #spare = null;
  /** @type {{picture: Picture, overlay: Overlay, isMoving: boolean} | null} */
  #wanted = null;
  // Unlike a timer, a message is not held back in a hidden tab.
  #later = new MessageChannel();
  #isScheduled = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onDone
   */
  constructor(canvas, onDone) {
    this.#screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#onDone = onDone;
    this.#later.port1.onmessage = () => {
      this.#isScheduled = false;
      this.#refresh();
      this.#onDone();
    };
  }

  get isPainting() {
    return this.#underWay !== null;
  }

  /**
   * @param {Picture} picture
   * @param {Overlay} overlay
   * @param {boolean} isMoving Whether another picture will follow at once.
   */
  show(picture, overlay, isMoving) {
    this.#wanted = { picture, overlay, isMoving };
    this.#refresh();
  }

  #refresh() {
    if (!this.#wanted) return;
    const { picture, overlay, isMoving } = this.#wanted;
    this.#paintOver(picture);

    const shown = this.#shown;
    const isGood = shown && isSame(shown.picture, picture) && (isMoving || !shown.isRough);
    const coming = this.#underWay?.picture;
    const willDo = coming && (isMoving ? isFramedAlike : isSame)(coming, picture);
    if (isGood) this.#dropSheetUnderWay();
    else if (!willDo) this.#beginSheet(picture);
    if (this.#underWay) this.#paintSlice();
    this.#compose(picture, overlay);
  }

  /** @param {Picture} picture */
  #paintOver(picture) {
    const sheet = this.#shown;
    if (!sheet || sheet.cells.length <= FEW_CELLS) return;
    if (picture.geometry.tunnels.length > 0) return; // A tunnel reaches into the next cell.
    if (isSame(sheet.picture, picture) || !isFramedAlike(sheet.picture, picture)) return;
    const most = Math.min(sheet.cells.length / 2, MOST_PAINTED_OVER);
    const cells = changedCells(sheet.picture, picture, sheet.cells, most);
    if (!cells) return;
    for (const _ of paintCells(sheet.context, picture, cells, false));
    Object.assign(sheet, { picture, isRough: true });
  }

  /** @param {Picture} picture */
  #beginSheet(picture) {
    this.#dropSheetUnderWay();
    const context = this.#spare ?? blankCanvas(1, 1);
    this.#spare = null;
    this.#underWay = { context, picture, steps: paintSheet(context, picture) };
  }

  #dropSheetUnderWay() {
    this.#spare = this.#underWay?.context ?? this.#spare;
    this.#underWay = null;
  }

  #paintSlice() {
    if (!this.#underWay) return;
    const { context, picture, steps } = this.#underWay;
    const deadline = performance.now() + SLICE_MILLISECONDS;
    let step = steps.next();
    for (let count = 1; !step.done; count++) {
      // Browsers put drawing off. Reading a pixel makes it happen now, where it can be timed.
      if (count % STEPS_PUT_OFF === 0) context.getImageData(0, 0, 1, 1);
      if (performance.now() > deadline) return this.#schedule();
      step = steps.next();
    }
    this.#spare = this.#shown?.context ?? null;
    this.#shown = { context, picture, cells: step.value, isRough: false };
    this.#underWay = null;
  }

  #schedule() {
    if (!this.#isScheduled) this.#later.port2.postMessage(null);
    this.#isScheduled = true;
  }

  /**
   * @param {Picture} picture
   * @param {Overlay} overlay
   */
  #compose(picture, overlay) {
    const sheet = this.#shown;
    if (sheet?.picture.geometry !== picture.geometry) return;
    // While a fresh sheet is on its way, the old one is moved and stretched to stand in for it.
    const [was, now] = [sheet.picture.framing, picture.framing];
    const stretch = now.scale / was.scale;
    const { width, height } = this.#screen.canvas;
    const isCovered = was === now && width === now.pixels[0] && height === now.pixels[1];
    if (!isCovered) blank(this.#screen, picture);
    this.#screen.setTransform(
      stretch,
      0,
      0,
      stretch,
      now.x - was.x * stretch,
      now.y - was.y * stretch,
    );
    this.#screen.drawImage(sheet.context.canvas, 0, 0);
    this.#screen.resetTransform();
    if (picture.reading) paintOriginal(this.#screen, now, picture.reading);
    paintOverlay(this.#screen, picture, overlay, was === now ? sheet.cells : [], devicePixelRatio);
  }
}

/** @type {(a: Picture, b: Picture) => boolean} */
const isFramedAlike = (a, b) =>
  a.geometry === b.geometry &&
  a.framing === b.framing &&
  a.inks === b.inks &&
  a.doorways === b.doorways;

/** @type {(a: Picture, b: Picture) => boolean} */
const isSame = (a, b) => isFramedAlike(a, b) && a.layers === b.layers;
