// A path's page: the current player's stars, and the stage to do next.

import { earned } from "../players/records.js";

const [carryOn, realGame] = document.querySelectorAll(".actions button");

function draw() {
  const stars = earned("stars");
  const stages = [...document.querySelectorAll(".track li")];
  const next = stages.find(({ dataset }) => !stars[dataset.key]);
  for (const stage of stages) {
    const count = stars[stage.dataset.key] ?? 0;
    stage.classList.toggle("done", count > 0);
    stage.classList.toggle("next", stage === next);
    stage.querySelector("[data-stars]").textContent = `${count} of 3 stars`;
    for (const [at, star] of [...stage.querySelectorAll(".stars svg")].entries())
      star.classList.toggle("earned", at < count);
  }
  carryOn.hidden = !next;
  realGame.classList.toggle("primary", !next);
  if (!next) return;
  carryOn.dataset.stage = next.querySelector("button").dataset.stage;
  carryOn.textContent = next === stages[0] ? "Start" : "Carry on";
}

addEventListener("pageshow", draw);
draw();
