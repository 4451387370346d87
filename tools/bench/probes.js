// Runs in the page before its own scripts, and gives the benchmarks their stopwatches.

/** @param {string} state */
const until = (state) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.body?.dataset.state !== state) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-state"] });
  });

const canvas = () => /** @type {HTMLCanvasElement} */ (document.querySelector("#maze"));
const press = (/** @type {string} */ name) =>
  /** @type {HTMLElement} */ (document.querySelector(`[data-send=${name}]`)).click();

let longestTask = 0;
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
}).observe({ type: "longtask" });

// Each message to Python's worker is answered before the next is sent.
let [asked, longestAnswer] = [0, 0];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (/** @type {any} */ message, /** @type {any} */ transfer) {
  asked = performance.now();
  const note = () => {
    if (message.event) longestAnswer = Math.max(longestAnswer, performance.now() - asked);
  };
  this.addEventListener("message", note, { once: true, capture: true });
  post.call(this, message, transfer);
};

/** @param {() => void} act */
async function secondsUntilPainted(act) {
  const [began, ready] = [performance.now(), until("ready")];
  act();
  await ready;
  await createImageBitmap(canvas(), 0, 0, 1, 1);
  return (performance.now() - began) / 1000;
}

const probes = {
  usable: until("ready"),

  generate: () => secondsUntilPainted(() => press("generate")),
  open: (/** @type {string} */ link) => secondsUntilPainted(() => location.assign(`#${link}`)),

  /** The longest that Python has taken over one event, in seconds. */
  longestAnswer: () => longestAnswer / 1000,

  /** The longest task since the last call, in seconds; 0 if none took 50 ms. */
  longestTask() {
    const seconds = longestTask / 1000;
    longestTask = 0;
    return seconds;
  },

  /** The display's frames a second, with nothing else to do. */
  async displayRate() {
    const began = await new Promise(requestAnimationFrame);
    for (let frame = 1; frame < 60; frame++) await new Promise(requestAnimationFrame);
    return 60_000 / ((await new Promise(requestAnimationFrame)) - began);
  },

  /** @param {string} name Of a button. Seconds from there to the first frame of its run. */
  async firstFrame(name) {
    const [pressed, starting] = [performance.now(), until("animating")];
    press(name);
    await starting;
    await createImageBitmap(canvas(), 0, 0, 1, 1);
    return (performance.now() - pressed) / 1000;
  },

  /** Frames a second in which an animated run has moved on; and seconds before it starts. */
  async animate() {
    const delay = await probes.firstFrame("generate");
    const began = performance.now();
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("#step"));
    let [frames, step] = [0, slider.value];
    while (document.body.dataset.state === "animating") {
      await new Promise(requestAnimationFrame);
      if (slider.value !== step) frames++;
      step = slider.value;
    }
    return [(1000 * frames) / (performance.now() - began), delay];
  },
};

Object.assign(window, { probes });
