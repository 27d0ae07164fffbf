// The position on the study board. It lives in the address, as `at`, and only Python reads or writes that.

import { call } from "../api.js";
import { linkTo } from "../links.js";
import { swapRegions } from "../live.js";
import { rename } from "../site.js";
import { keep, recall } from "../storage.js";
import { table } from "../table.js";

const MOST_UNDONE = 30; // after a reload
const { root } = table;

/**
 * `marks` are what is certain, and `brief` is an `at` with only the last clue, which is all that reading a question needs.
 * It fires "changed", whose detail is the change.
 */
export const position = Object.assign(new EventTarget(), JSON.parse(root.dataset.position));

const noteOf = (name) => `study ${root.dataset.game} ${name}`;

/** What is noted comes back after a reload, if the board is still the same. */
export const note = (name, value) => keep(noteOf(name), value && { at: position.at, value });

export function noted(name) {
  const { at, value } = recall(noteOf(name), {});
  return at === position.at ? value : undefined;
}

const earlier = noted("earlier") ?? [];

export const pathTo = (at) => `/study/${root.dataset.game}?at=${at}`;
export const routeTo = (name) => `/study/${root.dataset.game}/${name}`;
export const canUndo = () => earlier.length > 0;

const wayBack = root.querySelector("[data-last-board]");
const last = recall(noteOf("last"), null);
if (wayBack && last) Object.assign(wayBack, { href: linkTo(pathTo(last)), hidden: false });

/** Ask about the position. Gives nothing if it has changed meanwhile. */
export async function consult(route, fields = {}) {
  const { at } = position;
  const reply = await call(routeTo(route), { at, ...fields }, { retries: 1 });
  return at === position.at ? reply : undefined;
}

async function go(at, change) {
  document.body.classList.add("counting");
  try {
    const { regions, ...reached } = await call(routeTo("changes"), { at, change }, { retries: 1 });
    Object.assign(position, reached);
    swapRegions(regions);
    rename(pathTo(position.at));
  } finally {
    document.body.classList.remove("counting");
  }
}

function announce(detail) {
  if (root.querySelector(".clues .row")) keep(noteOf("last"), position.at);
  note("earlier", earlier.slice(-MOST_UNDONE));
  position.dispatchEvent(new CustomEvent("changed", { detail }));
}

export async function change(what) {
  const { at } = position;
  await go(at, what);
  if (at !== position.at) earlier.push(at);
  announce(what);
}

export async function undo() {
  await go(earlier.at(-1), null);
  earlier.pop();
  announce({ type: "undo" });
}
