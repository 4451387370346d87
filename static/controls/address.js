// The address bar, and copying it.

import { say } from "./words.js";

/** @param {Send} send */
export function forwardAddress(send) {
  addEventListener("hashchange", (event) =>
    send({ type: "link", link: new URL(event.newURL).hash }),
  );
}

/** @param {string} link */
export function addressOf(link) {
  return location.href.split("#")[0] + (link && `#${link}`);
}

/** @param {string} link */
export function showLink(link) {
  if (location.hash.slice(1) === link) return;
  try {
    history.replaceState(null, "", addressOf(link));
  } catch {
    // Safari limits how often the address may change. The next event tries again.
  }
}

/** @param {string} link */
export async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(addressOf(link));
    say("The link to this maze is copied.");
  } catch {
    say("The browser would not copy the link. Copy it from the address bar.");
  }
}
