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

/** A clicked button keeps the focus, so Space would press Generate again instead of pausing. */
export function freeSpaceBarAfterClicks() {
  document.addEventListener("click", ({ detail: clicks }) => {
    const focused = document.activeElement;
    if (clicks > 0 && focused instanceof HTMLButtonElement && !focused.closest("dialog")) {
      focused.blur();
    }
  });
}
