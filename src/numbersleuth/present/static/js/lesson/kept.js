// The desks that this browser has opened, so that a closed tab doesn't lose a lesson.

import { keep, recall } from "../storage.js";

const MOST = 12;

export const keptDesks = () => recall("desks", []);

export function forgetDesk(path) {
  keep(
    "desks",
    keptDesks().filter((desk) => desk.path !== path),
  );
}

export function keepDesk(desk) {
  keep("desks", [desk, ...keptDesks().filter(({ code }) => code !== desk.code)].slice(0, MOST));
}
