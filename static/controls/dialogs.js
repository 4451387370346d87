// Opens and closes the dialogs.

import { all, one } from "../dom.js";

export function wireDialogs() {
  for (const button of all("[data-opens]", HTMLElement)) {
    const dialog = one(`#${button.dataset.opens}`, HTMLDialogElement);
    button.addEventListener("click", () => dialog.showModal());
  }
  for (const dialog of all("dialog:not(#sharing)", HTMLDialogElement)) {
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const isBeside = target === dialog && (x < left || x > right || y < top || y > bottom);
      if (isBeside || (target instanceof Element && target.closest("[data-closes]")))
        dialog.close();
    });
    // After Back, it would stand over a maze that it is not about.
    addEventListener("popstate", () => dialog.close());
  }
}
