// Who has the keyboard: shortcuts work anywhere on the page, unless a control wants the key itself,
// and the focus is never left on something that has gone.

/**
 * @param {Record<string, PageEvent>} shortcuts
 * @param {Send} send
 */
export function forwardShortcuts(shortcuts, send) {
  document.addEventListener("keydown", (event) => {
    const shortcut = shortcuts[event.key] ?? shortcuts[event.key.toLowerCase()];
    if (!shortcut || event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
    event.preventDefault();
    send(shortcut);
  });
}

/** @param {KeyboardEvent} event */
export function isForControl({ key, target, defaultPrevented }) {
  if (defaultPrevented || !(target instanceof Element)) return true;
  if (isForField(target) || target.closest("dialog")) return true;
  if (target.matches("select")) return key !== "," && key !== ".";
  if (key === " ") return target.matches("button, summary, a, input:not([type=range])");
  return /^(Arrow|Home|End)/.test(key) && target.matches("[type=range], [type=radio], [role=tab]");
}

/** @param {EventTarget | null} target */
export function isForField(target) {
  return target instanceof Element && target.matches("input:not([type]), textarea, #code-editor");
}

/** A control that was worked with the pointer would keep the keys that belong to the timeline. */
export function letGoAfterPointing() {
  let isPointing = false;
  for (const name of ["pointerdown", "keydown"]) {
    const note = () => {
      isPointing = name === "pointerdown";
    };
    document.addEventListener(name, note, { capture: true });
  }
  /** @type {(name: string, selector: string) => void} */
  const letGoAfter = (name, selector) =>
    document.addEventListener(name, () => {
      const focused = document.activeElement;
      const isDone = isPointing && focused?.matches(selector) && !focused.closest("dialog");
      if (isDone && focused instanceof HTMLElement) focused.blur();
    });
  letGoAfter("click", "button");
  letGoAfter("change", "select, [type=checkbox]");
}

/**
 * A button pressed by key keeps the focus, so Space would press Generate again instead of pausing.
 * @param {Send} send
 * @param {() => boolean} isRunning Whether a run is under way, or about to be.
 */
export function keepSpaceForPausing(send, isRunning) {
  /** @type {Element | null} */
  let starter = null;
  document.addEventListener("click", ({ target }) => {
    starter = target instanceof Element ? target.closest("[data-starts-run]") : null;
  });
  let hasPaused = false;
  document.addEventListener("keydown", (event) => {
    hasPaused = event.key === " " && event.target === starter && isRunning();
    if (!hasPaused) return;
    event.preventDefault();
    send({ type: "toggle" });
  });
  document.addEventListener("keyup", (event) => hasPaused && event.preventDefault());
}

/**
 * Makes a change to the page. If that hides or disables the control in focus, the focus moves to
 * the one named by its `data-focus-after`, or else to the maze or the timeline.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (!(focused instanceof HTMLElement) || focused === document.body) return;
  if (!focused.matches(":disabled") && focused.getClientRects().length > 0) return;
  const usual = document.body.dataset.view === "maze" ? "#maze" : "#toggle";
  const heir =
    document.querySelector("dialog:modal [data-closes]") ??
    document.querySelector(focused.dataset.focusAfter ?? usual);
  const isLost = [focused, document.body, null].includes(
    /** @type {HTMLElement} */ (document.activeElement),
  );
  if (isLost && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
