// Reads a match aloud: each new line that the server words.

import "./reading-aloud.js";
import { canSpeak, say } from "./speech.js";
import { table } from "./table.js";

const heard = new Set();

function newLines(upTo = Infinity) {
  const lines = [...document.querySelectorAll("[data-line]")].filter(
    ({ dataset }) => !heard.has(dataset.line) && dataset.at <= upTo,
  );
  for (const { dataset } of lines) heard.add(dataset.line);
  return lines.map((line) => line.textContent).filter(Boolean);
}

if (canSpeak) {
  say(newLines().slice(-1));
  table.addEventListener("landed", ({ detail: seq }) => say(newLines(seq)));
  table.addEventListener("update", () => say(newLines()));
}
