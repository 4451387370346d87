// The table of solvers.

import { create, mirrorList, one, setText } from "../dom.js";

const table = one("#comparison");

/** @param {Send} send */
export function forwardComparison(send) {
  table.addEventListener("click", ({ target }) => {
    const name = target instanceof Element && target.closest("tr")?.dataset.name;
    if (name) send({ type: "watch", name });
  });
}

/** @param {View} view */
export function showComparison({ comparison: { rows, chosen } }) {
  const makeRow = () => {
    const name = create("th", { scope: "row" }, create("button", { className: "quiet small" }));
    return create("tr", {}, name, create("td"), create("td"), create("td"));
  };
  mirrorList(table, rows, makeRow, (row, { name, label, explored, length, verdict }) => {
    row.dataset.name = name;
    row.classList.toggle("chosen", name === chosen);
    row.querySelectorAll("button, td").forEach((cell, index) => {
      setText(cell, [label, explored, length, verdict][index]);
    });
  });
}
