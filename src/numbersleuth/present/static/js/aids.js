// The aids that a player can switch on: a count, automatic notes, and a warning before a known answer.

import { call } from "./api.js";
import { element } from "./element.js";
import { act, on, tell } from "./forms.js";
import { canExplain, helpAllowed, isSeeking, player } from "./help.js";
import { stepsOfProof } from "./steps.js";
import { table } from "./table.js";

const RETRY = 3000;
const { root, notebook } = table;
const switches = document.querySelector(".aids");
const line = root.querySelector(".aid-line");
const sheet = root.querySelector("notes-sheet");
const why = document.querySelector("[data-why]");
let known;
let askedAt;

const setByTeacher = (aid) => aid === "notes" && table.data.automatic_notes && isSeeking();
const isOn = (aid) => setByTeacher(aid) || (helpAllowed() && aid in notebook.under("aid:"));
const askingWhy = () => why.getAttribute("aria-pressed") === "true";

function drawLine() {
  const parts = [];
  if (known?.remaining && isOn("count")) {
    const { one, many } = line.dataset;
    const count = `${known.remaining.toLocaleString("en-GB")} ${known.remaining === 1 ? one : many} left`;
    parts.push(element("b", "", count), " ");
  }
  if (known && (isOn("count") || isOn("notes"))) parts.push(known.notices.join(" "));
  const drawn = element("span", "", ...parts);
  if (drawn.textContent !== line.textContent) line.replaceChildren(drawn);
  line.hidden = !line.textContent;
}

function drawNotes() {
  sheet.suggest((isOn("notes") && known?.facts) || []);
  why.hidden = !isOn("notes") || !canExplain();
  if (why.hidden) why.setAttribute("aria-pressed", false);
}

function draw() {
  switches.hidden = !helpAllowed();
  for (const box of switches.querySelectorAll("[data-aid]"))
    Object.assign(box, { checked: isOn(box.dataset.aid), disabled: setByTeacher(box.dataset.aid) });
  drawLine();
  drawNotes();
}

async function refresh() {
  const { seq, round } = table.data;
  if (known?.round !== round) known = undefined;
  draw();
  if (askedAt === seq || !(isOn("count") || isOn("notes"))) return;
  askedAt = seq;
  try {
    const latest = await call(table.api("knowledge"));
    if (askedAt !== seq) return;
    known = { ...latest, round };
    if (!player.isOpen) player.pointAt(latest.conflict.map((clue) => clue.seq));
  } catch {
    // An old count would mislead. If help is no longer allowed, the next snapshot will say so.
    known = askedAt = undefined;
    setTimeout(refresh, RETRY);
  }
  draw();
}

async function explain(cell) {
  const [slot, value] = cell.split(":");
  const proof = await call(`${table.api("proof")}&${new URLSearchParams({ slot, value })}`);
  if (canExplain()) player.play(stepsOfProof(proof, slot, value));
}

// While "Why?" is pressed, a tap on the notes asks about a mark and doesn't make one.
sheet.addEventListener(
  "click",
  (event) => {
    const cell = event.target.closest("[data-cell]")?.dataset.cell;
    if (!cell || !askingWhy()) return;
    event.stopPropagation();
    if (cell.includes(" ")) return tell("Tap a mark in one of the rows below.");
    why.setAttribute("aria-pressed", false);
    act(why, () => explain(cell));
  },
  true,
);
why.onclick = () => {
  why.setAttribute("aria-pressed", !askingWhy());
  tell(askingWhy() ? "Tap a dashed mark to see why it is there." : "");
};

on("change", "[data-aid]", (box) => notebook.write("aid:", { [box.dataset.aid]: box.checked ? "on" : "" }));

// A warning that can't be had must never hold up a move.
table.warnings.push(async (move) => {
  if (!isOn("warn")) return null;
  const reply = await call(table.api("warnings"), { move }).catch(() => ({}));
  return reply.warning;
});

table.addEventListener("update", refresh);
notebook.addEventListener("change", refresh);
refresh();
