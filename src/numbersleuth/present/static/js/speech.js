// The browser's own voice, where it has one.

import { onLeaving } from "./site.js";
import { keep, recall } from "./storage.js";

export const canSpeak = "speechSynthesis" in window;

// Apple lists joke and robot voices among the rest, and often first. Their names are translated in
// Safari, and other browsers give nothing but the name.
const NOVELTY_ID = /com\.apple\.(eloquence\.|speech\.synthesis\.voice\.(?!Alex)[A-Z])/;
const NOVELTY_NAMES = `Albert, Bad News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Eddy, Flo, Fred,
  Good News, Grandma, Grandpa, Hysterical, Jester, Junior, Kathy, Organ, Pipe Organ, Princess, Ralph, Reed,
  Rocko, Sandy, Shelley, Superstar, Trinoids, Whisper, Wobble, Zarvox`.split(/,\s+/);

const MOST_REPEATED = 3;

// Games that are played by ear start with the voice on, and the rest with it off, so each kind has its own switch.
const byEar = Boolean(document.querySelector("[data-by-ear]"));
const SWITCH = byEar ? "voice" : "voice in other games";
let voiceOn = (byEar || Boolean(document.querySelector("[data-voice]"))) && recall(SWITCH, byEar);
let lastSaid = [];
let movedOn = true;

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

export const isMuted = () => !recall("sounds", true);
export const isVoiceOn = () => voiceOn;
export const hush = () => speechSynthesis.cancel();

export function turnVoice(on, { lasting = true } = {}) {
  voiceOn = on;
  if (lasting) keep(SWITCH, on);
}

/** The first thing to be said after a tap cuts in, so that the voice never lags. The rest wait their turn. */
export function say(lines) {
  const words = lines.filter(Boolean);
  if (!canSpeak || !words.length) return;
  lastSaid = [...(movedOn ? [] : lastSaid), ...words].slice(-MOST_REPEATED);
  if (voiceOn && !isMuted()) {
    if (movedOn) hush();
    speak(words);
  }
  movedOn = false;
}

export function sayAgain() {
  hush();
  speak(lastSaid);
}

if (canSpeak) {
  for (const type of ["click", "keydown"]) addEventListener(type, () => (movedOn = true), true);
  // An iPad speaks only if it has first been asked to during a tap.
  addEventListener("click", () => voiceOn && !isMuted() && speak([""]), { once: true, capture: true });
  onLeaving(hush);
  say([document.querySelector("[data-by-ear]")?.dataset.byEar]);
}
