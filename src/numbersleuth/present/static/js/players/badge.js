// Shows who is playing in a page's header.

import { portrait } from "./portrait.js";
import { currentPlayer } from "./records.js";

function draw() {
  const [badge, player] = [document.querySelector(".who"), currentPlayer()];
  badge.querySelector(".portrait").replaceWith(portrait(player.picture));
  badge.querySelector("bdi").textContent = player.name;
}

for (const type of ["pageshow", "storage"]) addEventListener(type, draw);
draw();
