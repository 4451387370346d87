// Masks. The browser turns a word or a picture into pixels; Python finds the silhouette.

import { all, blankCanvas, one, setText } from "../dom.js";

const LONGEST_SIDE = 500;
const LETTER_HEIGHT = 64;

const word = one("#word", HTMLInputElement);
const picture = one("#picture", HTMLInputElement);

/** @param {Send} send */
export function forwardMasks(send) {
  /** @param {CanvasRenderingContext2D} context */
  const sendPixels = (context) => {
    const { data, width } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    send({ type: "silhouette", payload: new Uint8Array(data.buffer), width });
  };

  one("#use-word").addEventListener("click", () => sendPixels(drawWord(word.value)));
  word.addEventListener(
    "keydown",
    ({ key }) => key === "Enter" && sendPixels(drawWord(word.value)),
  );

  one("#pick-picture").addEventListener("click", () => picture.click());
  picture.addEventListener("change", async () => {
    const [file] = picture.files ?? [];
    picture.value = "";
    try {
      if (file) sendPixels(await drawPicture(file));
    } catch {
      send({ type: "refuse", text: `${file.name} is not a picture that this browser can read.` });
    }
  });
}

/** @param {View} view */
export function showMasks({ form: { mask, whyNoMask } }) {
  one("#masks", HTMLFieldSetElement).disabled = Boolean(whyNoMask);
  setText(one("#masks-note"), whyNoMask && `– ${whyNoMask}`);
  for (const button of all("[data-send=mask]", HTMLElement)) {
    button.setAttribute("aria-pressed", String(button.dataset.name === mask));
  }
}

/** @param {string} text */
function drawWord(text) {
  const font = `700 ${LETTER_HEIGHT}px Verdana, "DejaVu Sans", sans-serif`;
  const context = blankCanvas(1, 1);
  context.font = font;
  const width = Math.ceil(context.measureText(text).width) + LETTER_HEIGHT;
  Object.assign(context.canvas, { width, height: 2 * LETTER_HEIGHT });
  context.font = font;
  context.fillText(text, LETTER_HEIGHT / 2, 1.3 * LETTER_HEIGHT);
  return context;
}

/** @param {File} file */
async function drawPicture(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const shrink = LONGEST_SIDE / Math.max(image.width, image.height);
  const context = blankCanvas(Math.ceil(image.width * shrink), Math.ceil(image.height * shrink));
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}
