// A clue on the board: what it was about is lit, and a new answer lands there.

import { element } from "./element.js";
import { on } from "./forms.js";
import { play } from "./sounds.js";

export const STAYS = 1700;
const sheet = document.querySelector(".board notes-sheet");
let shown;

export function lightClue(row = shown) {
  shown = row;
  sheet?.point(JSON.parse(row?.dataset.lights ?? "{}"));
}

function stamp(answer) {
  const board = sheet.closest(".board");
  const lit = [".room.lit", ".notes-row.lit", ".mark:is(.lit, .hinted)", "notes-sheet"]
    .map((selector) => [...board.querySelectorAll(selector)].map((part) => part.getBoundingClientRect()))
    .find((boxes) => boxes.length);
  const frame = board.getBoundingClientRect();
  const middle = (low, high) => lit.reduce((sum, box) => sum + box[low] + box[high], 0) / lit.length / 2;
  const made = element("div", "stamp", answer.cloneNode(true));
  made.setAttribute("aria-hidden", true);
  board.querySelector(".stamp")?.remove();
  board.append(made);
  const within = (at, size, room) => `${Math.min(Math.max(at, size / 2), room - size / 2)}px`;
  made.style.left = within(middle("left", "right") - frame.left, made.offsetWidth, frame.width);
  made.style.top = within(middle("top", "bottom") - frame.top, made.offsetHeight, frame.height);
  setTimeout(() => made.remove(), STAYS);
}

export function land(row) {
  const answer = row.querySelector("[data-sound]");
  lightClue(row);
  play(answer.dataset.sound);
  if (sheet?.offsetParent) stamp(answer);
}

for (const type of ["click", "focusin"]) on(type, "[data-lights]", lightClue);
// The stamp would hide what is being marked.
on("pointerdown", ".board", (board) => board.querySelector(".stamp")?.remove());
