// The zoom buttons and keys. They are there only for a maze whose cells are small.

import { one, setText } from "../dom.js";
import { forwardShortcuts } from "./keys.js";

const FACTOR = 1.6;

/** @param {Send} send */
export function forwardZoom(send) {
  /** @type {PageEvent[]} */
  const [closer, farther] = [FACTOR, 1 / FACTOR].map((factor) => ({ type: "zoom", factor }));
  one("#zoom-in").addEventListener("click", () => send(closer));
  one("#zoom-out").addEventListener("click", () => send(farther));
  forwardShortcuts({ "+": closer, "=": closer, "-": farther, 0: { type: "fit" } }, send);
}

/** @param {View} view */
export function showZoom({ zoom }) {
  one("#zoom").hidden = !zoom.isOffered;
  document.body.classList.toggle("with-zoom", zoom.isOffered);
  setText(one("#pointed"), zoom.pointed);
  // Not `disabled`, which would drop the keyboard's focus at the end of the range.
  one("#zoom-in").ariaDisabled = String(!zoom.canGoIn);
  for (const id of ["#zoom-out", "#fit"]) one(id).ariaDisabled = String(!zoom.canGoOut);
}
