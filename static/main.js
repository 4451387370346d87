// Wires the page together: events go to Python, and its replies go to the painter and the controls.

import { forwardInput, forwardSize } from "./canvas/input.js";
import { Painter } from "./canvas/painter.js";
import { paintForPrint } from "./canvas/print.js";
import { copyLink, forwardAddress, showLink } from "./controls/address.js";
import { wireDialogs } from "./controls/dialogs.js";
import { forwardExports, saveFile } from "./controls/export.js";
import { forwardForm } from "./controls/form.js";
import { freeSpaceBarAfterClicks } from "./controls/keys.js";
import { forwardMasks } from "./controls/masks.js";
import { decodePicture, forwardFiles, lastOpened } from "./controls/open.js";
import { forwardTools } from "./controls/tools.js";
import { forwardTransport } from "./controls/transport.js";
import { showProblem } from "./controls/words.js";
import { forwardZoom } from "./controls/zoom.js";
import { all, one, setText } from "./dom.js";
import { darkScheme, Inks } from "./inks.js";
import { mirror } from "./mirror.js";
import { keepOffline } from "./offline.js";
import { forwardComparison } from "./panel/compare.js";
import { forwardInside } from "./panel/inside.js";
import { forwardPanel } from "./panel/tabs.js";
import { Client } from "./python/client.js";

const canvas = one("#maze", HTMLCanvasElement);
const progress = one("#progress", HTMLProgressElement);

// The sum of Python's replies so far.
const view = /** @type {View} */ ({});
let geometry = /** @type {Geometry} */ ({});
let layers = /** @type {Layers} */ ({});
/** @type {Inks} */
let inks;
let isPrinting = false;

const painter = new Painter(canvas, showActivity);
const client = new Client({
  onProgress(fraction) {
    progress.value = fraction;
    setText(one("#waiting-label"), fraction < 1 ? "Loading Python…" : "Starting Python…");
  },
  onReply: showReply,
  onFailure(error) {
    const what = view.phase ? "Python has stopped." : "Python could not start.";
    showProblem({ problem: { text: `${what} ${error.message}`, setting: "failure" } });
    one("#retry").hidden = false;
  },
  onActivity: showActivity,
});

/** @param {Reply} reply */
function showReply({ view: changes, buffers }) {
  const { floors, trails, dots, walls } = buffers;
  Object.assign(view, changes);
  if (buffers.corners) geometry = /** @type {Geometry} */ (buffers);
  for (const [name, layer] of Object.entries({ floors, trails, dots, walls })) {
    if (layer) layers = { ...layers, [name]: layer };
  }
  if (changes.palette) inks = new Inks(changes.palette);
  // Before the controls change: text on a canvas makes the browser settle the page's styles.
  if (client.phase !== "loading") paint();
  mirror(view, changes, inks);
  changes.effects?.forEach((effect, number) => {
    perform(effect, buffers[`content${number}`]);
  });
  if (view.progress !== null) {
    progress.value = view.progress;
    setText(one("#waiting-label"), "Working…");
  }
  if (client.phase !== "loading" && view.progress === null) showLink(view.link);
}

function paint() {
  if (isPrinting) return;
  const picture = { geometry, layers, inks, viewport: view.viewport };
  painter.show(picture, view.overlay, view.phase === "animating");
  document.body.classList.add("no-poster");
}

function showActivity() {
  const phase = client.phase === "ready" && painter.isPainting ? "busy" : client.phase;
  if (document.body.dataset.state !== phase) document.body.dataset.state = phase;
  const isWorking = typeof view.progress === "number" && phase !== "failed";
  one("#waiting").hidden = phase !== "loading" && !isWorking;
  one("#cancel").hidden = !isWorking;
  // A modal dialog would cover the progress and its Cancel button.
  const host = document.querySelector("dialog[open]") ?? one(".frame");
  if (one("#waiting").parentElement !== host) host.append(one("#waiting"));
}

/**
 * @param {Effect} effect
 * @param {BlobPart} content
 */
function perform(effect, content) {
  if (effect.do === "copy") copyLink(effect.link);
  if (effect.do === "save") saveFile(effect.name, effect.type, content);
  if (effect.do === "decode") client.sendWhenReady(decodePicture(effect.name, content));
}

function start() {
  showProblem({ problem: null });
  view.progress = null;
  const maze = () => (view.link === "" && lastOpened) || { type: "link", link: location.hash };
  return client.start(() => [size(), ...preferences(), toolPreferences(), maze()]);
}

const { send } = client;
const size = forwardSize(canvas, send);
const preferences = forwardTransport(send);
forwardInput(canvas, send);
forwardForm(send);
forwardAddress(send);
forwardFiles(send);
forwardExports(send);
forwardMasks(send);
forwardZoom(send);
const toolPreferences = forwardTools(send);
forwardPanel(send);
forwardInside(send);
forwardComparison(send);
wireDialogs();
freeSpaceBarAfterClicks();
for (const button of all("[data-send]", HTMLElement)) {
  const { send: type = "", name } = button.dataset;
  button.addEventListener("click", () => send({ type, name }));
}
one("#retry").addEventListener("click", start);
darkScheme.addEventListener("change", () => {
  if (view.palette) showReply({ view: { ...view, effects: [] }, buffers: {} });
});
addEventListener("beforeprint", () => {
  isPrinting = true;
  if (view.palette) paintForPrint(canvas, geometry, layers, view);
});
addEventListener("afterprint", () => {
  isPrinting = false;
  if (view.palette) paint();
});

document.body.dataset.started = "true";
start().then(keepOffline);
