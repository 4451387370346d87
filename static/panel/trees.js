// Draws the forest where Python has laid it out. In a single step, nodes glide to their new places.

import { createSvg, one } from "../dom.js";

/** @import { Inks } from "../inks.js" */

const GLIDE_MILLISECONDS = 450;
const NODE_HEIGHT = 21;

const svg = one("#forest", SVGSVGElement);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<number, Point>} */
let drawnAt = new Map();
let last = { step: 0, time: 0 };
let frame = 0;

/**
 * @param {Forest} forest
 * @param {Inks} inks
 * @param {number} step
 */
export function drawTrees(forest, inks, step) {
  const began = performance.now();
  const isUnhurried = Math.abs(step - last.step) === 1 && began - last.time > GLIDE_MILLISECONDS;
  const from = isUnhurried && !reducedMotion.matches ? drawnAt : null;
  last = { step, time: began };
  cancelAnimationFrame(frame);

  const glide = () => {
    const left = from ? Math.max(0, 1 - (performance.now() - began) / GLIDE_MILLISECONDS) ** 2 : 0;
    drawnAt = new Map();
    for (const { cell, at } of forest.nodes) {
      const [x, y] = from?.get(cell) ?? at;
      drawnAt.set(cell, [at[0] + (x - at[0]) * left, at[1] + (y - at[1]) * left]);
    }
    draw(forest, inks);
    svg.ariaBusy = String(left > 0);
    if (left > 0) frame = requestAnimationFrame(glide);
  };
  glide();
}

/**
 * @param {Forest} forest
 * @param {Inks} inks
 */
function draw({ size, nodes, nodeWidth, stubs }, inks) {
  const place = (/** @type {number} */ cell) => drawnAt.get(cell) ?? [0, 0];
  /** @type {Record<string, string>} */
  const lines = { plain: "", folded: "" };
  /** @type {(style: string, path: string) => void} */
  const addLine = (style, path) => {
    lines[style] = (lines[style] ?? "") + path;
  };
  const shapes = [];

  for (const [under, x, y, count] of stubs) {
    addLine("folded", pointer([x, y + 4], place(under), false));
    shapes.push(createSvg("text", { x, y, class: "aside-text" }, `+${count}`));
  }
  for (const node of nodes) {
    const [x, y] = place(node.cell);
    if (node.pointers > 0) {
      const style = node.pointerLight || "plain";
      const path = pointer([x, y], place(node.above), style !== "plain");
      addLine(node.pointers > 1 ? `${style} folded` : style, path);
    }
    if (node.pointers > 1) {
      const at = { x: x + 8, y: y - 18, class: "aside-text skipped" };
      shapes.push(createSvg("text", at, `${node.pointers} hops`));
    }
    if (node.oldParent !== null && drawnAt.has(node.oldParent)) {
      const [toX, toY] = place(node.oldParent);
      const dip = Math.max(y, toY) + 46;
      addLine("old", `M${x} ${y + 10}C${x} ${dip} ${toX} ${dip} ${toX} ${toY + 12}m-3 6l3-6l3 6`);
    }
    shapes.push(nodeShape(node, [x, y], nodeWidth, inks));
  }

  svg.setAttribute("viewBox", `0 0 ${size[0]} ${size[1] + 10}`);
  const paths = Object.entries(lines).map(([style, d]) => createSvg("path", { d, class: style }));
  svg.replaceChildren(...paths, ...shapes);
}

/**
 * @param {ForestNode} node
 * @param {Point} at
 * @param {number} width
 * @param {Inks} inks
 */
function nodeShape({ cell, ink, light, weight }, [x, y], width, inks) {
  const box = { x: x - width / 2, y: y - NODE_HEIGHT / 2, width, height: NODE_HEIGHT };
  return createSvg(
    "g",
    { class: `node ${light} ${weight ? "root" : ""}`, "data-cell": cell },
    createSvg("rect", { ...box, rx: weight ? 5 : NODE_HEIGHT / 2, fill: inks.colours[ink] }),
    createSvg("text", { x, y }, String(cell)),
    weight && createSvg("text", { x, y: y - 18, class: "aside-text" }, weight),
  );
}

/**
 * From the top of a child to the bottom of its parent.
 * @param {Point} child
 * @param {Point} parent
 * @param {boolean} hasHead
 */
function pointer([x1, childY], [parentX, parentY], hasHead) {
  const [y1, y2] = [childY - NODE_HEIGHT / 2, parentY + NODE_HEIGHT / 2];
  const x2 = parentX + Math.max(-7, Math.min(7, (x1 - parentX) / 10));
  const back = Math.atan2(y1 - y2, x1 - x2);
  const barb = (/** @type {number} */ angle) =>
    `${x2 + 6 * Math.cos(angle)} ${y2 + 6 * Math.sin(angle)}`;
  const head = hasHead ? `M${barb(back - 0.5)}L${x2} ${y2}L${barb(back + 0.5)}` : "";
  return `M${x1} ${y1}L${x2} ${y2}${head}`;
}
