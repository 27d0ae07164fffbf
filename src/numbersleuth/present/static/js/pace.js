// Shows the computer's questions one at a time, at a pace that a child can follow.

import { sleep } from "./api.js";
import { keep, recall } from "./storage.js";

// Long enough to take in your own answer before the computer starts.
const FIRST_PAUSE = 1.8;

const chooser = document.querySelector("[data-pace]");
if (chooser) {
  chooser.value = recall("pace", chooser.value);
  chooser.onchange = () => keep("pace", chooser.value);
}

const rowsAfter = (seq) =>
  [...document.querySelectorAll(".panel .row")]
    .filter((row) => Number(row.dataset.seq) > seq)
    .sort((a, b) => a.dataset.seq - b.dataset.seq);

/** Bring in the rows after `seq`. Calls `think` before each of the computer's, and `show` with it. */
export async function revealRows(seq, think, show) {
  const pace = Number(chooser?.value ?? 0);
  const rows = rowsAfter(seq);
  const paced = rows.filter((row) => pace && row.dataset.computer);
  for (const row of paced) row.hidden = true;
  for (const [index, row] of paced.entries()) {
    if (!index) think();
    // A longer question takes longer to read.
    const words = index ? paced[index - 1].dataset.computer.split(" ").length : 0;
    await sleep(pace * (index ? 0.8 + words / 12 : FIRST_PAUSE));
    row.hidden = false;
    show(row);
  }
  if (paced.length > 1) await sleep(pace);
}
