// The chart of pointer hops: a line for each variant, drawn as far as the run has come.

import { create, createSvg, mirrorList, one, setText } from "../dom.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [72, 334, 8, 152];

const svg = one("#chart", SVGSVGElement);
const scales = createSvg("g");
const lines = createSvg("g", { "clip-path": "url(#so-far)" });
const soFar = createSvg("rect", { x: LEFT - 2, height: BOTTOM + 4 });
svg.append(createSvg("clipPath", { id: "so-far" }, soFar), scales, lines);

/** @param {number} height */
const yOf = (height) => BOTTOM - height * (BOTTOM - TOP);

/** @param {Standing} standing */
const styleOf = ({ union, compress, isChosen }) =>
  `by-${union} ${compress !== "off" ? "" : "uncompressed"} ${isChosen ? "chosen" : ""}`;

/** @param {View} view */
export function showChart(view) {
  const { chart } = view;
  one("#race").hidden = !chart;
  if (!chart) return;
  setText(one("#chart-title"), chart.title);
  scales.replaceChildren(
    ...chart.ticks.flatMap(([height, label]) => [
      createSvg("path", { d: `M${LEFT} ${yOf(height)}H${RIGHT}`, class: "rule" }),
      createSvg("text", { x: LEFT - 6, y: yOf(height) }, label),
    ]),
    ...chart.wallTicks.flatMap(([share, label]) => {
      const x = LEFT + share * (RIGHT - LEFT);
      const text = createSvg(
        "text",
        { x, y: BOTTOM + 14, class: share < 1 ? "centred" : "" },
        label,
      );
      return [createSvg("path", { d: `M${x} ${BOTTOM}v5`, class: "rule" }), text];
    }),
    createSvg("text", { x: (LEFT + RIGHT) / 2, y: BOTTOM + 30, class: "centred" }, chart.across),
  );
  lines.replaceChildren(
    ...chart.lines.map((line) => {
      const points = line.map(([x, height]) => [LEFT + x * (RIGHT - LEFT), yOf(height)]);
      return createSvg("polyline", { points: points.join(" ") });
    }),
  );
  showStandings(view);
}

/** @param {View} view */
export function showStandings({ standings }) {
  if (!standings) return;
  soFar.setAttribute("width", String(4 + standings.progress * (RIGHT - LEFT)));
  const newRow = () => create("li", {}, create("span"), create("b"));
  mirrorList(one("#standings"), standings.rows, newRow, (row, standing, index) => {
    row.className = styleOf(standing);
    lines.children[index]?.setAttribute("class", row.className);
    setText(row.children[0], standing.name);
    setText(row.children[1], standing.hops);
  });
}
