// Room to jot. In a team each device has a cell of its own, so that two who write at once lose nothing.

import { randomId } from "./api.js";
import { keep, recall } from "./storage.js";

function deviceName() {
  const name = recall("device", null) ?? randomId().slice(0, 8);
  keep("device", name);
  return name;
}

export const JOT = document.querySelector("[data-in-team]") ? `jot:${deviceName()}` : "jot";

export function drawJottings(cells) {
  const [own, mates] = ["[data-jot]:not(:focus)", ".mates-jots"].map((part) => document.querySelector(part));
  if (own) own.value = cells[JOT] ?? "";
  if (!mates) return;
  const theirs = Object.keys(cells).filter((cell) => cell.startsWith("jot") && cell !== JOT && cells[cell]);
  mates.textContent = theirs
    .sort()
    .map((cell) => cells[cell])
    .join("\n");
  mates.hidden = !theirs.length;
}
