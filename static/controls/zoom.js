// The zoom buttons and keys. They are there only for a maze whose cells are small.

import { one } from "../dom.js";
import { forwardShortcuts } from "./keys.js";

const IN = { type: "zoom", factor: 1.6 };
const OUT = { type: "zoom", factor: 1 / 1.6 };

const buttons = one("#zoom");

export const canZoom = () => !buttons.hidden;

/** @param {Send} send */
export function forwardZoom(send) {
  one("#zoom-in").addEventListener("click", () => send(IN));
  one("#zoom-out").addEventListener("click", () => send(OUT));
  forwardShortcuts({ "+": IN, "=": IN, "-": OUT, 0: { type: "fit" } }, send);
}

/** @param {View} view */
export function showZoom({ zoom: { now, closest } }) {
  buttons.hidden = closest === 1;
  // Not `disabled`, which would drop the keyboard's focus at the end of the range.
  one("#zoom-in").ariaDisabled = String(now >= closest);
  for (const id of ["#zoom-out", "#fit"]) one(id).ariaDisabled = String(now === 1);
}
