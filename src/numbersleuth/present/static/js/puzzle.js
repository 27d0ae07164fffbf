// A puzzle's page: notes, hints in three stages, the answer and the worked solution.

import { call } from "./api.js";
import "./copy-link.js";
import { act, confirmed, on, tell } from "./forms.js";
import "./notes-sheet.js";
import { forgetProgress, progressOf, saveProgress, storedProgress } from "./puzzle-progress.js";

const STAGES = 3;
const root = document.querySelector("main.puzzle");
const find = (selector) => root.querySelector(selector);
const path = `/p/${root.dataset.id}`;
const progress = progressOf(root.dataset.id, root.dataset.name);
const form = find("#answer form");

/** The same puzzle may be open in another tab, so changes go on top of what is stored. */
function catchUp() {
  return Object.assign(progress, storedProgress(progress.id));
}

function update(changes) {
  saveProgress(Object.assign(catchUp(), changes));
}

function pointAt(clues) {
  for (const row of root.querySelectorAll(".clues .row")) {
    row.classList.toggle("pointed", clues.includes(Number(row.dataset.seq)));
  }
}

const bringClueIntoView = () => find(".row.pointed")?.scrollIntoView({ block: "nearest" });

// The answer is one symbol per slot. Pieces that are placed keep their own list, and the rest are typed.
const placer = () => [...form.children].find((child) => child.fill);
const readDraft = () => placer()?.places ?? [...form.elements.answer.value];

function writeDraft(symbols) {
  if (placer()) return placer().fill(symbols.map((symbol) => (symbol === null ? null : Number(symbol))));
  const gap = [...symbols, null].indexOf(null);
  form.elements.answer.value = symbols.slice(0, gap).join("");
  form.elements.answer.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The answer so far, with its gaps filled from what is circled in the notes. */
function startingAnswer() {
  const symbols = [...progress.draft];
  for (const [cell, mark] of Object.entries(progress.marks)) {
    const [slot, value] = cell.split(":");
    if (mark === "yes") symbols[slot] ??= value;
  }
  return Array.from(symbols, (symbol) => symbol ?? null);
}

function drawHints() {
  const { hint, stage, given } = progress;
  const more = hint && stage < STAGES;
  find(".nudge").hidden = !hint;
  find(".nudge p").textContent = hint?.stages[stage - 1] ?? "";
  find("[data-announce]").textContent = find(".nudge p").textContent;
  find("[data-hint] span").textContent = more ? "Tell me more" : hint ? "Next hint" : "Hint";
  pointAt(hint && stage > 1 ? hint.clues : []);
  find(".given").hidden = !given.length;
  find(".given ol").replaceChildren(
    ...given.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
}

async function nextHint() {
  const { hint, stage, marks, start, given } = progress;
  if (!hint || stage === STAGES) {
    const { prompt, pointer, steps, place } = await call(`${path}/hint`, { marks, start }, { retries: 2 });
    const stages = [prompt, pointer.text, steps.map(({ text }) => text).join(" ")];
    update({ hint: { stages, clues: pointer.clues, step: place }, stage: 1 });
  } else if (stage + 1 === STAGES && hint.step !== null) {
    update({ stage: STAGES, start: hint.step + 1, given: [...given, hint.stages[stage]] });
  } else {
    update({ stage: stage + 1 });
  }
  drawHints();
  bringClueIntoView();
}

async function finish(outcome) {
  const { secret, steps } = await call(`${path}/solution`, undefined, { retries: 2 });
  update({ outcome: progress.outcome ?? outcome, hint: null });
  const solved = progress.outcome === "solved";
  drawHints();
  find("#answer").close();
  document.querySelector(".menu").open = false;
  root.dataset.outcome = progress.outcome;
  find(".headline").textContent = solved ? "You solved it!" : "Here is the solution";
  find(".reveal figure").innerHTML = secret;
  find(".working ol").innerHTML = steps;
  find(".working").open = outcome === "shown";
  find(".result").hidden = false;
  find(".headline").focus();
}

async function check() {
  const verdict = await call(`${path}/check`, { answer: form.elements.answer.value }, { retries: 2 });
  if (verdict.right) return finish("solved");
  tell(verdict.message);
  pointAt([verdict.clue]);
}

on("marked", "notes-sheet", (_, { detail }) => update({ marks: { ...catchUp().marks, ...detail } }));
on("click", "[data-hint]", (button) => act(button, nextHint));
on("click", "[data-reveal]", (button) => confirmed(button) && act(button, () => finish("shown")));
on("click", "[data-closes]", (button) => button.closest("dialog").close());

on("click", "[data-dismiss]", () => {
  update({ hint: null });
  drawHints();
  find("[data-hint]").focus();
});

on("click", "[data-points]", ({ dataset }) => {
  pointAt(JSON.parse(dataset.points));
  bringClueIntoView();
});

on("click", "[data-restart]", (button) => {
  if (!confirmed(button)) return;
  forgetProgress(progress.id);
  location.reload();
});

on("click", "[data-opens]", ({ dataset: { opens } }) => {
  tell();
  document.querySelector(".menu").open = false;
  if (opens === "answer") writeDraft(startingAnswer());
  find(`#${opens}`).showModal();
  find(`#${opens} input:not([type=hidden])`)?.focus();
});

for (const type of ["input", "click", "pointerup"]) {
  // After the pad or the placer has dealt with the event.
  form.addEventListener(type, () => setTimeout(() => update({ draft: readDraft() })));
}

on("submit", "#answer form", (_, event) => {
  event.preventDefault();
  act(form, check);
});
find("#answer").addEventListener("close", bringClueIntoView);

function draw() {
  find("notes-sheet").show(catchUp().marks);
  drawHints();
}

addEventListener("storage", ({ key }) => key === "puzzles" && draw());
draw();
if (progress.outcome) act(root, () => finish(progress.outcome));
