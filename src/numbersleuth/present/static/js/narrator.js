// Reads a match aloud: each new line that the server words, every message, and each step of a hint.

import { on } from "./forms.js";
import { canSpeak, hush, isMuted, isVoiceOn, say, sayAgain, turnVoice } from "./speech.js";
import { table } from "./table.js";

const again = document.querySelector("[data-say-again]");
const chooser = document.querySelector("[data-voice]");
const heard = new Set();

function newLines(upTo = Infinity) {
  const lines = [...document.querySelectorAll("[data-line]")].filter(
    ({ dataset }) => !heard.has(dataset.line) && dataset.at <= upTo,
  );
  for (const { dataset } of lines) heard.add(dataset.line);
  return lines.map((line) => line.textContent).filter(Boolean);
}

function showControls() {
  chooser.checked = isVoiceOn() && !isMuted();
  chooser.disabled = isMuted();
  // A game that is played by ear can still be heard on request.
  again.hidden = isMuted() || !(chooser.checked || document.querySelector("[data-by-ear]"));
  if (!chooser.checked) hush();
}

if (canSpeak) {
  say(newLines().slice(-1));
  table.addEventListener("landed", ({ detail: seq }) => say(newLines(seq)));
  table.addEventListener("update", () => say(newLines()));
  document.addEventListener("step", ({ detail }) => say([detail.text]));
  for (const message of document.querySelectorAll(".message, .news [role=status]")) {
    new MutationObserver(() => say([message.textContent])).observe(message, { childList: true });
  }

  again.onclick = sayAgain;
  chooser.parentNode.hidden = false;
  chooser.onchange = () => {
    turnVoice(chooser.checked);
    if (chooser.checked) sayAgain();
  };
  on("change", "[data-voice], [data-sounds]", showControls);
  showControls();
}
