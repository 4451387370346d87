// Percolation's own controls: the switch for backwash, and the experiment's form.

import { one } from "../dom.js";

const backwash = one("#backwash", HTMLInputElement);
const toggle = one("#experiment-toggle");

/** @param {Send} send */
export function forwardPercolation(send) {
  backwash.addEventListener("change", () => send({ type: "backwash", on: backwash.checked }));
  toggle.addEventListener("click", () => {
    send({ type: "show-experiment", on: toggle.ariaPressed !== "true" });
  });
  one("#experiment button").addEventListener("click", (event) => {
    event.preventDefault();
    const [sizes, trials] = ["#sizes", "#trials"].map((id) => one(id, HTMLInputElement).value);
    send({ type: "experiment", sizes, trials });
  });
}

/** @param {View} view */
export function showPercolation({ percolation }) {
  backwash.checked = Boolean(percolation?.showsBackwash);
  toggle.ariaPressed = String(Boolean(percolation?.showsExperiment));
}
