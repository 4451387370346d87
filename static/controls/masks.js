// The maze's outline: a ready-made one, a word or a picture. The browser turns a picture into
// pixels, and Python finds its silhouette.

import { all, create, one, resized, setText, twinOf } from "../dom.js";

const LONGEST_SIDE = 500;

const word = one("#word", HTMLInputElement);
const others = one("#outline", HTMLSelectElement);
const picture = one("#picture", HTMLInputElement);
const uses = all("#picture-uses button", HTMLElement);

let isWordNew = false;

/**
 * @param {Send} send
 * @param {Partial<View>} view
 */
export function forwardMasks(send, view) {
  /** @param {CanvasRenderingContext2D} context */
  const sendPixels = (context) => {
    const { data, width } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    send({ type: "silhouette", payload: new Uint8Array(data.buffer), width });
  };

  const sendWord = () => send({ type: "word", text: word.value, picture: view.form?.picture });
  for (const button of uses) {
    const name = button.dataset.name ?? "";
    button.addEventListener("click", () => {
      // What is typed and not yet used is meant too, unless another mask was chosen since.
      const text = isWordNew || !view.form?.mask ? word.value.trim() : view.form.word;
      send(text ? { type: "word", text, picture: name } : { type: "picture", name });
    });
  }
  forwardNaming(send);
  word.addEventListener("input", () => {
    isWordNew = true;
  });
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

/**
 * The dialog that offers a name the same three ways.
 * @param {Send} send
 */
function forwardNaming(send) {
  const form = one("#naming form", HTMLFormElement);
  const name = one("#your-name", HTMLInputElement);
  name.autofocus = true; // In the HTML, that is an error in a frame from another site.
  form.append(twinOf(one("#picture-uses")));
  for (const button of all("#naming form button", HTMLButtonElement)) {
    button.type = "submit";
    button.append(create("small", {}, button.title));
    // Enter clicks the first. A sandboxed frame would never let the form be submitted.
    button.addEventListener("click", (event) => {
      event.preventDefault();
      if (!form.reportValidity()) return;
      one("#naming", HTMLDialogElement).close();
      word.value = name.value;
      send({ type: "word", text: word.value, picture: button.dataset.name });
    });
  }
}

/** @param {View} view */
export function showMasks({ form: { mask, whyNoMask, outlines, picture } }) {
  isWordNew = false;
  for (const button of uses)
    button.ariaPressed = String(Boolean(mask) && button.dataset.name === picture);
  one("#masks", HTMLFieldSetElement).disabled = Boolean(whyNoMask);
  setText(one("#masks-note"), whyNoMask && `– ${whyNoMask}`);
  for (const button of all("[data-send=mask]", HTMLElement)) {
    button.setAttribute("aria-pressed", String(button.dataset.name === mask));
  }
  for (const menu of [others, ...all(".section .outlines", HTMLSelectElement)]) {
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
