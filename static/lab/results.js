// The lab's side panel: its tabs, the verdict, and what the code printed.

import { all, create, one, setText } from "../dom.js";
import { selectTab } from "../panel/tabs.js";

/** @type {Record<string, string>} */
const SIGNS = { fault: "Wrong", lacks: "Could be better", has: "Good", note: "Note" };

const tabs = all("#results [role=tab]", HTMLElement);
const subjects = all("#subjects input", HTMLInputElement);
const verdictBox = one("#verdict");
const output = one("#output");

let isAwaited = false;

/** @param {Send} send */
export function forwardResults(send) {
  for (const radio of subjects) {
    radio.addEventListener("change", () => send({ type: "subject", name: radio.value }));
  }
  verdictBox.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    send({ type: "finding", number: Number(target.value) });
    scrollTo({ top: 0 });
  });
  // On a phone, the picture may be out of sight.
  one("#run").addEventListener("click", () => scrollTo({ top: 0 }));
  one("#check").addEventListener("click", () => {
    isAwaited = true;
  });
}

/** @param {LabView} lab */
export function showResults(lab) {
  selectTab(tabs, lab.tab);
  for (const tab of tabs) {
    tab.hidden = !lab.tabs.includes(tab.dataset.name ?? "");
    one(`#${tab.getAttribute("aria-controls")}`).hidden = tab.dataset.name !== lab.tab;
  }
  one("#results").dataset.exercise = lab.exercise;
  one("#subjects").hidden = !lab.subject;
  one("#lab-settings").hidden = lab.subject === "sandbox";
  for (const radio of subjects) radio.checked = radio.value === lab.subject;
}

/** @param {View} view */
export function showVerdict({ verdict }) {
  if (verdict && !verdict.isStale) verdictBox.dataset.passed = String(verdict.passed);
  else delete verdictBox.dataset.passed;
  if (!verdict) {
    const hint = "Check tries your code on many cases, and shows the smallest that goes wrong.";
    return verdictBox.replaceChildren(create("small", {}, hint));
  }
  const findings = verdict.findings.map(({ kind, words, line, canPlay }, number) => {
    const item = create("li", { className: kind }, create("b", {}, SIGNS[kind]));
    item.append(create("p", {}, line ? `Line ${line}: ${words}` : words));
    if (canPlay)
      item.append(create("button", { className: "small", value: `${number}` }, "Show me"));
    return item;
  });
  verdictBox.replaceChildren(
    create("h2", {}, verdict.heading),
    create("small", {}, verdict.summary),
    create("ul", {}, ...findings),
  );
  if (!verdict.isStale && isAwaited) verdictBox.scrollIntoView({ block: "nearest" });
  isAwaited = false;
}

/** @param {View} view */
export function showOutput({ output: text }) {
  setText(output, text);
  if (text) output.scrollTop = output.scrollHeight;
}
