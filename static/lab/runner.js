// The second Python, in which a learner's code runs. It can be ended at any moment, and replaced.

import { create } from "../dom.js";
import { Download } from "../python/download.js";
import { dataUrl, isFromSnapshot, runtime } from "../python/python.js";
import { keptSnapshot } from "../python/quick-start.js";

const POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; worker-src data:";
const SILENT_SECONDS = 6;
const STARTING_SECONDS = 60;
// Its memory never shrinks, so one that has grown this large is replaced.
const LARGEST_KEPT_HEAP = 200 * 2 ** 20;
const LONGEST_ANSWER = 40_000_000;

/** @type {Promise<{url: string, python: ArrayBuffer, packs: object}> | null} */
let parts = null;

async function fetchParts() {
  const download = new Download();
  const [script, python, files, lab, library] = await Promise.all(
    ["worker", "python", "files", "lab", "library"].map((role) => download.bytes(role)),
  );
  return { url: await dataUrl(script), python, packs: { files, lab, library } };
}

/** @typedef {"silent" | "died" | "stopped"} Loss */

/** Why a request got no answer, and the line that the code had reached. */
export class Lost extends Error {
  /** @param {Loss} why */
  constructor(why, line = 0) {
    super(why);
    this.line = line;
  }
}

export class Runner {
  isEnded = false;
  /** @type {Worker | null} */
  #worker = null;
  #frame = create("iframe", { hidden: true });
  /** @type {(why: Loss) => void} */
  #giveUp = () => {};
  /** Settles once it can take a request. */
  ready = this.#start();

  async #start() {
    parts ??= fetchParts();
    const { url, ...rest } = await parts.catch((error) => {
      parts = null;
      this.isEnded = true;
      throw error;
    });
    const snapshot = isFromSnapshot ? await keptSnapshot().catch(() => undefined) : undefined;
    if (this.isEnded) throw new Lost("stopped");
    // From a data: URL, a worker has no origin and so no storage.
    this.#worker = new (this.#strictWindow().Worker)(url, { type: "module" });
    await this.#ask({ ...rest, wasm: runtime, snapshot, isLab: true }, STARTING_SECONDS);
  }

  /** A worker takes on the policy of the window that makes it, and this one's forbids requests. */
  #strictWindow() {
    document.body.append(this.#frame);
    // A sandboxed page cannot reach into its frames. Its own policy allows no other host.
    if (!this.#frame.contentDocument) return window;
    const policy = create("meta", { httpEquiv: "Content-Security-Policy", content: POLICY });
    this.#frame.contentDocument.head.append(policy);
    return /** @type {typeof window} */ (this.#frame.contentWindow);
  }

  /**
   * @param {string} request
   * @returns {Promise<string>} Or a `Lost`, after which this runner is of no more use.
   */
  async run(request) {
    await this.ready;
    const { text, heapBytes } = await this.#ask({ request }, SILENT_SECONDS);
    if (!(heapBytes < LARGEST_KEPT_HEAP)) this.end();
    return typeof text === "string" && text.length < LONGEST_ANSWER ? text : "";
  }

  end() {
    this.isEnded = true;
    this.#giveUp("stopped");
    this.#worker?.terminate();
    this.#frame.remove();
  }

  /** @type {(message: object, patience: number) => Promise<any>} */
  #ask(message, patience) {
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      if (!worker || this.isEnded) return reject(new Lost("stopped"));
      let [line, silence] = [0, 0];
      // Counted, not timed: a laptop's sleep is not silence.
      const watch = setInterval(() => ++silence > patience && this.#giveUp("silent"), 1000);
      const finish = () => {
        clearInterval(watch);
        this.#giveUp = () => {};
        worker.onmessage = null;
      };
      this.#giveUp = (why) => {
        finish();
        this.end();
        reject(new Lost(why, line));
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.#giveUp("died");
      };
      worker.onmessage = ({ data }) => {
        if (data?.failure) return this.#giveUp("died");
        if (Number.isInteger(data?.line)) [line, silence] = [data.line, 0];
        else {
          finish();
          resolve(data ?? {});
        }
      };
      worker.postMessage(message);
    });
  }
}
