// Opening, dropping and pasting a maze file. Python tells what kind it is.

import { blankCanvas, one } from "../dom.js";
import { isForField } from "./keys.js";

// One byte over the limit in formats/reading.py: enough for Python to refuse it.
const MOST_BYTES = 32 * 2 ** 20 + 1;

/**
 * The last file opened. A maze that is too big for a link comes back from this after a failure.
 * @type {PageEvent | null}
 */
export let lastOpened = null;

/** @param {Send} send */
export function forwardFiles(send) {
  /** @type {(name: string, content: Blob) => Promise<void>} */
  const open = async (name, content) => {
    try {
      const payload = new Uint8Array(await content.slice(0, MOST_BYTES).arrayBuffer());
      lastOpened = { type: "open", name, payload };
      send(lastOpened);
    } catch {
      send({ type: "refuse", text: `Cannot open ${name}. It is a folder, or cannot be read.` });
    }
  };
  /** @param {DataTransfer | null} given */
  const openGiven = (given) => {
    const [file] = given?.files ?? [];
    const text = given?.getData("text/plain");
    if (file) open(file.name, file);
    else if (text) open("the pasted text", new Blob([text]));
  };

  const input = one("#file", HTMLInputElement);
  one("#open").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) open(file.name, file);
    input.value = "";
  });

  document.addEventListener(
    "paste",
    (event) => isForField(event.target) || openGiven(event.clipboardData),
  );
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(name, (event) => {
      document.body.classList.toggle("dropping", name === "dragover");
      if (isForField(event.target) && !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (name === "drop") openGiven(event.dataTransfer);
    });
  }
}

/**
 * Unpacks a picture that Python has checked.
 * @param {string} name
 * @param {BlobPart} png
 * @returns {Promise<PageEvent>}
 */
export async function decodePicture(name, png) {
  try {
    const image = await createImageBitmap(new Blob([png], { type: "image/png" }));
    const { width, height } = image;
    const context = blankCanvas(width, height);
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const payload = new Uint8Array(width * height);
    for (let i = 0; i < payload.length; i++) {
      payload[i] = 0.299 * data[4 * i] + 0.587 * data[4 * i + 1] + 0.114 * data[4 * i + 2] + 0.5;
    }
    return { type: "pixels", name, payload, width };
  } catch {
    return { type: "refuse", text: `Cannot open ${name}. The browser cannot decode the picture.` };
  }
}
