// What a match's hints and aids share: whether they are allowed, and the player that shows their steps.

import { setNaming } from "./naming.js";
import { StepPlayer } from "./steps.js";
import { table } from "./table.js";

const find = (selector) => table.root.querySelector(selector);
let { round } = table.data;

export const player = new StepPlayer(find(".helping"), find("notes-sheet"), "[data-panel=log] .row");

export const isSeeking = () => table.data.seeking && table.data.phase === "play";
export const helpAllowed = () => table.data.hints && isSeeking();

/** Steps need the board, which gives way to the player's own secret while they are being asked. */
export const canExplain = () => helpAllowed() && !table.data.passing && !table.data.quizzed;

table.addEventListener("update", () => {
  if (!canExplain() || round !== table.data.round) player.close();
  else if (player.isOpen) player.light();
  ({ round } = table.data);
});
player.panel.addEventListener("step", () => setNaming(false));
// A question that is begun on the board needs its dock.
table.root.addEventListener("picked", ({ target }) => target.picking && player.close());
