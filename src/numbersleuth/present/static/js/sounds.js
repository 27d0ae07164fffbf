// Small sounds, made on the spot. Nothing depends on hearing them.

import { keep, recall } from "./storage.js";

const BEAT = 0.11;
// Each note in semitones from the A above middle C.
const TUNES = {
  yes: [3, 10],
  no: [-5, -9],
  clue: [0],
  asked: [-2, 2],
  win: [3, 7, 10, 15, 10, 15],
  end: [3, -2, -5],
};
let audio;

export function play(name) {
  if (audio?.state !== "running" || !recall("sounds", true)) return;
  for (const [index, note] of TUNES[name].entries()) {
    const [tone, volume, start] = [
      audio.createOscillator(),
      audio.createGain(),
      audio.currentTime + index * BEAT,
    ];
    tone.type = "triangle";
    tone.frequency.value = 440 * 2 ** (note / 12);
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2.5 * BEAT);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2.5 * BEAT);
  }
}

// A browser makes no sound until it has been woken during a tap.
function wake() {
  if (!recall("sounds", true) || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const type of ["click", "keydown"]) addEventListener(type, wake, true);

const chooser = document.querySelector("[data-sounds]");
if (chooser) {
  chooser.checked = recall("sounds", true);
  chooser.onchange = () => keep("sounds", chooser.checked);
}
