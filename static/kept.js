// What this tab keeps over a reload. It goes when the tab is closed, so a class list does not stay
// behind on a shared computer.

import { all } from "./dom.js";

const KEY = "unionmaze.tab";

/** @type {Record<string, any>} */
let before = {};
try {
  before = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
} catch {
  // A sandboxed frame has no storage.
}

/** @type {Record<string, () => unknown>} */
const readers = {};

/**
 * Keeps what `read` gives when the page is left.
 * @template T
 * @param {string} name
 * @param {() => T} read
 * @returns {T | undefined} What it gave before the reload.
 */
export function keep(name, read) {
  readers[name] = read;
  return before[name];
}

/** Gives the fields inside an element with `data-kept` the values that they had. */
export function keepFields() {
  const fields = () =>
    all(
      "[data-kept] :is(input:not([type=file]), select, textarea), [data-kept]:is(input)",
      HTMLElement,
    ).map((field) => /** @type {HTMLInputElement} */ (field));
  const isTicked = (/** @type {HTMLInputElement} */ { type }) => /checkbox|radio/.test(type);
  const values = keep("fields", () =>
    fields().map((field) => (isTicked(field) ? field.checked : field.value)),
  );
  // Another release may have other fields.
  if (values?.length !== fields().length) return;
  fields().forEach((field, index) => {
    const value = values[index];
    if (typeof value === "boolean") field.checked = value;
    else field.value = field.dataset.before = value; // A menu may not have its options yet.
    field.dispatchEvent(new Event("input"));
  });
}

function store() {
  const now = Object.entries(readers).map(([name, read]) => [name, read()]);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(now)));
  } catch {
    // The link in the address bar still holds the work.
  }
}

// A phone may discard a hidden tab without any further event.
addEventListener("pagehide", store);
document.addEventListener("visibilitychange", () => document.hidden && store());
