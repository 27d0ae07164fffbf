// The sheet that hints and reasons appear in, and the clues and notes that they point at.

import { element } from "./element.js";
import { table } from "./table.js";

const dialog = document.getElementById("hint");
const steps = dialog.querySelector(".hint-steps");
const more = dialog.querySelector("[data-more]");
let pointed = { clues: [], facts: [] };

export const helpAllowed = () => table.data.hints && table.data.seeking && table.data.phase === "play";

const chartRow = (seq) => table.root.querySelector(`[data-panel=log] .row[data-seq="${seq}"]`);

/** Pick out some clues in the chart, and some cells in the notes, until the next call. */
export function point(clues = [], facts = []) {
  pointed = { clues, facts };
  const rows = clues.map(({ seq }) => chartRow(seq));
  for (const row of table.root.querySelectorAll("[data-panel=log] .row")) {
    row.classList.toggle("pointed", rows.includes(row));
  }
  if (facts.length) table.root.querySelector("notes-sheet").point({ facts });
}

/** The clues as the chart draws them. */
export function quote(clues) {
  const rows = clues.map(({ seq, question, answer }) => {
    const parts = [...(chartRow(seq)?.cloneNode(true).querySelectorAll(".count, .asked, .told") ?? [])];
    return parts.length ? element("li", "row", ...parts) : element("li", "", `${question} — ${answer}`);
  });
  return element("ol", "quoted", ...rows);
}

export const rereadTitle = (clues) => (clues.length > 1 ? steps.dataset.reread : steps.dataset.rereadOne);

/** Show the parts, above a button that does `next`, or else closes the sheet. */
export function showSheet(title, parts, label = "Got it", next = () => dialog.close()) {
  dialog.querySelector("h2").textContent = title;
  // Parts that are there already stay put, so that a screen reader says only the new ones.
  for (const old of [...steps.children]) if (!parts.includes(old)) old.remove();
  steps.append(...parts.filter((part) => !part.isConnected));
  more.textContent = label;
  more.onclick = () => next();
  if (!dialog.open) dialog.showModal();
  more.focus();
  dialog.scrollTop = dialog.scrollHeight;
}

dialog.addEventListener("close", () => {
  if (pointed.clues.length) chartRow(pointed.clues[0].seq)?.scrollIntoView({ block: "nearest" });
});

// A new snapshot can redraw the chart.
table.addEventListener("update", () => {
  if (helpAllowed()) return point(pointed.clues, pointed.facts);
  point();
  dialog.close();
});
