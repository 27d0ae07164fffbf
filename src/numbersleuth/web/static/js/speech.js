// The browser's own voice, where it has one.

import { recall } from "./storage.js";

export const canSpeak = "speechSynthesis" in window;

let lastSaid = [];

/** A voice on the device itself: others would send the words to an outside service. */
function localVoice() {
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith("en"));
  return (
    voices.find((voice) => voice.default) ?? voices.find((voice) => voice.lang.endsWith("GB")) ?? voices[0]
  );
}

function speak(lines) {
  const voice = localVoice();
  if (!voice && speechSynthesis.getVoices().length) return;
  for (const line of lines) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(line), { lang: "en-GB", rate: 0.9 });
    if (voice) utterance.voice = voice;
    speechSynthesis.speak(utterance);
  }
}

/** Say the lines, unless the voice is turned off or they are only to be `kept` for "say it again". */
export function say(lines, { interrupt = false, kept = false } = {}) {
  if (!canSpeak || !lines.length) return;
  lastSaid = lines;
  if (interrupt) speechSynthesis.cancel();
  if (!kept && recall("voice", true)) speak(lines);
}

export function sayAgain() {
  speechSynthesis.cancel();
  speak(lastSaid);
}

// An iPad speaks only if it has first been asked to during a tap.
if (canSpeak) {
  const wake = () => document.querySelector("[data-say-again]") && speak([""]);
  document.addEventListener("click", wake, { once: true, capture: true });
}
