// What crosses between the page and Python. py/unionmaze/app/views/page.py writes these shapes.

/** Its type is a key of HANDLERS in py/unionmaze/app/events.py; the rest are that handler's arguments. */
type PageEvent = {
  type: string;
  payload?: ArrayBufferView;
  needsExtras?: boolean;
  [detail: string]: unknown;
};
type Send = (event: PageEvent) => void;

type Point = [x: number, y: number];

interface Palette {
  colours: Record<number, { light: string; dark: string; weight: number }>;
  paper: number;
  way: number;
  wall: number;
}

/** From maze units to the canvas's pixels. */
interface Viewport {
  scale: number;
  x: number;
  y: number;
  wall: number;
  pixels: Point;
  room: number;
  rectilinear: boolean;
}

type Mark =
  | { kind: "pin"; ink: number; at: Point; text: string; square: boolean }
  | { kind: "area"; ink: number; points: Point[] }
  | { kind: "stroke"; ink: number; points: Point[]; width: number }
  | { kind: "arrow"; ink: number; points: Point[] }
  | { kind: "line"; ink: number; points: Point[]; dashed: boolean };

interface Overlay {
  marks: Mark[];
  numbered: boolean;
}

interface MenuItem {
  name: string;
  label: string;
  note: string;
  whyNot: string;
}

/** The bytes that go with effect `n` are the buffer `content${n}`. */
type Effect =
  | { do: "copy"; link: string }
  | { do: "save"; name: string; type: string }
  | { do: "decode"; name: string };

interface View {
  phase: "ready" | "busy" | "animating";
  progress: number | null;
  effects: Effect[];
  palette: Palette;
  menus: Record<string, MenuItem[]>;
  form: {
    texts: Record<string, string>;
    seed: number;
    usesColumns: boolean;
    mask: string;
    whyNoMask: string;
  };
  zoom: { now: number; closest: number };
  tool: { name: string; canUndo: boolean };
  figures: [name: string, value: string][];
  link: string;
  status: { message: string; prompt: string; isTriumph: boolean };
  problem: { text: string; setting: string } | null;
  transport: { step: number; length: number; playing: boolean; whyNot: string; caption: string };
  legend: { kind: string; ink: number; name: string }[];
  viewport: Viewport;
  printport: Viewport;
  overlay: Overlay;
  solved: boolean;
  panel: string;
  variant: { union: string; compress: boolean };
  forest: Forest | null;
  forestNote: string;
  code: { lines: string[]; current: number | null };
  chart: { lines: Point[][]; ticks: [height: number, label: string][]; title: string } | null;
  standings: { rows: Standing[]; progress: number } | null;
  comparison: { rows: Record<string, string>[]; chosen: string };
}

interface ForestNode {
  cell: number;
  at: Point;
  /** The node that it hangs from, and how many pointers that line stands for. */
  above: number;
  pointers: number;
  weight: string;
  ink: number;
  light: string;
  pointerLight: string;
  oldParent: number | null;
}

interface Forest {
  size: Point;
  nodeWidth: number;
  nodes: ForestNode[];
  stubs: [under: number, x: number, y: number, count: number][];
  note: string;
  array: [cell: number, parent: number, light: string][];
  arrayWidth: number;
  counts: string[];
}

interface Standing {
  name: string;
  union: string;
  compress: boolean;
  hops: string;
  chosen: boolean;
}

/** See py/unionmaze/grids/grid.py. Side `s` starts at corner `s`. */
interface Geometry {
  corners: Float32Array;
  centres: Float32Array;
  sweeps: Float32Array;
  firstSide: Int32Array;
  across: Int32Array;
  wallAt: Int32Array;
}

/** An ink for each cell or wall. See py/unionmaze/drawing/scene.py. */
interface Layers {
  floors: Uint8Array;
  trails: Uint8Array;
  dots: Uint8Array;
  walls: Uint8Array;
}

/** Only what has changed since the reply before. */
interface Reply {
  view: Partial<View> & Pick<View, "phase" | "progress">;
  buffers: Partial<Geometry & Layers> & Record<`content${number}`, Uint8Array<ArrayBuffer>>;
}

/** One file of the runtime, as the build describes it. `size` counts the bytes at `url`. */
interface Asset {
  url: string;
  size: number;
  gzipped: boolean;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}

/** Pyodide's lock file without its packages. The build fills it in. */
declare const LOCK_FILE: string;

/** What the service worker keeps: each file, and its hash. The build fills it in. */
declare const BUILD: { name: string; files: Record<string, string> };

/** As much of a service worker's global scope as is used. Its library clashes with the DOM's. */
interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (event: {
      request: Request;
      waitUntil(work: Promise<unknown>): void;
      respondWith(response: Promise<Response>): void;
    }) => void,
  ): void;
}
