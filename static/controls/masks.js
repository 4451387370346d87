// The maze's outline: a ready-made one, a word or a picture. The browser turns a picture into
// pixels, and Python finds its silhouette.

import { all, create, one, resized, setText } from "../dom.js";

const LONGEST_SIDE = 500;

const word = one("#word", HTMLInputElement);
const others = one("#outline", HTMLSelectElement);
const picture = one("#picture", HTMLInputElement);

/** @param {Send} send */
export function forwardMasks(send) {
  /** @param {CanvasRenderingContext2D} context */
  const sendPixels = (context) => {
    const { data, width } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    send({ type: "silhouette", payload: new Uint8Array(data.buffer), width });
  };

  const sendWord = () => send({ type: "word", text: word.value });
  one("#use-word").addEventListener("click", sendWord);
  word.addEventListener("keydown", ({ key }) => key === "Enter" && sendWord());
  others.addEventListener("change", () => send({ type: "mask", name: others.value }));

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
export function showMasks({ form: { mask, whyNoMask, outlines } }) {
  one("#masks", HTMLFieldSetElement).disabled = Boolean(whyNoMask);
  setText(one("#masks-note"), whyNoMask && `– ${whyNoMask}`);
  for (const button of all("[data-send=mask]", HTMLElement)) {
    button.setAttribute("aria-pressed", String(button.dataset.name === mask));
  }
  for (const menu of [others, ...all(".section select:last-of-type", HTMLSelectElement)]) {
    if (menu.length > 1) continue;
    const names = [...outlines].sort();
    menu.append(
      ...names.map((value) => create("option", { value }, value[0].toUpperCase() + value.slice(1))),
    );
    menu.value = menu.dataset.before ?? "";
  }
  others.value = outlines.includes(mask) ? mask : "";
}

/** @param {File} file */
async function drawPicture(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const shrink = LONGEST_SIDE / Math.max(image.width, image.height);
  return resized(image, Math.ceil(image.width * shrink), Math.ceil(image.height * shrink));
}
