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

const probes = {
  usable: until("ready"),

  /** Seconds from a click on Generate until the pixels are on the canvas. */
  async generate() {
    const [began, ready] = [performance.now(), until("ready")];
    press("generate");
    await ready;
    await createImageBitmap(canvas(), 0, 0, 1, 1);
    return (performance.now() - began) / 1000;
  },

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

  /** Frames a second in which an animated run has moved on; and seconds before it starts. */
  async animate() {
    const [pressed, starting] = [performance.now(), until("animating")];
    press("generate");
    const began = await starting;
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("#step"));
    let [frames, step] = [0, slider.value];
    while (document.body.dataset.state === "animating") {
      await new Promise(requestAnimationFrame);
      if (slider.value !== step) frames++;
      step = slider.value;
    }
    return [(1000 * frames) / (performance.now() - began), (began - pressed) / 1000];
  },
};

Object.assign(window, { probes });
