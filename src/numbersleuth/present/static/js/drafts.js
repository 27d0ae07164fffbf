// What a player has half entered survives a reload, a redrawn form, and a team's move to another device or rival.

import { on } from "./forms.js";
import { keep, recall } from "./storage.js";
import { table } from "./table.js";

const HIDING = "form.hide input[name]";
const FIELDS = `.asking input[name]:not([type=radio], [data-json]), ${HIDING}`;
const SHARE_AFTER = 2000;
const LONGEST_NOTE = 300;

const team = table.root.dataset.inTeam; // the lesson, the team and the kind of game
const timers = new Map();
let restored = new WeakSet();
let hiding;

const nameOf = (field) => `${field.matches(HIDING) ? "hide" : "ask"} ${field.name}`;
const cellOf = (name) => name.replace(" ", ":");

/** Sides that take turns at one page each have their own. */
const owner = () => (table.root.dataset.fixedSeat ? `?seat=${table.data.seat}` : "");
const keyOf = (name) => `draft /m/${table.code}/live${owner()} ${name}`;
const teamsCopy = (name) => table.notebook.under("draft:")[cellOf(name)] ?? "";
const carriedKey = (name) => `draft ${team} ${name}`;
// A whole answer is about one secret, so it stays with its match.
const carries = (name) => !document.querySelector(`.naming [name="${name.replace("ask ", "")}"]`);

function save(name, value) {
  keep(keyOf(name), value || null);
  if (!team) return;
  if (carries(name)) keep(carriedKey(name), value || null);
  const share = () =>
    teamsCopy(name) !== value &&
    table.notebook.write("draft:", { [cellOf(name)]: value.slice(0, LONGEST_NOTE) });
  clearTimeout(timers.get(name));
  if (value) timers.set(name, setTimeout(share, SHARE_AFTER));
  else share();
}

// A field whose value can't show gaps keeps its draft in `data-draft`, and is told when one comes back.
function restore({ replacing = false } = {}) {
  for (const field of document.querySelectorAll(FIELDS)) {
    if (restored.has(field)) continue;
    restored.add(field);
    const name = nameOf(field);
    if (field.matches(HIDING)) hiding = name;
    const draft = recall(keyOf(name), teamsCopy(name)) || (carries(name) ? recall(carriedKey(name), "") : "");
    if (!draft && !replacing) continue;
    field.value = draft;
    for (const type of ["restored", "input"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

on("input", FIELDS, (field) => save(nameOf(field), field.dataset.draft ?? field.value));
on("reset", ".asking form", (form) => {
  for (const field of form.querySelectorAll("input")) if (field.matches(FIELDS)) save(nameOf(field), "");
});

function forgetSecret() {
  if (hiding) save(hiding, "");
  hiding = undefined;
}

// A secret put on paper instead is kept for as long as the player may change their mind.
table.addEventListener("moved", ({ detail: move }) => move.type === "hide" && !move.paper && forgetSecret());

addEventListener("load", () => {
  let side = owner();
  restore();
  table.addEventListener("update", () => {
    const { phase, on_paper: onPaper } = table.data;
    if (phase !== "hide" && !onPaper && !(team && phase === "finished")) forgetSecret();
    if (side !== owner()) restored = new WeakSet();
    restore({ replacing: side !== owner() });
    side = owner();
  });
});
