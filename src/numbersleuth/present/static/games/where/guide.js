// Leads a child who can't read through the picture house. It works out what to tap next, and names that cue on the
// page, where guide.css points a hand at it. It shows how to make a move, and never which move to make.

import { element } from "../../js/element.js";
import { on } from "../../js/forms.js";
import { say } from "../../js/speech.js";
import { table } from "../../js/table.js";
import "./drawn-hints.js";
import "./house-board.js";
import { placing } from "./signs.js";

const { root } = table;
const part = (selector) => root.querySelector(selector);
const [sheet, house, box] = ["notes-sheet", "house-board", "question-box"].map(part);
const named = element("div", "named");
let given = [];
let hinted = []; // the marks that the last hint found
let due = false;
let [sentAt, movedAt] = [-1, -1];

function hiding() {
  const tray = part("house-placer .tray");
  if (!tray?.offsetParent) return [];
  return tray.querySelector("button:not(.placed)")
    ? ["place", tray.querySelector("[aria-pressed=true]")?.dataset.slot]
    : ["hide"];
}

function isUnmarked([cell, wanted]) {
  const { mark, auto } = part(`[data-cell="${cell}"]`).dataset;
  return (mark || auto) !== wanted;
}

function asking() {
  if (sheet.choosing) {
    const gap = sheet.choices.indexOf(null);
    if (house.picking) return ["where"];
    return gap < 0 ? ["name-all"] : ["name", gap];
  }
  if (box.dataset.state === "typed") return [];
  if (box.matches(".reading")) return given;
  if (box.dataset.state !== "empty") {
    return box.querySelector("[name=text]").value ? ["ask"] : [house.numbers.length ? "where" : "who"];
  }
  const told = [...root.querySelectorAll("[data-wanted]")].map(({ dataset }) => [
    dataset.for,
    dataset.wanted,
  ]);
  const [cell, wanted] = [...told, ...hinted].find(isUnmarked) ?? [];
  if (cell) return [`mark-${wanted}`, cell];
  return sheet.answer().includes(null) ? ["who"] : ["know"];
}

function nextCue() {
  const { phase, duty, seq } = table.data;
  if (seq === movedAt) return []; // the move's outcome is on its way
  if (phase === "finished") return part(".result .primary") ? ["again"] : [];
  if (table.data.passing) return ["pass"];
  if (duty === "hide") return hiding();
  if (duty === "answer") return ["answer"];
  if (part(".helping:not([hidden])")) return ["step"];
  return duty === "ask" && box ? asking() : [];
}

function drawWhatIsPicked() {
  const soFar = box.querySelector(".so-far");
  if (soFar.firstChild && !soFar.querySelector(".pictogram") && house.numbers.length) {
    soFar.prepend(placing(house.numbers[0] - 1, [null]));
  }
  const choices = sheet.choosing ? sheet.choices : [];
  if (named.dataset.choices === JSON.stringify(choices)) return;
  named.dataset.choices = JSON.stringify(choices);
  named.replaceChildren(...choices.map((value, slot) => placing(slot, [value])));
}

function guide() {
  if (box) drawWhatIsPicked();
  const cue = nextCue();
  if (String(cue) === String(given)) return;
  given = cue;
  const [name = "", about = ""] = cue;
  root.dataset.next = name;
  for (const mark of root.querySelectorAll("[data-cell]")) {
    const { cell } = mark.dataset;
    mark.toggleAttribute(
      "data-tap",
      name === "name" ? cell.startsWith(`${about}:`) && mark.dataset.mark !== "no" : cell === about,
    );
  }
  const words =
    part(`[data-cue="${name}"][data-for="${about}"]`) ?? part(`[data-cue="${name}"][data-for=""]`);
  say([words?.textContent]);
}

function soon() {
  if (due) return;
  due = true;
  setTimeout(() => {
    due = false;
    guide();
  });
}

on("refused", ".answering form", (form, { detail }) => {
  if (detail.refusal.code.startsWith("look_again")) form.closest(".answering").classList.add("look-again");
});
// A ring usually takes two taps, by way of a cross. Where the hand points, it takes one.
sheet?.addEventListener(
  "click",
  (event) => {
    const [name, cell] = given;
    if (!name?.startsWith("mark-") || !event.target.closest("[data-tap]")) return;
    event.stopPropagation();
    sheet.write({ [cell]: name.replace("mark-", "") });
  },
  true,
);
on("submit", "form", () => (sentAt = table.data.seq));
table.addEventListener("moved", () => {
  movedAt = sentAt;
  hinted = [];
});
on("step", ".helping", (_, { detail: { facts } }) => {
  const ringed = facts.filter(({ holds }) => holds).map(({ slot }) => slot);
  const needed = facts.filter(({ slot, holds }) => holds || !ringed.includes(slot));
  hinted = needed.map(({ slot, value, holds }) => [`${slot}:${value}`, holds ? "yes" : "no"]);
});
part("form.naming")?.prepend(named);
table.addEventListener("update", soon);
new MutationObserver(soon).observe(root, {
  subtree: true,
  childList: true,
  attributeFilter: ["class", "hidden", "aria-pressed", "aria-disabled"],
});
soon();
