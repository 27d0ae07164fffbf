// The study board: a question made in the dock is weighed up instead of asked, and its answer is picked from the odds.

import "../drafts.js";
import "../moves.js";
import "../notes-sheet.js";
import "../viewport.js";
import "./dialogs.js";
import { scrollCharts, unfold } from "../clues.js";
import { element } from "../element.js";
import { act, explain, on, tell } from "../forms.js";
import { land, lightClue } from "../landing.js";
import { closeMenu } from "../menu.js";
import { StepPlayer, stepsOfProof } from "../steps.js";
import { table } from "../table.js";
import { canUndo, change, consult, note, noted, position, routeTo, undo } from "./position.js";

const { root } = table;
const find = (selector) => root.querySelector(selector);
const [sheet, odds, tips, changing] = ["notes-sheet", ".odds", "[data-tips]", ".changing"].map(find);
const field = find(".asking form:not(.naming) input[name]");
const player = new StepPlayer(find(".helping"), sheet, ".clues .row");
let rewording = null; // the number of the clue whose question is back in the dock
let opener;
let tipsAt;

function reword(clue) {
  rewording = clue;
  changing.hidden = !clue;
  changing.firstElementChild.textContent = `Changing clue ${clue}`;
}

/** To whatever led to the odds, or the nearest thing to it that is still there. */
function focusBack() {
  const typing = opener.matches(".asking *") && !matchMedia("(pointer: coarse)").matches;
  const again = typing ? field : find(`[data-key="${opener.dataset.key}"]`);
  (again?.offsetParent ? again : find("[data-panel=log]")).focus({ preventScroll: true });
}

function putAway() {
  const focused = odds.contains(document.activeElement);
  odds.hidden = true;
  reword(null);
  lightClue(null);
  note("weighing", null);
  if (focused) focusBack();
}

async function weigh(what) {
  const reply = await consult("odds", what);
  if (!reply) return;
  player.close();
  unfold();
  opener = document.activeElement;
  note("weighing", what);
  odds.innerHTML = reply.html;
  odds.hidden = false;
  odds.querySelector("h2").focus({ preventScroll: true });
  lightClue(odds.firstElementChild);
}

/** Reasoning starts from a clean board, and fills in only the marks that it needs. */
function reason(steps) {
  putAway();
  unfold();
  find(".stamp")?.remove();
  sheet.show(steps.some(({ facts }) => facts?.length) ? {} : position.marks);
  player.play(steps);
}

/** They cost more than the rest, so they are worked out only while they are in sight. */
async function fetchTips() {
  if (tipsAt === position.at) return;
  tips.replaceChildren(element("p", "aside", "Thinking…"));
  if (!tips.offsetParent) return;
  tipsAt = position.at;
  try {
    const reply = await consult("tips");
    if (reply) tips.innerHTML = reply.html;
  } catch (refusal) {
    const again = Object.assign(element("button", "button", "Try again"), { onclick: refreshTips });
    explain(refusal, (text) => tips.replaceChildren(element("p", "aside", text), again));
  }
}

function refreshTips() {
  tipsAt = undefined;
  fetchTips();
}

function draw() {
  sheet.show(position.marks);
  find("[data-takes-back]").disabled = !canUndo();
  refreshTips();
}

Object.assign(table, {
  api: (route) => `${routeTo(route)}?at=${position.brief}`,
  move: (question) => weigh({ question, clue: rewording }),
});

position.addEventListener("changed", ({ detail: { type, clue } }) => {
  player.close();
  putAway();
  closeMenu();
  if (!clue) scrollCharts();
  draw();
  if (type === "tell") land(clue ? find(`.row[data-seq="${clue}"]`) : find(".row:last-child"));
  const news = [document.querySelector(".tally"), find(".upshot p")];
  find("[data-announce]").textContent = news.map((part) => part?.textContent.trim()).join(". ");
  // A question that leans on the last clue is read again.
  table.data.previous++;
  table.dispatchEvent(new Event("update"));
});

on("click", "[data-change]", ({ dataset }) => act(root, () => change(JSON.parse(dataset.change))));
on("click", "[data-takes-back]", () => act(root, undo));
on("click", "[data-weighs]", ({ dataset }) => act(root, () => weigh(JSON.parse(dataset.weighs))));
on("click", "[data-puts-away]", putAway);
on("keydown", ".odds", (_, { key }) => key === "Escape" && putAway());
on("click", "[data-rewords]", () => {
  const { text, clue } = odds.firstElementChild.dataset;
  putAway();
  reword(Number(clue) || null);
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.focus();
});

on("click", ".board [data-cell]", (mark) =>
  act(mark, async () => {
    const [slot, value] = mark.dataset.cell.split(":");
    const proof = await consult("proof", { slot: Number(slot), value });
    if (proof) reason(stepsOfProof(proof, slot, value));
  }),
);
on("click", "[data-working]", (button) =>
  act(button, async () => {
    button.setAttribute("aria-busy", true);
    const reply = await consult("working").finally(() => button.removeAttribute("aria-busy"));
    if (reply) reason(reply.steps);
  }),
);
on("closed", ".helping", () => {
  sheet.show(position.marks);
  sheet.point();
});
// A question that is begun on the board needs its dock.
on("click", ".board :is([data-letter], [data-number], [data-rooms])", () => odds.hidden || putAway());
on("click", ".toast", () => tell());

new ResizeObserver(fetchTips).observe(tips);
draw();
if (noted("weighing")) act(root, () => weigh(noted("weighing")));
addEventListener("load", scrollCharts);
