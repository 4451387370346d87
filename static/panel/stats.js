// The figures in the Stats tab.

import { mirrorEntries, one } from "../dom.js";

/** @param {View} view */
export function showFigures({ figures }) {
  mirrorEntries(one("#figures"), figures);
}
