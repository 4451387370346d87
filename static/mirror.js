import { showExports } from "./controls/export.js";
import { showForm } from "./controls/form.js";
import { showMasks } from "./controls/masks.js";
import { showTool } from "./controls/tools.js";
import { showTransport } from "./controls/transport.js";
import { showLegend, showProblem, showSolved, showStatus } from "./controls/words.js";
import { showZoom } from "./controls/zoom.js";
import { showChart, showStandings } from "./panel/chart.js";
import { showComparison } from "./panel/compare.js";
import { showCode, showForest, showForestNote, showVariant } from "./panel/inside.js";
import { showFigures } from "./panel/stats.js";
import { showPanel } from "./panel/tabs.js";

/** @import { Inks } from "./inks.js" */

/**
 * @type {Partial<Record<keyof View, (view: View, inks: Inks) => void>>}
 */
const MIRRORS = {
  menus: showForm,
  form: (view) => {
    showForm(view);
    showMasks(view);
  },
  zoom: showZoom,
  tool: showTool,
  figures: showFigures,
  status: showStatus,
  problem: showProblem,
  transport: showTransport,
  legend: showLegend,
  solved: showSolved,
  panel: showPanel,
  variant: showVariant,
  forest: showForest,
  forestNote: showForestNote,
  code: showCode,
  chart: showChart,
  standings: showStandings,
  comparison: showComparison,
  viewport: showExports,
};

/**
 * @param {View} view
 * @param {Partial<View>} changes Only these parts are shown again.
 * @param {Inks} inks
 */
export function mirror(view, changes, inks) {
  for (const [part, show] of Object.entries(MIRRORS)) {
    if (part in changes) show(view, inks);
  }
}
