// Keeps a match's page in step with the server, without ever touching what a player is typing.

import "./copy-link.js";
import "./cover.js";
import "./drafts.js";
import "./moves.js";
import "./notes-sheet.js";
import "./news.js";
import "./viewport.js";
import { sleep } from "./api.js";
import { scrollCharts, unfold } from "./clues.js";
import { on, tell } from "./forms.js";
import { pauseInMarking, shieldFromStrayTaps } from "./interrupting.js";
import { land, lightClue } from "./landing.js";
import { follow, swapRegions } from "./live.js";
import { closeMenu } from "./menu.js";
import { setNaming } from "./naming.js";
import { revealRows, stillToWait } from "./pace.js";
import { reload, visitInstead } from "./site.js";
import { play } from "./sounds.js";
import { table } from "./table.js";

const { root, notebook } = table;
const sheet = root.querySelector("notes-sheet");
const asking = root.querySelector(".asking");
const typed = asking?.querySelector("input:not([type=hidden], [type=radio])");
const markPrefix = () => `mark:${table.data.round}:`;
const ownClues = () => [...root.querySelectorAll("[data-panel=log] .row:not([data-computer])")];
let landedAt = 0;

function showWhoseTurn() {
  const busy = document.querySelector(".players .busy");
  if (busy)
    busy.parentNode.scrollLeft = busy.offsetLeft - (busy.parentNode.clientWidth - busy.offsetWidth) / 2;
}

function announce(words) {
  root.querySelector("[data-announce]").textContent = words;
}

/** Put the keyboard where the next action is, unless the player is busy somewhere else. */
function focusNextAction() {
  const active = document.activeElement;
  const idle =
    active === document.body || (asking?.contains(active) && !typed?.value) || !active.offsetParent;
  if (!idle || document.querySelector("dialog[open]")) return;
  const places = [".stage", ".region-duty", ".asking .typing", ".asking .entry"].map((place) =>
    root.querySelector(place),
  );
  const controls = places.flatMap((place) => [
    ...(place?.querySelectorAll("[data-first], input:not([type=hidden]), button") ?? []),
  ]);
  const next = controls.find(
    (control) => control.offsetParent && (control.type !== "radio" || control.checked),
  );
  // On a touch screen, focusing a text field would throw the keyboard up over the board.
  const raisesKeyboard =
    next?.type === "text" && next.inputMode !== "none" && matchMedia("(pointer: coarse)").matches;
  if (!raisesKeyboard && !next?.readOnly) next?.focus({ preventScroll: true });
}

function arrangeTurnButtons() {
  for (const button of root.querySelectorAll("[data-needs-turn]")) {
    button.setAttribute("aria-disabled", table.data.duty !== "ask");
  }
}

function arrange(before) {
  const { phase, duty, seeking, passing, quizzed, round, seq } = table.data;
  Object.assign(root.dataset, { phase, duty: duty ?? "", seq });
  const interrupted = quizzed && !before?.quizzed;
  // Settled once, since a dock that went as soon as it lost the focus would move the buttons under the finger.
  if (interrupted)
    root.toggleAttribute(
      "data-typing",
      typed?.matches(":focus:not([inputmode=none])") === true && typed.value !== "",
    );
  root.toggleAttribute("data-quizzed", quizzed);
  if (asking) asking.hidden = !seeking || passing;
  if (!seeking || before?.seat !== table.data.seat) setNaming(false);
  arrangeTurnButtons();
  if (before?.round !== round) {
    sheet?.forgetUndo();
    lightClue(ownClues().at(-1) ?? null);
  }
  unfold(interrupted ? "" : root.dataset.unfolded);
  if (interrupted) shieldFromStrayTaps(root.querySelector(".region-duty"));
  if (before?.seq !== seq) {
    scrollCharts();
    showWhoseTurn();
    if (duty || passing || phase === "finished") focusNextAction();
  }
  if (before && phase === "finished" && before.phase !== phase) play(table.data.won ? "win" : "end");
  else if (before && duty === "answer" && !before.quizzed) play("asked");
  table.dispatchEvent(new Event("update"));
}

/** Draw the charts, and land the latest answer that is new to them. */
function showClues({ log, mine, aside, speech }, { seq }, finished) {
  const waiting = new Set([...root.querySelectorAll(".row.awaited")].map((row) => row.dataset.seq));
  swapRegions({
    ...(log && { log }),
    ...(mine && { mine }),
    ...(aside && { aside }),
    ...(speech && { speech }),
  });
  for (const row of root.querySelectorAll(".row")) {
    row.classList.toggle("fresh", row.dataset.seq > seq || waiting.has(row.dataset.seq));
  }
  sheet?.paint();
  const latest = ownClues().at(-1);
  if (!latest?.matches(".fresh") || finished) return;
  if (!latest.querySelector("[data-sound]")) return lightClue(latest);
  if (root.dataset.unfolded === "mine") unfold();
  land(latest);
  table.dispatchEvent(new CustomEvent("landed", { detail: Number(latest.dataset.seq) }));
  landedAt = Date.now();
}

/** The computer answers at once, so its own turn waits until that answer has been taken in. */
async function holdComputerBack(seq) {
  const asked = [...root.querySelectorAll(".row[data-computer]")].some((row) => row.dataset.seq > seq);
  if (!asked || stillToWait(landedAt) <= 0) return;
  table.data = { ...table.data, duty: null };
  arrangeTurnButtons();
  const turn = document.querySelector(".turn");
  turn.className = "turn side-1";
  turn.querySelector(".headline").textContent = table.data.computers_turn;
  turn.parentNode.dataset.version = "";
  await sleep(stillToWait(landedAt));
}

/** Says whether there was such a move, and it was made. If it fails, the player can carry on by hand. */
async function makeUnaskedMove({ unasked, seat }) {
  if (!unasked) return false;
  try {
    await table.move(unasked, seat);
    return true;
  } catch {
    return false;
  }
}

async function show({ regions, data }) {
  const before = table.data;
  if (data.seq < before.seq) return;
  if (data.passing && before.duty === "hide") return visitInstead(`/m/${table.code}`);
  if (String(data.layout) !== String(before.layout)) return reload();
  if (await makeUnaskedMove(data)) return; // what it leads to is on its way
  if (data.seq > before.seq) {
    tell();
    showClues(regions, before, data.phase === "finished");
    scrollCharts();
    await holdComputerBack(before.seq);
    if (data.quizzed && !before.quizzed) await pauseInMarking();
    if (data.duty !== "answer") await revealRows(before.seq, showQuestion);
  }
  table.data = data;
  swapRegions(regions);
  notebook.receive(data.notes);
  if (data.say !== before.say) announce(data.say);
  arrange(before);
}

function showQuestion(row) {
  root.dataset.phase = "play";
  announce(row.dataset.computer);
  scrollCharts();
}

// Snapshots are shown one after another. Each holds only the regions that changed, so they are merged.
let shown = Promise.resolve();
let regions = {};
const expectNews = follow(table.livePath, (snapshot) => {
  regions = { ...regions, ...snapshot.regions };
  const whole = { regions, data: snapshot.data };
  shown = shown.then(() => show(whole)).catch(reportError);
});
table.addEventListener("moved", expectNews);

// The chart grows and shrinks, and the latest row should stay in sight.
new ResizeObserver(scrollCharts).observe(root.querySelector("[data-panel=log]"));
on("click", ".toast", () => tell());
// On a phone the summary of the rival's turn takes the clues' room, so it goes once the player gets to work.
on("click", ".play, [data-hint]", () => root.querySelector(".rival-turn")?.classList.remove("recent"));
on("marked", "notes-sheet", (_, event) => notebook.write(markPrefix(), event.detail));
notebook.addEventListener("change", () => sheet?.show(notebook.under(markPrefix())));

table.addEventListener("moved", closeMenu);

typed?.addEventListener("input", () => tell());

notebook.receive(table.data.notes);
arrange();
makeUnaskedMove(table.data);
