// Ctrl+Z. In a field it is the browser's own undo, and anywhere else it is Python's.

import { isForField } from "./keys.js";

/** @param {Send} send */
export function forwardUndo(send) {
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isForField(event.target)) return;
    if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
    // The browser would undo or redo the typing in whichever field was last edited.
    event.preventDefault();
    const isUndo = key === "z" && !event.shiftKey;
    if (isUndo && !document.querySelector("dialog[open]")) send({ type: "undo" });
  });
  // It would do the same from its Edit menu, or once the field in focus has nothing left to undo.
  document.addEventListener("beforeinput", (event) => {
    const isElsewhere = event.target !== document.activeElement;
    if (event.inputType.startsWith("history") && isElsewhere) event.preventDefault();
  });
}
