// Keeps a match's page in step with the server, without ever touching what a player is typing.

import "./copy-link.js";
import "./cover.js";
import "./drafts.js";
import "./moves.js";
import "./news.js";
import "./notes-sheet.js";
import "./viewport.js";
import { on, tell } from "./forms.js";
import { follow, swapRegions } from "./live.js";
import { revealRows } from "./pace.js";
import { table } from "./table.js";

const { root, notebook } = table;
const sheet = root.querySelector("notes-sheet");
const asking = root.querySelector(".asking");
const typed = asking?.querySelector("input:not([type=hidden], [type=radio])");
const markPrefix = () => `mark:${table.data.round}:`;
let chosenTab = root.dataset.tab;

function showTab(tab) {
  root.dataset.tab = tab;
  for (const button of root.querySelectorAll("[data-show]")) {
    button.setAttribute("aria-pressed", button.dataset.show === tab);
  }
  scrollCharts();
}

function scrollCharts() {
  for (const chart of root.querySelectorAll("[data-panel=log], [data-panel=mine] .chart")) {
    chart.scrollTop = chart.scrollHeight;
  }
}

function showWhoseTurn() {
  const busy = document.querySelector(".players .busy");
  if (busy)
    busy.parentNode.scrollLeft = busy.offsetLeft - (busy.parentNode.clientWidth - busy.offsetWidth) / 2;
}

function announce(words) {
  root.querySelector("[data-announce]").textContent = words;
}

function showStatus(headline, latest) {
  const status = root.querySelector(".status");
  if (!status) return;
  status.className = "status side-1";
  status.querySelector(".headline").textContent = headline;
  if (latest) status.querySelector(".latest").textContent = latest;
  status.parentNode.dataset.version = "";
}

/** Put the keyboard where the next action is, unless the player is busy somewhere else. */
function focusNextAction() {
  const active = document.activeElement;
  const idle =
    active === document.body || (asking?.contains(active) && !typed?.value) || !active.offsetParent;
  if (!idle || document.querySelector("dialog[open]")) return;
  const places = [".stage", ".region-duty", ".asking"].map((place) => root.querySelector(place));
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
  const { phase, duty, seeking, passing } = table.data;
  Object.assign(root.dataset, { phase, duty: duty ?? "", seq: table.data.seq });
  const answering = duty === "answer" || duty === "correct";
  const overtaken = answering ? before?.duty !== duty : !seeking || passing || phase !== "play";
  if (overtaken && asking?.querySelector("dialog[open]")) {
    asking.querySelector("dialog[open]").close();
    if (answering) tell("Answer this first. What you were making is kept.");
  }
  if (asking) asking.hidden = !seeking || passing || (answering && !typed?.value);
  arrangeTurnButtons();
  if (before?.round !== table.data.round) sheet?.forgetUndo();
  if (before?.duty !== duty || before?.phase !== phase) {
    showTab(duty === "answer" && root.querySelector("[data-needs-mine]") ? "mine" : chosenTab);
  }
  if (before?.seq !== table.data.seq) {
    scrollCharts();
    showWhoseTurn();
    if (duty || passing || phase === "finished") focusNextAction();
  }
  table.dispatchEvent(new Event("update"));
}

async function show({ regions, data }) {
  const before = table.data;
  if (data.seq < before.seq) return;
  if (data.passing && before.duty === "hide") return location.replace(`/m/${table.code}`);
  if (String(data.layout) !== String(before.layout)) return location.reload();
  const waiting = new Set([...root.querySelectorAll(".row.awaited")].map((row) => row.dataset.seq));
  const { log, mine, aside } = regions;
  swapRegions({ ...(log && { log }), ...(mine && { mine }), ...(aside && { aside }) });
  for (const row of root.querySelectorAll(".row")) {
    row.classList.toggle("fresh", row.dataset.seq > before.seq || waiting.has(row.dataset.seq));
  }
  if (data.seq > before.seq) {
    tell();
    scrollCharts();
    await revealRows(before.seq, showThinking, showQuestion);
  }
  table.data = data;
  swapRegions(regions);
  notebook.receive(data.notes);
  if (data.say !== before.say) announce(data.say);
  arrange(before);
}

function showThinking() {
  table.data = { ...table.data, duty: null };
  root.dataset.phase = "play";
  swapRegions({ duty: ["", ""] });
  const own = [...root.querySelectorAll("[data-panel=log] .row:not([data-computer])")].at(-1);
  showStatus("The computer is thinking…", own?.dataset.told);
  arrangeTurnButtons();
}

function showQuestion(row) {
  showStatus("The computer’s turn", row.dataset.computer);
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

on("click", "[data-show]", (button) => {
  chosenTab = button.dataset.show;
  showTab(chosenTab);
});
on("click", ".asking .entry input[inputmode=none]", () => root.querySelector("[data-show=log]")?.click());
// The dock grows and shrinks, and the latest row should stay in sight.
new ResizeObserver(scrollCharts).observe(root.querySelector(".dock"));
on("click", ".toast", () => tell());
on("marked", "notes-sheet", (_, event) => notebook.write(markPrefix(), event.detail));
notebook.addEventListener("change", () => sheet?.show(notebook.under(markPrefix())));

const menu = document.querySelector(".menu");
document.addEventListener("click", ({ target }) => {
  if (target.isConnected && !menu.contains(target)) menu.open = false;
});
menu.onkeydown = ({ key }) => key === "Escape" && menu.removeAttribute("open");
table.addEventListener("moved", () => menu.removeAttribute("open"));
on("click", ".menu [data-opens]", () => menu.removeAttribute("open"));

typed?.addEventListener("input", () => tell());

notebook.receive(table.data.notes);
arrange();
