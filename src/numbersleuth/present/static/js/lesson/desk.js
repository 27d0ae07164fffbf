// Keeps the desk up to date, without moving anything from under the teacher's finger.

import "../copy-link.js";
import "../dialogs.js";
import { sleep } from "../api.js";
import { on, tell } from "../forms.js";
import { follow, swapRegions } from "../live.js";
import { here, reload, visitInstead } from "../site.js";
import { forgetDesk } from "./kept.js";
import { post } from "./posts.js";
import { showTeams } from "./team-dialog.js";

const AIMING = 900; // how long a region holds still after the pointer moved in it
const MEASURE_EVERY = 5000;

let data = JSON.parse(document.querySelector(".desk").dataset.snapshot);
let waiting = {};
let aim = { region: null, until: 0 };

function draw() {
  const confirming = document.querySelector("[data-confirming]")?.closest("[data-region]")?.dataset.region;
  const held = [confirming, Date.now() < aim.until && aim.region];
  const entries = Object.entries(waiting);
  swapRegions(Object.fromEntries(entries.filter(([name]) => !held.includes(name))));
  waiting = Object.fromEntries(entries.filter(([name]) => held.includes(name)));
}

let leaving = false;

/** The reply to a delete and the socket both bring the news, and a second try would cut off the first. */
function leave() {
  if (leaving) return;
  leaving = true;
  forgetDesk(here);
  visitInstead("/teach");
}

const expectNews = follow(
  `${here}/live`,
  (snapshot) => {
    data = snapshot.data;
    Object.assign(waiting, snapshot.regions);
    showTeams(data);
    draw();
  },
  (refusal) => ((refusal.code ?? refusal.error) === "unknown_link" ? leave() : reload()),
);
setInterval(draw, AIMING / 3);

function aimAt({ dataset }) {
  aim = { region: dataset.region, until: Date.now() + AIMING };
}
on("pointerdown", "[data-region]", aimAt);
on("pointermove", ".floor [data-region], .feed [data-region]", aimAt);

document.addEventListener("posted", ({ detail: route }) => {
  if (route === "delete") return leave();
  aim.until = 0;
  expectNews();
});

document.querySelector("#round").addEventListener("opening", ({ target }) => {
  target.querySelector("[name=after]").value = data.round;
});
on("change", "#round form", (form) => {
  const kind = JSON.parse(form.elements.kind.value);
  for (const part of form.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.includes(kind);
});
document.querySelector("#round form").dispatchEvent(new Event("change", { bubbles: true }));
// The settings lie over the teams, so they fold away once the teacher turns to anything else.
for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    if (!target.closest(".class-settings")) document.querySelector(".class-settings").open = false;
  });
}
on("click", ".notice, [data-opens]", () => tell());
showTeams(data);

// Measuring is the coach's work, so it is asked for now and then, and only while someone is looking.
async function measure() {
  for (;;) {
    if (!document.hidden && data.round) await post("progress").catch(() => {});
    await sleep(MEASURE_EVERY);
  }
}
measure();
