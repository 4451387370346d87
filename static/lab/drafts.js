// The code of each exercise, kept in this browser. Every later release must read the same keys.

import { one, setText } from "../dom.js";

const PREFIX = "unionmaze.draft.";
const NOT_KEPT = "This browser will not keep your draft. Use Save .py before you leave.";

/** @returns {PageEvent} */
export function keptDrafts() {
  /** @type {Record<string, string>} */
  const drafts = {};
  try {
    for (const [key, code] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX)) drafts[key.slice(PREFIX.length)] = code;
    }
  } catch {
    setText(one("#code-note"), NOT_KEPT);
  }
  return { type: "drafts", drafts };
}

/** @type {(exercise: string, code: string) => void} */
export function keepDraft(exercise, code) {
  try {
    localStorage.setItem(PREFIX + exercise, code);
  } catch {
    setText(one("#code-note"), NOT_KEPT);
  }
}

/** @param {Send} send */
export function forwardOtherTabs(send) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && send(keptDrafts()));
}
