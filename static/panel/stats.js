// The figures in the Stats tab.

import { create, mirrorList, one, setText } from "../dom.js";

/** @param {View} view */
export function showFigures({ figures }) {
  const makeRow = () => create("div", {}, create("dt"), create("dd"));
  mirrorList(one("#figures"), figures, makeRow, (row, [name, value]) => {
    setText(row.children[0], name);
    setText(row.children[1], value);
  });
}
