// How a daily puzzle went, in words that give nothing away.

import { allPlayers, earn, earned } from "../players/records.js";

function inWords({ hints, tries, shown }) {
  if (shown) return "I had a go, and looked at the solution.";
  const help = `${hints || "no"} ${hints === 1 ? "hint" : "hints"}`;
  return `Solved ${tries === 1 ? "on the first try" : `in ${tries} tries`}, with ${help}.`;
}

/** Only a player's first finish counts, since after that they know the answer. */
export function showResult(box, day, playerId, result) {
  const player = allPlayers().find(({ id }) => id === playerId);
  const first = player && earned("days", player)[day];
  if (player && !first) earn("days", day, result, playerId);
  box.value = [box.defaultValue, inWords(first ?? result), box.dataset.link].filter(Boolean).join("\n");
}
