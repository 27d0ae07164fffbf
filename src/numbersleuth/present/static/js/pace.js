// Holds the computer back to a pace that a child can follow.

import { sleep } from "./api.js";
import { keep, recall } from "./storage.js";

// Long enough to take in your own answer before the computer starts.
const FIRST_PAUSE = 1.5;

const chooser = document.querySelector("[data-pace]");
if (chooser) {
  chooser.value = recall("pace", chooser.value);
  chooser.onchange = () => keep("pace", chooser.value);
}
const pace = () => Number(chooser?.value ?? 0);

/** How much longer an answer that landed at that time should have the screen to itself. */
export const stillToWait = (landedAt) => landedAt + pace() * FIRST_PAUSE - Date.now();

/** Bring in the computer's rows of the main charts after `seq`, one at a time. Calls `show` with each. */
export async function revealRows(seq, show) {
  const paced = [...document.querySelectorAll("[data-panel=log] .row[data-computer]")]
    .filter((row) => pace() && Number(row.dataset.seq) > seq)
    .sort((a, b) => a.dataset.seq - b.dataset.seq);
  for (const row of paced) row.hidden = true;
  for (const [index, row] of paced.entries()) {
    // A longer question takes longer to read.
    const words = index ? paced[index - 1].dataset.computer.split(" ").length : 0;
    await sleep(pace() * (0.8 + words / 12));
    row.hidden = false;
    show(row);
  }
  if (paced.length > 1) await sleep(pace());
}
