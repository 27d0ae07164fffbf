// How far this browser has got with its latest puzzles, newest first.

import { keep, recall, storedName } from "./storage.js";

const MOST_KEPT = 40;

export const BLANK = { marks: {}, draft: [], hint: null, given: [], start: 0, outcome: null };

export const onProgressElsewhere = (handler) =>
  addEventListener("storage", ({ key }) => key === storedName("puzzles") && handler());

export const allProgress = () => recall("puzzles", []);

export const storedProgress = (id) => allProgress().find((each) => each.id === id);

/**
 * `marks` holds every cell of the notes, and `draft` the parts of the answer that were named by hand.
 * `given` is what hints have told, up to `start` in the worked solution. `outcome` becomes "solved" or "shown".
 * Everyone meets the same daily puzzle, so there each `player` has progress of their own.
 */
export function progressOf({ id: puzzle, name, path }, player) {
  const id = player ? `${puzzle} ${player}` : puzzle;
  return { id, name, path, player, ...BLANK, hints: 0, tries: 0, ...storedProgress(id) };
}

const others = (id) => allProgress().filter((each) => each.id !== id);

export const saveProgress = (progress) =>
  keep("puzzles", [progress, ...others(progress.id)].slice(0, MOST_KEPT));

export const forgetProgressOf = (gone) =>
  keep(
    "puzzles",
    allProgress().filter(({ player }) => player !== gone),
  );
