// Keyboard shortcuts that work anywhere on the page, unless a control wants the key itself.

/**
 * @param {Record<string, PageEvent>} shortcuts
 * @param {Send} send
 */
export function forwardShortcuts(shortcuts, send) {
  document.addEventListener("keydown", (event) => {
    const shortcut = shortcuts[event.key];
    if (!shortcut || event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
    event.preventDefault();
    send(shortcut);
  });
}

/** @param {KeyboardEvent} event */
export function isForControl({ key, target, defaultPrevented }) {
  if (defaultPrevented || !(target instanceof Element)) return true;
  if (target.closest("input:not([type]), select, textarea, dialog")) return true;
  if (key === " ") return target.matches("button, summary, a, input:not([type=range])");
  return key.length > 1 && target.matches("[type=range], [type=radio], [role=tab]");
}

/**
 * A button keeps the focus, so Space would press Generate again instead of pausing.
 * @param {Send} send
 * @param {() => boolean} isRunning Whether a run is under way, or about to be.
 */
export function keepSpaceForPausing(send, isRunning) {
  document.addEventListener("click", ({ detail: clicks }) => {
    const focused = document.activeElement;
    if (clicks > 0 && focused instanceof HTMLButtonElement && !focused.closest("dialog")) {
      focused.blur();
    }
  });
  // Whoever came by keyboard needs the focus to stay where it is.
  let hasPaused = false;
  document.addEventListener("keydown", (event) => {
    const startsRuns = event.target instanceof Element && event.target.matches("[data-starts-run]");
    hasPaused = event.key === " " && startsRuns && isRunning();
    if (!hasPaused) return;
    event.preventDefault();
    send({ type: "toggle" });
  });
  document.addEventListener("keyup", (event) => hasPaused && event.preventDefault());
}

/**
 * Makes a change to the page. If that hides or disables the control in focus, the focus moves to
 * the one named by its `data-focus-after`, or else to the maze.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (!(focused instanceof HTMLElement) || !focused.matches("[hidden], [hidden] *, :disabled"))
    return;
  const heir = document.querySelector(focused.dataset.focusAfter ?? "#maze");
  const isLost = [focused, document.body, null].includes(
    /** @type {HTMLElement} */ (document.activeElement),
  );
  if (isLost && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
