// The Export dialog, and handing the finished file to the browser.

import { all, create, one, setText } from "../dom.js";

const dialog = one("#export", HTMLDialogElement);

/** @param {string} id */
const input = (id) => one(`#${id}`, HTMLInputElement);
/** @param {string} id */
const select = (id) => one(`#${id}`, HTMLSelectElement);

/** @param {Send} send */
export function forwardExports(send) {
  if (/-(US|CA|MX|PH)$/.test(navigator.language)) select("paper").value = "letter";

  for (const button of all("[data-export]", HTMLElement)) {
    const kind = button.dataset.export ?? "";
    button.addEventListener("click", () => {
      const choices = {
        solution: input("with-solution").checked,
        black_only: input("black-only").checked,
        thickness: Number(select("thickness").value),
        paper: select("paper").value,
        title: input("title").value,
        ...(kind === "book" && {
          count: input("count").value,
          per_page: Number(select("per-page").value),
          grow: input("grow").checked,
          answers: input("answers").checked,
        }),
      };
      send({ type: "export", kind, choices, address: location.href });
    });
  }
  one("#print").addEventListener("click", () => {
    dialog.close();
    print();
  });
  input("title").addEventListener("input", () =>
    setText(one("#print-title"), input("title").value),
  );
  dialog.addEventListener("close", () => send({ type: "dismiss" }));
}

/** @param {View} view */
export function showExports({ exports: { whyNoText } }) {
  one("[data-export=txt]", HTMLButtonElement).disabled = Boolean(whyNoText);
  setText(one("#text-note"), whyNoText);
}

/**
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} content
 */
export function saveFile(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  dialog.close();
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
