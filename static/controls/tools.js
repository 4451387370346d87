// The bar that takes the timeline's place while playing, painting or measuring.

import { all, one } from "../dom.js";
import { forwardShortcuts } from "./keys.js";

const bar = one(".toolbar");
const runOn = one("#run-on", HTMLInputElement);

/**
 * @param {Send} send
 * @returns {() => PageEvent} The present preference.
 */
export function forwardTools(send) {
  const preference = () => ({ type: "run-on", on: runOn.checked });
  runOn.addEventListener("change", () => send(preference()));
  forwardShortcuts({ Escape: { type: "done" }, h: { type: "hint" } }, send);
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
    const isUndo = key === "z" && (ctrlKey || metaKey) && !(target instanceof HTMLInputElement);
    if (isUndo && document.body.dataset.tool === "paint") send({ type: "undo" });
  });
  return preference;
}

/** @param {View} view */
export function showTool({ tool: { name, canUndo } }) {
  const isNew = document.body.dataset.tool !== name;
  const isUsual = name === "ends";
  // The focus must not be left on something that is about to be hidden.
  if (isNew && (!isUsual || bar.contains(document.activeElement))) one("#maze").focus();
  document.body.dataset.tool = name;
  bar.hidden = isUsual;
  one(".transport").hidden = !isUsual;
  for (const control of all(".toolbar [data-tool]", HTMLElement)) {
    control.hidden = control.dataset.tool !== name;
  }
  one("#undo").ariaDisabled = String(!canUndo);
}
