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
export function showComparison({ comparison }) {
  const newRow = () => {
    const name = create("th", { scope: "row" }, create("button", { className: "quiet small" }));
    name.firstElementChild?.setAttribute("data-starts-run", "");
    return create("tr", {}, name, create("td"), create("td"), create("td"));
  };
  mirrorList(
    table,
    comparison,
    newRow,
    (row, { name, label, explored, moves, verdict, isChosen }) => {
      row.dataset.name = name;
      row.classList.toggle("chosen", isChosen);
      row.querySelectorAll("button, td").forEach((cell, index) => {
        setText(cell, [label, explored, moves, verdict][index]);
      });
    },
  );
}
