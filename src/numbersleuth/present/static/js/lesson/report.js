// The pages that lead off the desk. The summary has the coach rate what is new, and fills in as it does.

import { call } from "../api.js";
import { act, on, tell } from "../forms.js";
import { swapRegions } from "../live.js";
import { here } from "../site.js";
import { post } from "./posts.js";

const note = document.querySelector(".rating-note");

async function rate() {
  const bar = note.querySelector("progress");
  note.hidden = false;
  for (let left = 1, most = 0; left; ) {
    ({ left } = await post("ratings"));
    most = Math.max(most, left + 1);
    Object.assign(bar, { max: most, value: most - left });
    swapRegions((await call(`${here}/live`)).regions);
  }
  note.hidden = true;
}

if (document.querySelector("[data-unrated]")) act(note, rate);

document.addEventListener("posted", () => tell("It is on the projector."));
on("click", ".notice", () => tell());
