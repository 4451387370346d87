// What stands round the forest: the code, a solver's frontier, and why there may be no forest.

import { all, create, keepInSight, mirrorList, one, setAttributes, setText } from "../dom.js";

/** @param {View} view */
export function showForestNote({ forestNote, holders }) {
  setText(one("#forest-missing"), forestNote);
  one("#forest-missing").hidden = !forestNote;
  for (const place of all(".forests", HTMLElement)) {
    place.hidden = Boolean(forestNote) || holders.length > 0;
  }
}

/** @param {View} view */
export function showHolders(view) {
  showForestNote(view);
  const newHolder = () => create("section", {}, create("h2"), create("ol"), create("small"));
  const newCell = () => create("li", {}, create("b"), create("small"));
  mirrorList(one("#holders"), view.holders, newHolder, (section, { title, cells, more }) => {
    const [heading, list, rest] = section.children;
    setText(heading, title);
    setText(rest, more);
    mirrorList(list, cells, newCell, (item, [cell, note, isNew]) => {
      setAttributes(item, { class: isNew ? "new" : "" });
      setText(item.children[0], `${cell}`);
      setText(item.children[1], note);
    });
  });
}

/** @param {View} view */
export function showCode({ listing, code, transport }) {
  const [outer, inner] = [showLines(one("#listing"), listing), showLines(one("#code"), code)];
  const line = inner ?? outer;
  const box = line?.closest(".codes");
  // Scrolling to and fro at every frame would be a blur.
  if (box && !transport.isPlaying) keepInSight(box, line, 2 * (line?.clientHeight ?? 0));
}

/**
 * @param {HTMLElement} list
 * @param {Code | null} code
 * @returns {Element | null} The running line.
 */
function showLines(list, code) {
  const newLine = () => create("li");
  mirrorList(list, code?.lines ?? [], newLine, (line, text, index) => {
    setText(line, text);
    setAttributes(line, { "aria-current": index === code?.current && "step" });
  });
  return list.children[code?.current ?? -1] ?? null;
}
