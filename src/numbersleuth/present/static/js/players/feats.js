// At the end of a match, adds to the bests and the beaten rivals of the players at this device.

import { element, icon } from "../element.js";
import { keep, recall } from "../storage.js";
import { table } from "../table.js";
import { currentPlayer, earn, earned, playerAt } from "./records.js";

const KEPT = 40;

function praiseFor({ name, earned: feats }, alone) {
  const player = playerAt(table.code, name) ?? (alone ? currentPlayer() : null);
  const whose = alone ? "" : `${name}: `;
  return Object.entries(player ? feats : {}).flatMap(([kind, [key, value]]) => {
    const first = !earned(kind, player)[key];
    if (!earn(kind, key, value, player.id)) return [];
    if (kind === "beaten") return [`${whose}Your first win against this rival!`];
    return [first ? `${whose}Your best so far: ${value.words}.` : `${whose}A new best: ${value.words}!`];
  });
}

/** Once for each match, or whoever opened it next would be given it too. */
function credit() {
  const { feats } = table.data;
  const credited = recall("credited", []);
  if (!feats.length || credited.includes(table.code)) return;
  keep("credited", [table.code, ...credited].slice(0, KEPT));
  const lines = feats.flatMap((each) => praiseFor(each, feats.length === 1));
  table.root
    .querySelector(".feats")
    .replaceChildren(...lines.map((line) => element("b", "", icon("star"), line)));
}

for (const name of table.data.here) playerAt(table.code, name);
table.addEventListener("update", credit);
credit();
