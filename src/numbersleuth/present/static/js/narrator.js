// Reads a match aloud: each new line that the server words.

import { showControls } from "./reading-aloud.js";
import { canSpeak, say, turnVoice } from "./speech.js";
import { table } from "./table.js";

const heard = new Set();
let setByTeacher = false;

function newLines(upTo = Infinity) {
  const lines = [...document.querySelectorAll("[data-line]")].filter(
    ({ dataset }) => !heard.has(dataset.line) && dataset.at <= upTo,
  );
  for (const { dataset } of lines) heard.add(dataset.line);
  return lines.map((line) => line.textContent).filter(Boolean);
}

/** The teacher's switch is for a team, so the tablet doesn't remember it. */
function followTeacher() {
  if (table.data.read_aloud === setByTeacher) return;
  setByTeacher = table.data.read_aloud;
  turnVoice(setByTeacher, { lasting: false });
  showControls();
}

if (canSpeak) {
  followTeacher();
  table.addEventListener("update", followTeacher);
  say(newLines().slice(-1));
  table.addEventListener("landed", ({ detail: seq }) => say(newLines(seq)));
  table.addEventListener("update", () => say(newLines()));
}
