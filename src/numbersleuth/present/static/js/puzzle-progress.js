// How far this browser has got with its latest puzzles, newest first.

import { keep, recall } from "./storage.js";

const MOST_KEPT = 40;

export const allProgress = () => recall("puzzles", []);

export const storedProgress = (id) => allProgress().find((each) => each.id === id);

/** `outcome` becomes "solved" or "shown". `given` holds the hints that came from the worked solution. */
export function progressOf(id, name) {
  const fresh = { id, name, marks: {}, draft: [], hint: null, stage: 0, given: [], start: 0, outcome: null };
  return { ...fresh, ...storedProgress(id) };
}

const others = (id) => allProgress().filter((each) => each.id !== id);

export const saveProgress = (progress) =>
  keep("puzzles", [progress, ...others(progress.id)].slice(0, MOST_KEPT));

export const forgetProgress = (id) => keep("puzzles", others(id));
