// Says each new line of a match that is played by ear.

import { canSpeak, say, sayAgain } from "./speech.js";
import { keep, recall } from "./storage.js";
import { table } from "./table.js";

const heard = new Set();

function newLines() {
  const lines = [...document.querySelectorAll("[data-line]")].filter(
    ({ dataset }) => !heard.has(dataset.line),
  );
  for (const { dataset } of lines) heard.add(dataset.line);
  return lines.map((line) => line.textContent.trim());
}

if (canSpeak) {
  say(newLines().slice(-1), { kept: true });
  table.addEventListener("update", () => say(newLines()));

  const again = document.querySelector("[data-say-again]");
  again.hidden = false;
  again.onclick = sayAgain;

  const voice = document.querySelector("[data-voice]");
  voice.parentNode.hidden = false;
  voice.checked = recall("voice", true);
  voice.onchange = () => keep("voice", voice.checked);
}
