// What every script on a match's page shares: the latest data, the notebook, and the way to move.

import { call, randomId, sleep } from "./api.js";
import { Notebook } from "./notebook.js";

const root = document.querySelector("main.match");
const { code, fixedSeat } = root.dataset;
const data = JSON.parse(root.dataset.snapshot);
const query = fixedSeat ? `?seat=${fixedSeat}` : "";
const ids = new Map();

/** Fires "update" once a snapshot is on show, and "moved" after a move from this page. */
export const table = Object.assign(new EventTarget(), {
  root,
  code,
  data,
  livePath: `/m/${code}/live${query}`,
  notebook: new Notebook(`/api/matches/${code}/notes${query}`, data.notes),

  /** Async functions of a move. One that gives words holds the move back, until it is sent a second time. */
  warnings: [],

  /** Resolves once the latest move has had its reply, and its form has been cleared. */
  settled: Promise.resolve(),

  /** The address of one of this match's API routes, for this seat. */
  api(route, seat = table.data.seat) {
    return `/api/matches/${code}/${route}?seat=${seat}`;
  },

  /** The same move from the same position keeps its id, so a double tap or a retry counts once. */
  async move(move, seat) {
    const key = `${table.data.seq} ${seat} ${JSON.stringify(move)}`;
    if (!ids.has(key)) ids.set(key, randomId());
    const sending = call(table.api("moves", seat), { id: ids.get(key), move }, { retries: 4 });
    table.settled = Promise.allSettled([sending]).then(() => sleep(0));
    await sending;
    table.dispatchEvent(new CustomEvent("moved", { detail: move }));
  },
});
