// The guided tour. Its stops are the list in Help, and each is an ordinary link.

import { all, one, setText } from "../dom.js";
import { keep } from "../kept.js";

const card = one("#tour");
const stops = all("#stops a", HTMLAnchorElement);

let present = 0;

export function wireTour() {
  const stopBefore = keep("tour", () => (card.hidden ? -1 : present)) ?? -1;
  if (stops[stopBefore]) showStop(stopBefore);
  stops.forEach((stop, index) => {
    const link = stop.hash;
    stop.addEventListener("click", () => {
      // A tour that is being presented goes on being presented.
      stop.hash = link + (document.body.classList.contains("presenting") ? "&present=on" : "");
      showStop(index);
    });
  });
  one("#tour-back").addEventListener("click", () => stops[present - 1]?.click());
  one("#tour-next").addEventListener("click", () =>
    (stops[present + 1] ?? one("#tour-end")).click(),
  );
  one("#tour-end").addEventListener("click", () => {
    card.hidden = true;
    one("[data-opens=help]").focus({ preventScroll: true });
  });
  // Back walks through the stops too.
  addEventListener("popstate", ({ state }) => {
    const index = stops.findIndex((stop) => stop.hash === state?.cameAs);
    if (index >= 0 && !card.hidden) showStop(index);
  });
}

/** @param {number} index */
function showStop(index) {
  present = index;
  card.hidden = false;
  setText(one("#tour-title"), `${index + 1} of ${stops.length}. ${stops[index].textContent}.`);
  setText(one("#tour-text"), stops[index].nextElementSibling?.textContent ?? "");
  setText(one("#tour-next"), index + 1 < stops.length ? "Next" : "Finish");
  one("#tour-back").ariaDisabled = String(index === 0);
}
