// Which view is on show, and the ways of teaching with it. The views share the forest and its code.

import { all, one } from "../dom.js";
import { isForControl } from "./keys.js";

const SHARED = ["forests", "variant", "code", "teach", "cards"];

const practice = one("#practice");

/** @param {Send} send */
export function forwardViews(send) {
  practice.addEventListener("click", () =>
    send({ type: "practice", on: practice.ariaPressed !== "true" }),
  );
  one("#present").addEventListener("click", () => send({ type: "present", on: true }));
  one("#leave-presenting").addEventListener("click", () => send({ type: "present", on: false }));
  // On a phone, the button is far below the forest that it asks about.
  practice.addEventListener("click", () => one("#forests").scrollIntoView({ block: "nearest" }));
  // A clicker's two buttons are these keys. At other times they scroll the page.
  document.addEventListener("keydown", (event) => {
    const steps = { PageUp: -1, PageDown: 1 }[event.key];
    const isOurs = document.body.classList.contains("presenting") && !isForControl(event);
    if (!steps || !isOurs) return;
    event.preventDefault();
    send({ type: "step", steps });
  });
}

/** @param {View} view */
export function showMode({ mode }) {
  document.body.dataset.view = mode.view;
  document.body.classList.toggle("presenting", mode.isPresenting);
  practice.setAttribute("aria-pressed", String(mode.isPractising));
  for (const button of all("[data-send=view]", HTMLElement)) {
    button.setAttribute("aria-current", button.dataset.name === mode.view ? "page" : "false");
  }
  for (const name of SHARED) {
    const isInSandbox = (/** @type {Element} */ each) => Boolean(each.closest("[data-in=sandbox]"));
    const holders = all(`[data-holds~=${name}]`, HTMLElement);
    const holder = holders.find((each) => isInSandbox(each) === (mode.view === "sandbox"));
    if (!holder?.contains(one(`#${name}`))) holder?.append(one(`#${name}`));
  }
}
