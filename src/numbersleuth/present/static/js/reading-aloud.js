// The switch that reads a match or a puzzle aloud, and what both say: every message, and each step of a hint.

import { on } from "./forms.js";
import { canSpeak, hush, isMuted, isVoiceOn, say, sayAgain, turnVoice } from "./speech.js";

const again = document.querySelector("[data-say-again]");
const chooser = document.querySelector("[data-voice]");

export function showControls() {
  chooser.checked = isVoiceOn() && !isMuted();
  chooser.disabled = isMuted();
  // A game that is played by ear can still be heard on request.
  again.hidden = isMuted() || !(chooser.checked || document.querySelector("[data-by-ear]"));
  if (!chooser.checked) hush();
}

if (canSpeak) {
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
