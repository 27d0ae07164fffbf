// On a small screen a rival's question takes the board's place. It waits for a pause in the player's marking,
// and a tap that was meant for the board answers nothing.

import { sleep } from "./api.js";
import { on } from "./forms.js";
import { shieldBriefly } from "./taps.js";

const PAUSE = 2500;
const LONGEST_WAIT = 15000;
const STILL_THINKING = 10000;
const small = matchMedia("(max-width: 899px)");
let touchedAt = 0;

on("pointerdown", ".play", () => (touchedAt = Date.now()));
on("submit", ".play form", () => (touchedAt = 0));

const touchedWithin = (time) => small.matches && Date.now() < touchedAt + time;

export async function pauseInMarking() {
  const giveUpAt = Date.now() + LONGEST_WAIT;
  while (touchedWithin(PAUSE) && Date.now() < giveUpAt) await sleep(100);
}

export function shieldFromStrayTaps(card) {
  if (touchedWithin(STILL_THINKING)) shieldBriefly(card);
}
