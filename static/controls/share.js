// The Share box. It copies inside the click itself, because Safari allows nothing later.

import { all, one, setText } from "../dom.js";
import { addressOf } from "./address.js";

const button = one("#share");
const box = one("#sharing", HTMLDialogElement);
const field = one("#link", HTMLInputElement);
const note = one("#copy-note");
const asItLooks = one("#as-it-looks", HTMLInputElement);

let link = "";
let copied = "";
let refused = "";

/**
 * @param {Send} send
 * @param {View} view
 */
export function forwardSharing(send, view) {
  const copy = async () => {
    showSharing(view);
    if (!link) return;
    const attempt = link;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      refused = attempt;
      return showSharing(view);
    }
    copied = attempt;
    showSharing(view);
    send({ type: "copied", link: copied });
  };

  button.addEventListener("click", () => {
    if (box.open) return box.close();
    box.show();
    // What is copied is this moment, so the run stops at it.
    if (view.transport?.isPlaying) send({ type: "seek", step: view.transport.step });
    copy();
  });
  one("#copy").addEventListener("click", copy);
  for (const choice of all("#sharing [type=radio]", HTMLElement)) {
    choice.addEventListener("change", copy);
  }
  one("#share-file").addEventListener("click", () => {
    box.close();
    send({ type: "export", kind: "json", choices: {} });
  });

  box.addEventListener("keydown", ({ key }) => key === "Escape" && box.close());
  box.addEventListener("close", () => {
    copied = refused = "";
  });
  document.addEventListener("click", ({ target }) => {
    const isBeside = target instanceof Node && !box.contains(target) && !button.contains(target);
    if (isBeside) box.close();
  });
}

/** @param {Partial<View>} view */
export function showSharing({ mazeLink, lookLink }) {
  if (!box.open) return;
  // Until Python has answered, the address bar has the link.
  const maze = mazeLink ?? location.hash.slice(1);
  link = maze && maze + (asItLooks.checked ? (lookLink ?? "") : "");
  one("#with-link").hidden = mazeLink === "";
  one("#without-link").hidden = mazeLink !== "";
  if (field.value !== addressOf(link)) field.value = addressOf(link);
  const apology = link === refused ? "The browser would not copy it. Copy it from the field." : "";
  setText(note, link && (link === copied ? "Copied." : apology));
}
