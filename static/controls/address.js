// The address bar and the browser's history. Python says which link belongs in which entry.

const RETRY_MILLISECONDS = 1000;

/** @type {Address | null} */
let wanted = null;
// Safari lets the address change only so often, so it waits while a drag or a key repeat lasts.
let isHeld = false;
let retry = 0;

/** @returns {PageEvent} */
export function presentAddress() {
  return { type: "link", link: location.hash, entry: history.state?.entry ?? "" };
}

/** @param {Send} send */
export function forwardAddress(send) {
  // This comes for Back and Forward, and for a link that is typed or clicked.
  addEventListener("popstate", () => {
    wanted = null;
    send(presentAddress());
  });

  const hold = (/** @type {boolean} */ isOn) => {
    isHeld = isOn;
    write();
  };
  addEventListener("pointermove", ({ buttons }) => isHeld !== buttons > 0 && hold(buttons > 0));
  addEventListener("keydown", ({ repeat }) => hold(repeat));
  for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) {
    addEventListener(name, () => hold(false));
  }
}

/** @param {string} link */
export function addressOf(link) {
  return location.href.split("#")[0] + (link && `#${link}`);
}

/** @param {Address | null} address */
export function showAddress(address) {
  wanted = address;
  write();
}

function write() {
  if (!wanted || isHeld) return;
  const { link, entry } = wanted;
  const present = history.state?.entry;
  if (present === entry && location.hash.slice(1) === link) return;
  try {
    // An entry with no name is one that the browser has just made for this very maze.
    const how = present && present !== entry ? "pushState" : "replaceState";
    history[how]({ entry }, "", addressOf(link));
  } catch {
    clearTimeout(retry);
    retry = window.setTimeout(write, RETRY_MILLISECONDS);
  }
}
