// Browser storage, which a private window or a school's policy may refuse.

import { root } from "./links.js";

// One host may have several sites.
export const storedName = (key) => root + key;

export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(storedName(key))) ?? fallback;
  } catch {
    return fallback;
  }
}

/** Null forgets. */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(storedName(key));
    else localStorage.setItem(storedName(key), JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}
