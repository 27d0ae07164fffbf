// The browser's storage, for storage/shelf.py. Each write has the next `revision`, so a tab can tell what it has
// yet to see, and never writes over that. What can't be saved is held, and tried again.

import { notice } from "./notices.js";

const STORE = "records";
const otherTabs = new BroadcastChannel("number-sleuth");
let seen = 0;
let unsaved = {};
const hasUnsaved = () => Object.keys(unsaved).length > 0;

/** Fires "change" after a write by any tab. */
export const records = new EventTarget();
const changed = () => records.dispatchEvent(new Event("change"));
otherTabs.onmessage = changed;

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = ({ target }) => reject(target.error);
  });

async function open() {
  const opening = indexedDB.open("number-sleuth", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore(STORE, { keyPath: "name" }).createIndex("revision", "revision");
  const opened = await outcome(opening);
  // Safari drops a connection while the page is in the background.
  opened.onclose = () => (database = undefined);
  return opened;
}

let database;

/** Gives `otherwise` if storage fails. */
async function using(mode, job, otherwise) {
  try {
    database ??= open();
    const result = await job((await database).transaction(STORE, mode).objectStore(STORE));
    if (!hasUnsaved()) notice("storage", null);
    return result;
  } catch (fault) {
    notice("storage", fault?.name === "QuotaExceededError" ? "full" : "blocked");
    database?.then((opened) => opened.close()).catch(() => {});
    database = undefined;
    return otherwise;
  }
}

const unseen = (store) => outcome(store.index("revision").getAll(IDBKeyRange.lowerBound(seen, true)));

function save() {
  return using(
    "readwrite",
    async (store) => {
      if ((await unseen(store)).length) return false;
      for (const [name, text] of Object.entries(unsaved)) store.put({ name, text, revision: seen + 1 });
      await outcome(store.transaction);
      seen++;
      unsaved = {};
      otherTabs.postMessage("change");
      return true;
    },
    true,
  );
}

export async function news() {
  const rows = await using("readonly", unseen, []);
  for (const { name, revision } of rows) {
    seen = Math.max(seen, revision);
    delete unsaved[name];
  }
  if (hasUnsaved()) await save();
  return JSON.stringify(Object.fromEntries(rows.map(({ name, text }) => [name, text])));
}

export async function keep(written) {
  const before = unsaved;
  unsaved = { ...unsaved, ...JSON.parse(written) };
  const kept = await save();
  if (kept) changed();
  else unsaved = before;
  return kept;
}

export async function read(name) {
  const text = unsaved[name] ?? (await using("readonly", (store) => outcome(store.get(name))))?.text;
  return text && JSON.parse(text);
}
