// The Inside tab: counts, the parent array, pseudocode and the choice of variant.

import { all, create, mirrorList, one, setText } from "../dom.js";
import { drawTrees } from "./trees.js";

/** @import { Inks } from "../inks.js" */

const union = one("#union", HTMLSelectElement);
const compress = one("#compress", HTMLInputElement);
const parts = one("#forest-parts");

/** @param {Send} send */
export function forwardInside(send) {
  const sendVariant = () =>
    send({ type: "variant", union: union.value, compress: compress.checked ? "on" : "off" });
  union.addEventListener("change", sendVariant);
  compress.addEventListener("change", sendVariant);

  /** @param {PointerEvent} event */
  const sendPointed = ({ target }) => {
    const cell = /** @type {Element} */ (target).closest("[data-cell]")?.getAttribute("data-cell");
    send({ type: "node", cell: cell ? Number(cell) : null });
  };
  parts.addEventListener("pointermove", sendPointed);
  parts.addEventListener("pointerdown", sendPointed);
  parts.addEventListener("pointerleave", ({ pointerType }) => {
    // A finger always leaves, and what it touched should stay lit.
    if (pointerType !== "touch") send({ type: "node", cell: null });
  });
}

/** @param {View} view */
export function showVariant({ variant }) {
  union.value = variant.union;
  compress.checked = variant.compress === "on";
  one("#rank-note").hidden = variant.union !== "rank";
}

/** @param {View} view */
export function showForestNote({ forestNote }) {
  setText(one("#forest-missing"), forestNote);
  one("#forest-missing").hidden = !forestNote;
  parts.hidden = Boolean(forestNote);
}

/**
 * @param {View} view
 * @param {Inks} inks
 */
export function showForest({ forest, transport }, inks) {
  parts.classList.toggle("stale", !forest);
  if (!forest) return;
  drawTrees(forest, inks, transport.step);
  setText(one("#forest-note"), forest.note);
  all("#counts dd", HTMLElement).forEach((count, index) => {
    setText(count, forest.counts[index]);
  });

  const array = one("#array");
  array.style.setProperty("--across", String(forest.arrayWidth));
  const makeEntry = () => create("div", {}, create("dt"), create("dd"));
  mirrorList(array, forest.array, makeEntry, (entry, [cell, parent, light]) => {
    entry.dataset.cell = String(cell);
    entry.className = `${light} ${cell === parent ? "root" : ""}`;
    setText(entry.children[0], String(cell));
    setText(entry.children[1], String(parent));
  });
}

/** @param {View} view */
export function showCode({ code }) {
  const { lines, current } = code ?? { lines: [], current: null };
  mirrorList(
    one("#code"),
    lines,
    () => create("li"),
    (line, text, index) => {
      setText(line, text);
      line.ariaCurrent = index === current ? "step" : null;
    },
  );
}
