// The browser's own voice, where it has one.

import { recall } from "./storage.js";

export const canSpeak = "speechSynthesis" in window;

// Apple lists joke and robot voices among the rest, and often first. Their names are translated in
// Safari, and other browsers give nothing but the name.
const NOVELTY_ID = /com\.apple\.(eloquence\.|speech\.synthesis\.voice\.(?!Alex)[A-Z])/;
const NOVELTY_NAMES = `Albert, Bad News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Eddy, Flo, Fred,
  Good News, Grandma, Grandpa, Hysterical, Jester, Junior, Kathy, Organ, Pipe Organ, Princess, Ralph, Reed,
  Rocko, Sandy, Shelley, Superstar, Trinoids, Whisper, Wobble, Zarvox`.split(/,\s+/);

let lastSaid = [];

function isNovelty({ name, voiceURI }) {
  return NOVELTY_ID.test(voiceURI) || NOVELTY_NAMES.includes(name.split(" (")[0]);
}

/** A plain voice on the device itself: others would send the words to an outside service. */
function localVoice() {
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith("en") && !isNovelty(voice));
  // Safari calls every voice the default.
  const defaults = voices.filter((voice) => voice.default);
  const choices = defaults.length ? defaults : voices;
  const speaking = (language) => choices.find((voice) => voice.lang.replace("_", "-") === language);
  return speaking(navigator.language) ?? speaking("en-GB") ?? choices[0];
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
