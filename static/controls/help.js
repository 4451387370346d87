// What Help offers to take away: the one-file edition, and the Python package.

import { all, create, one, setText } from "../dom.js";

const NEEDS_NETWORK = "The file could not be fetched. It needs a network, just this once.";

export function wireHelp() {
  for (const address of all("#wheel", HTMLElement)) {
    setText(address, new URL(address.textContent ?? "", location.href).href);
  }
  // A browser gives up on a download without a word to the page, so ask first.
  for (const link of all("#one-file", HTMLAnchorElement)) {
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      const answer = await fetch(link.href, { method: "HEAD", cache: "no-store" }).catch(() => {});
      setText(one("#help-note"), answer?.ok ? "" : NEEDS_NETWORK);
      if (answer?.ok) create("a", { href: link.href, download: "" }).click();
    });
  }
}
