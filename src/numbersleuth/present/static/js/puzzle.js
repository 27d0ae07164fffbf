// A puzzle's page: notes, hints, the answer and the worked solution, all on the board.

import "./dialogs.js";
import "./landing.js";
import "./notes-sheet.js";
import "./reading-aloud.js";
import "./viewport.js";
import { call } from "./api.js";
import { unfold } from "./clues.js";
import { pocketAddress } from "./copy-link.js";
import { showResult } from "./daily/result.js";
import { element } from "./element.js";
import { act, confirmed, on, tell } from "./forms.js";
import { closeMenu } from "./menu.js";
import { setNaming } from "./naming.js";
import { playerId } from "./players/records.js";
import { BLANK, onProgressElsewhere, progressOf, saveProgress, storedProgress } from "./puzzle-progress.js";
import { reload } from "./site.js";
import { play } from "./sounds.js";
import { say } from "./speech.js";
import { StepPlayer, stepsOfHint } from "./steps.js";

const root = document.querySelector("main.puzzle");
const find = (selector) => root.querySelector(selector);
const sheet = find("notes-sheet");
const player = new StepPlayer(find(".helping"), sheet, ".clues .row");
const { day } = root.dataset;
const progress = progressOf(root.dataset, day && playerId());
const ask = (route, body) => call(`/p/${root.dataset.id}/${route}`, body, { retries: 2 });
let working; // the worked solution, once the puzzle is over
let reached; // keeps the place in whatever the player is showing

/** The same puzzle may be open in another tab, so changes go on top of what is stored. */
function catchUp() {
  return Object.assign(progress, storedProgress(progress.id));
}

function update(changes) {
  saveProgress(Object.assign(catchUp(), changes));
}

function draw() {
  const { marks, given } = catchUp();
  sheet.show(working ? {} : marks);
  find(".given").hidden = !given.length;
  find(".given ul").replaceChildren(...given.map((text) => element("li", "", text)));
}

function show(steps, at, keepPlace) {
  reached = keepPlace;
  unfold();
  player.play(steps, at);
}

/** A hint that has been read to its end is listed under the clues, since not all of them leave a mark. */
function showHint(hint) {
  setNaming(false);
  show(hint.steps, hint.at, (at) => {
    update({ hint: { ...hint, at, open: true } });
    if (!player.atEnd || hint.place === null || hint.place < progress.start) return;
    const told = hint.steps.slice(2).filter(({ stage }) => !stage || stage === "rub out");
    update({ start: hint.place + 1, given: [...progress.given, told.map(({ text }) => text).join(" ")] });
    draw();
  });
}

async function nextHint() {
  const marks = Object.fromEntries(Object.entries(progress.marks).filter(([cell]) => /^\d+:.$/.test(cell)));
  const { prompt, pointer, steps: said, place } = await ask("hint", { marks, start: progress.start });
  const steps = stepsOfHint([prompt], pointer, said);
  const same = JSON.stringify(progress.hint?.steps) === JSON.stringify(steps);
  if (working) return;
  if (!same) update({ hints: catchUp().hints + 1 });
  showHint({ steps, place, at: same ? progress.hint.at : 0 });
}

async function finish(outcome) {
  const { secret, steps } = await ask("solution");
  player.close();
  setNaming(false);
  update({ outcome: progress.outcome ?? outcome, hint: null });
  working = { steps, at: 0 };
  closeMenu();
  root.dataset.outcome = progress.outcome;
  draw();
  find(".reveal figure").innerHTML = secret;
  const { hints, tries, player: whose } = progress;
  if (day)
    showResult(find(".day-result textarea"), day, whose, {
      hints,
      tries,
      shown: progress.outcome === "shown",
    });
  const headline = find(".headline");
  headline.textContent = headline.dataset[progress.outcome];
  headline.focus();
  say([headline.textContent]);
}

async function check() {
  const answer = sheet.choices.join("");
  const { right, message, clue } = await ask("check", { answer });
  if (answer !== catchUp().tried) update({ tried: answer, tries: progress.tries + 1 });
  play(right ? "win" : "no");
  if (right) await finish("solved");
  else show([{ text: message, clues: [clue] }]);
}

on("step", ".helping", () => reached?.(player.at));
on("closed", ".helping", () => progress.hint && update({ hint: { ...progress.hint, open: false } }));
on("click", ".task, .clues .row", (part) => say([part.dataset.said ?? part.textContent]));
on("click", "[data-hint]", (button) => act(button, nextHint));
// The rules are read once. After that, a small screen needs their room for the clues.
on("click", ".board, [data-hint]", () => {
  const list = find(".clues .panel");
  if (root.dataset.unfolded === "log") unfold();
  if (!list.scrollTop) list.scrollTop = find(".clues ol").offsetTop;
});
on("click", "[data-reveal]", (button) => confirmed(button) && act(button, () => finish("shown")));
on("click", "[data-working]", () =>
  show(working.steps, working.at, (at) => {
    working.at = player.atEnd ? 0 : at;
  }),
);
on("click", "[data-restart]", (button) => {
  if (!confirmed(button)) return;
  update(BLANK); // the hints and tries so far still count
  reload();
});

on("marked", "notes-sheet", (_, { detail }) => {
  if (working) sheet.show({});
  else update({ marks: { ...catchUp().marks, ...detail }, draft: sheet.draft });
});
on("chosen", "notes-sheet", () => update({ draft: sheet.draft }));
// The answer needs the dock, and goes back to it as soon as a wrong one is changed.
on("chosen", "notes-sheet", () => player.close());
document.querySelector("[data-naming=on]").addEventListener("click", () => {
  player.close();
  sheet.point();
  unfold();
});
on("click", ".toast", () => tell());
on("submit", ".naming", (form) => act(form, check));

const shared = find("#share [data-path]");
if (shared) shared.querySelector("input").value = pocketAddress() + shared.dataset.path;

onProgressElsewhere(draw);
sheet.choose(false, progress.draft);
draw();
if (progress.outcome) act(root, () => finish(progress.outcome));
else if (progress.hint?.open) showHint(progress.hint);
