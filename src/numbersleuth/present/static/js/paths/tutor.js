// The tutor on a stage's match. After each answer and each mark, the coach says how the stage stands.

import { call, Refusal } from "../api.js";
import { explain } from "../forms.js";
import { player as steps } from "../help.js";
import { lightClue, STAYS } from "../landing.js";
import { setNaming } from "../naming.js";
import { earn, playerAt } from "../players/records.js";
import { play } from "../sounds.js";
import { say } from "../speech.js";
import { table } from "../table.js";
import { forgetGo } from "./starting.js";

const SETTLING = 350; // a ring takes two taps, and is a cross in between
const BEFORE_A_SLIP = 1200;
const RETRY = 3000;
const { root, notebook } = table;
const tutor = root.querySelector(".tutor");
const learner = tutor.dataset.learner && playerAt(table.code, tutor.dataset.learner);
let judged;
let shown;
let timer;

const marks = () => Object.entries(notebook.under("")).filter(([cell]) => /^mark:0:\d+:.$/.test(cell));
const standing = () => JSON.stringify([table.data.seq, marks().sort()]);
const isOver = () => ["done", "missed"].includes(root.dataset.goal);

/** A newcomer takes a clue's light for the answer, so it goes out unless they have asked for it. */
function dim() {
  if (!steps.isOpen && !root.querySelector(".asking [name]:not([type=hidden])")?.value) lightClue(null);
}

function show({ goal, shows, html, stars }) {
  // A stray mark doesn't send anyone back to a task that they have done.
  if (goal === "mark" && root.dataset.goal !== "mark") return;
  Object.assign(root.dataset, { goal, shows });
  if (html === shown) return;
  const first = shown === undefined;
  shown = tutor.innerHTML = html;
  const words = [...tutor.querySelectorAll("p")].map((line) => line.textContent);
  root.querySelector("[data-announce]").textContent = words.join(" ");
  say(words);
  tutor.classList.toggle("changed", !first);
  if (!isOver()) return;
  forgetGo(table.code);
  steps.close();
  setNaming(false);
  tutor.querySelector(".primary").focus({ preventScroll: true });
  if (!stars) return;
  // A team's stars are nobody's own.
  if (tutor.dataset.key) earn("stars", tutor.dataset.key, stars, learner?.id);
  if (table.data.phase !== "finished") play("win");
}

async function judge() {
  const now = standing();
  try {
    const verdict = await call(`/m/${table.code}/tutor`, { cells: Object.fromEntries(marks()) });
    if (now === standing()) timer = setTimeout(show, verdict.slip ? BEFORE_A_SLIP : 0, verdict);
  } catch (refusal) {
    explain(refusal);
    if (now === standing()) timer = setTimeout(judge, RETRY);
  }
}

function follow() {
  if (judged === standing() || isOver()) return;
  judged = standing();
  clearTimeout(timer);
  timer = setTimeout(judge, SETTLING);
}

tutor.addEventListener("animationend", ({ target }) => target === tutor && tutor.classList.remove("changed"));
if ("challenge" in tutor.dataset) {
  table.warnings.push(async (move) => {
    const { objection } = await call(`/m/${table.code}/tutor/objections`, { move });
    if (objection) throw new Refusal("not_allowed", objection);
  });
}
if (root.dataset.shows === "answer") {
  for (const label of root.querySelectorAll(".entry [data-naming=on] span")) label.textContent = "Answer";
  for (const label of root.querySelectorAll(".naming .primary span")) label.textContent = "Check it";
}
table.addEventListener("update", follow);
notebook.addEventListener("change", follow);
table.addEventListener("landed", () => setTimeout(dim, STAYS));
lightClue(null);
follow();
