// The timeline's buttons, sliders and keys.

import { all, one, setText } from "../dom.js";
import { forwardShortcuts } from "./keys.js";

const slider = one("#step", HTMLInputElement);
const number = one("#step-number");
const speed = one("#speed", HTMLInputElement);
const animate = one("#animate", HTMLInputElement);
const toggle = one("#toggle");
const bar = one(".transport");
const caption = one("#caption");

/** @type {PageEvent} */
const FIRST = { type: "seek", step: 0 };
/** @type {PageEvent} */
const BACK = { type: "step", steps: -1 };
/** @type {PageEvent} */
const FORWARD = { type: "step", steps: 1 };

/** @type {Record<string, PageEvent>} */
const SHORTCUTS = {
  " ": { type: "toggle" },
  k: { type: "toggle" },
  ",": BACK,
  ".": FORWARD,
  ArrowLeft: BACK,
  ArrowRight: FORWARD,
  Home: FIRST,
  End: { type: "skip" },
};

const PAUSE = ["Pause", "#icon-pause"];
const RESUME = ["Resume", "#icon-play"];
const REPLAY = ["Replay", "#icon-replay"];

let isSliding = false;

/**
 * @param {Send} send
 * @returns {() => PageEvent[]} The present preferences.
 */
export function forwardTransport(send) {
  /** @returns {PageEvent} */
  const speedEvent = () => ({ type: "speed", speed: speed.valueAsNumber });
  /** @returns {PageEvent} */
  const animateEvent = () => ({ type: "animate", on: animate.checked });
  animate.checked = !matchMedia("(prefers-reduced-motion: reduce)").matches;

  one("#first").addEventListener("click", () => send(FIRST));
  one("#back").addEventListener("click", () => send(BACK));
  one("#forward").addEventListener("click", () => send(FORWARD));
  speed.addEventListener("input", () => send(speedEvent()));
  animate.addEventListener("change", () => send(animateEvent()));
  slider.addEventListener("input", () => send({ type: "seek", step: slider.valueAsNumber }));
  slider.addEventListener("pointerdown", () => {
    isSliding = true;
  });
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, () => {
      isSliding = false;
    });
  }

  forwardShortcuts(SHORTCUTS, send);
  return () => [speedEvent(), animateEvent()];
}

/** @param {View} view */
export function showTransport({ transport: { step, length, isPlaying, whyNot, caption: text } }) {
  if (slider.max !== String(length)) slider.max = String(length);
  if (!isSliding) slider.value = String(step);
  slider.setAttribute("aria-valuetext", `Step ${step} of ${length}`);
  setText(number, whyNot ? "" : `${step} / ${length}`);

  const [label, icon] = isPlaying ? PAUSE : step === length ? REPLAY : RESUME;
  if (toggle.getAttribute("aria-label") !== label || toggle.title === "") {
    toggle.setAttribute("aria-label", label);
    toggle.title = `${label} (Space)`;
    one("#toggle use", SVGUseElement).setAttribute("href", icon);
  }
  for (const control of [slider, ...all(".transport .keys button", HTMLButtonElement)]) {
    control.disabled = Boolean(whyNot);
  }
  if (bar.title !== whyNot) bar.title = whyNot;

  // Screen readers hear single steps, not every frame.
  caption.setAttribute("aria-live", isPlaying ? "off" : "polite");
  setText(caption, text);
}
