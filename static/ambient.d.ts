// The types that are JavaScript's own. The build writes Python's into types.d.ts.

type Send = (event: PageEvent) => void;
type Point = [x: number, y: number];

/** An ink for each cell or inner wall. See py/unionmaze/drawing/scene.py. */
interface Layers {
  floors: Uint8Array;
  trails: Uint8Array;
  dots: Uint8Array;
  walls: Uint8Array;
}

/** Those, and the rest of what `layers_of` in py/unionmaze/page/canvas_view.py sends. */
type AllLayers = Layers & Record<"mask" | "crossings" | "sheetTrails" | "sheetWalls", Uint8Array>;

/** A reply, with the bytes of its patches and effects. */
type Answer = Omit<Reply, "changes"> & {
  changes: Partial<View>;
  buffers: Record<string, Uint8Array<ArrayBuffer>>;
};

/** One gzipped file of the runtime, as the build describes it. `size` counts the bytes at `url`. */
interface Asset {
  url: string;
  size: number;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}

/** static/lab/editor.js, once it has been loaded. */
declare const editorModule: typeof import("./lab/editor.js");

/** Pyodide's lock file without its packages. The build fills it in. */
declare const LOCK_FILE: string;

/** What the service worker keeps: each file, and its hash. The build fills it in. */
declare const BUILD: {
  name: string;
  files: Record<string, string>;
  later: string[];
  stamp: string;
};

/** As much of a service worker's global scope as is used. Its library clashes with the DOM's. */
interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (event: {
      request: Request;
      data: string;
      waitUntil(work: Promise<unknown>): void;
      respondWith(response: Promise<Response>): void;
    }) => void,
  ): void;
}
