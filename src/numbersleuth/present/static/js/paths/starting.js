// Starts a stage from a button's `data-stage`, which is "game/stage". From outside a match, it takes up a go that was left.

import { call } from "../api.js";
import { act, on } from "../forms.js";
import { currentPlayer, earned, playerAt } from "../players/records.js";
import { visit, visitInstead } from "../site.js";
import { keep, recall } from "../storage.js";

const MOST_KEPT = 200; // every stage, for each of a family's players
const unfinished = () => recall("goes", []);

export const forgetGo = (code) =>
  keep(
    "goes",
    unfinished().filter((go) => go.code !== code),
  );

/** Points a button with a `data-path` at the player's next stage. False if none is left. */
export function aimAtNextStage(button) {
  const [stars, stages] = [earned("stars"), button.dataset.path.split(" ")];
  const next = stages.find((stage) => !stars[stage.replace("/", " ")]);
  button.dataset.stage = next ?? "";
  button.textContent = button.dataset[next === stages[0] ? "first" : "later"];
  return Boolean(next);
}

/** Its match may have been deleted since. */
async function leftAt(place) {
  const code = unfinished().find((go) => go.place === place)?.code;
  const snapshot = code && (await call(`/m/${code}/live`).catch(() => null));
  return snapshot?.data.seat === 0 ? code : null;
}

async function begin(stage, name, place) {
  const { code } = await call(`/learn/${stage}`, { name });
  playerAt(code, name);
  keep("goes", [{ place, code }, ...unfinished().filter((go) => go.place !== place)].slice(0, MOST_KEPT));
  return code;
}

on("click", "button[data-stage]", (button) =>
  act(document.body, async () => {
    const [{ stage }, { id, name }] = [button.dataset, currentPlayer()];
    const [place, inMatch] = [`${id} ${stage}`, button.closest(".in-match")];
    button.setAttribute("aria-busy", true);
    try {
      const code = (!inMatch && (await leftAt(place))) || (await begin(stage, name, place));
      // From any stage, Back leads to where the first was started.
      (inMatch ? visitInstead : visit)(`/m/${code}`);
    } finally {
      button.removeAttribute("aria-busy");
    }
  }),
);
