// Python in its worker, as a thing that can be asked one question at a time.

import { download } from "./download.js";

// Python answers in slices of well under a second, so this much silence means it has died.
const SILENT_SECONDS = 25;

export class Python {
  /** @type {Worker} */
  #worker;
  /** @type {{resolve: (data: any) => void, reject: (error: Error) => void} | null} */
  #waiting = null;
  #silentSeconds = 0;
  #watch = 0;
  #hasExtras = false;

  /**
   * @param {(fraction: number) => void} onProgress
   * @param {(error: Error) => void} onDeath Called if it dies while nobody awaits an answer.
   */
  static async start(onProgress, onDeath) {
    if (typeof WebAssembly === "undefined") {
      throw new Error("WebAssembly is switched off in this browser. Switch it on for this site.");
    }
    const [script, wasm, python] = await download(["worker", "wasm", "python"], onProgress);
    const started = new Python(await workerUrl(script), onDeath);
    await started.#post({ wasm, python }, [wasm, python]);
    return started;
  }

  /**
   * @param {string} url
   * @param {(error: Error) => void} onDeath
   */
  constructor(url, onDeath) {
    /** @param {string} cause */
    const die = (cause) => {
      clearInterval(this.#watch);
      this.#worker.terminate();
      (this.#waiting?.reject ?? onDeath)(new Error(cause));
    };
    this.#worker = new Worker(url, { type: "module" });
    this.#worker.onerror = (event) => die(event.message || "Its worker died.");
    this.#worker.onmessage = ({ data }) => {
      if (data.failure) {
        console.error(data.failure);
        return die(data.failure.trim().split("\n").pop());
      }
      this.#waiting?.resolve(data);
      this.#waiting = null;
    };
    // Counted, not timed: a laptop's sleep is not silence.
    this.#watch = window.setInterval(() => {
      if (this.#waiting && ++this.#silentSeconds > SILENT_SECONDS) die("It stopped answering.");
    }, 1000);
  }

  /**
   * @param {PageEvent} event
   * @returns {Promise<Reply>}
   */
  async ask({ needsExtras, ...event }) {
    let extras;
    if (needsExtras && !this.#hasExtras) {
      try {
        [extras] = await download(["extras"]);
        this.#hasExtras = true;
      } catch (error) {
        const text = `PDF could not be loaded. ${/** @type {Error} */ (error).message}`;
        return this.ask({ type: "refuse", text });
      }
    }
    const { view, buffers } = await this.#post({ event, extras });
    return { view: JSON.parse(view), buffers };
  }

  /**
   * @param {object} message
   * @param {Transferable[]} transfer
   */
  #post(message, transfer = []) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#silentSeconds = 0;
      this.#worker.postMessage(message, transfer);
    });
  }
}

/** @param {ArrayBuffer} script */
async function workerUrl(script) {
  const blob = new Blob([script], { type: "text/javascript" });
  if (location.protocol !== "file:") return URL.createObjectURL(blob);
  // From a file, Chromium starts a module worker only from a data: URL.
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return String(reader.result);
}
