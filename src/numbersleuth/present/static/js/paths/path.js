// A path's page: the current player's stars, and the stage to do next.

import { earned } from "../players/records.js";
import { aimAtNextStage } from "./starting.js";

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
    for (const [at, star] of [...stage.querySelectorAll(".star-row svg")].entries())
      star.classList.toggle("earned", at < count);
  }
  carryOn.hidden = !aimAtNextStage(carryOn);
  realGame.classList.toggle("primary", !next);
  document.querySelector(".finished").hidden = Boolean(next);
}

addEventListener("pageshow", draw);
draw();
