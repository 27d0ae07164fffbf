// A seat's notebook: cells that show at once, are saved in the background, and follow team-mates' changes.

import { call, sleep } from "./api.js";
import { tell } from "./forms.js";
import { keep, recall } from "./storage.js";

// A snapshot made just before a save can arrive just after it.
const SETTLING = 1500;

export class Notebook extends EventTarget {
  #url;
  #stored = {};
  #settling = new Map();
  #unsaved;
  #saving = false;

  constructor(url, cells) {
    super();
    this.#url = url;
    this.#stored = cells;
    this.#unsaved = recall(url, {});
    this.#save();
  }

  /** The cells whose names start with the prefix, named without it. */
  under(prefix) {
    const settling = [...this.#settling].map(([cell, { value }]) => [cell, value]);
    const cells = Object.entries({ ...this.#stored, ...Object.fromEntries(settling), ...this.#unsaved });
    const wanted = cells.filter(([cell, value]) => value && cell.startsWith(prefix));
    return Object.fromEntries(wanted.map(([cell, value]) => [cell.slice(prefix.length), value]));
  }

  /** An empty value clears its cell. */
  write(prefix, cells) {
    for (const [cell, value] of Object.entries(cells)) this.#unsaved[prefix + cell] = value;
    keep(this.#url, this.#unsaved);
    this.#changed();
    this.#save();
  }

  receive(cells) {
    this.#stored = cells;
    for (const [cell, { value, until }] of this.#settling) {
      if ((cells[cell] ?? "") === value || Date.now() > until) this.#settling.delete(cell);
    }
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  async #save() {
    if (this.#saving) return;
    this.#saving = true;
    while (Object.keys(this.#unsaved).length) {
      const cells = { ...this.#unsaved };
      try {
        await call(this.#url, { cells });
      } catch (refusal) {
        if (["offline", "storage", "busy"].includes(refusal.code)) {
          await sleep(2000);
          continue;
        }
        tell(refusal.message);
      }
      for (const [cell, value] of Object.entries(cells)) {
        if (this.#unsaved[cell] === value) delete this.#unsaved[cell];
        if ((this.#stored[cell] ?? "") === value) this.#settling.delete(cell);
        else this.#settling.set(cell, { value, until: Date.now() + SETTLING });
      }
    }
    keep(this.#url, null);
    this.#saving = false;
  }
}
