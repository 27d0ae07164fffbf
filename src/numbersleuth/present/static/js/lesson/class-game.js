// The whole-class game on the projector: one ask form for whichever side is on turn, and each side's notes.

import "../drafts.js";
import "../moves.js";
import "../notes-sheet.js";
import { scrollCharts } from "../clues.js";
import { on, tell } from "../forms.js";
import { land, lightClue } from "../landing.js";
import { swapRegions } from "../live.js";
import { setNaming } from "../naming.js";
import { Notebook } from "../notebook.js";
import { revealRows } from "../pace.js";
import { table } from "../table.js";
import { expectNews, showWith } from "./wall.js";

const MARKS = "mark:0:";
const { root } = table;
const sheet = root.querySelector("notes-sheet");
const notebooks = table.data.notebooks.map((cells, seat) =>
  seat ? new Notebook(table.api("notes", seat), cells) : table.notebook,
);
let noting;

function showNotes(seat) {
  if (seat !== noting) {
    sheet.forgetUndo();
    lightClue(null);
  }
  noting = seat;
  root.dataset.noting = seat;
  sheet.show(notebooks[seat].under(MARKS));
  root.querySelector(".jotter").className = `column play jotter side-${seat}`;
  for (const button of root.querySelectorAll("[data-notes]")) {
    button.setAttribute("aria-pressed", Number(button.dataset.notes) === seat);
  }
}

function arrange() {
  const { phase, duty, seq } = table.data;
  Object.assign(root.dataset, { phase, duty: duty ?? "", seq });
  for (const button of root.querySelectorAll("[data-needs-turn]")) {
    button.setAttribute("aria-disabled", duty !== "ask");
  }
  scrollCharts();
  table.dispatchEvent(new Event("update"));
}

async function show({ regions: { charts, ...regions }, data }) {
  const before = table.data;
  if (data.seq < before.seq) return;
  if (charts) swapRegions({ charts });
  if (data.seq > before.seq) {
    tell();
    for (const row of root.querySelectorAll(".row"))
      row.classList.toggle("fresh", row.dataset.seq > before.seq);
    const latest = [...root.querySelectorAll(`[data-asker="${noting}"] .row.fresh`)].at(-1);
    if (latest?.querySelector("[data-sound]")) land(latest);
    scrollCharts();
    await revealRows(before.seq, scrollCharts);
    root.querySelector("[data-announce]").textContent = data.say;
  }
  await table.settled; // or the form would be the next half's by the time it is cleared
  if (data.seat !== before.seat) setNaming(false);
  table.data = data;
  swapRegions(regions);
  for (const [seat, cells] of data.notebooks.entries()) notebooks[seat].receive(cells);
  arrange();
}

let shown = Promise.resolve();
showWith((snapshot) => {
  shown = shown.then(() => show(snapshot)).catch(reportError);
});
table.addEventListener("moved", expectNews);

// A half keeps its notes on show after its turn, to mark its answer, until the other half starts to ask.
// A pick in a house, or a tap on a letter's card, may be for a note, so those don't count.
const ASKING = ".asking, .lines:not(.compact) [data-letter]";
for (const type of ["pointerdown", "keydown"]) on(type, ASKING, () => showNotes(table.data.seat));
on("click", "[data-notes]", (button) => showNotes(Number(button.dataset.notes)));
on("marked", "notes-sheet", (_, event) => notebooks[noting].write(MARKS, event.detail));
on("click", ".toast", () => tell());
for (const notebook of notebooks) notebook.addEventListener("change", () => showNotes(noting));

showNotes(table.data.seat);
arrange();
root.querySelector(".asking digit-pad input")?.focus({ preventScroll: true });
