// Whatever has been typed into a page survives its reloading. Moves and secrets are kept by drafts.js instead.

import { on } from "./forms.js";
import { here, onLeaving, wasReloaded } from "./site.js";

const FIELDS = "input:read-write:not(.asking *, .hide *, digit-pad *)";
const key = `typed ${here}`;
const edited = new Set();

const nameOf = (field) =>
  [
    field.closest("dialog")?.id,
    field.form?.getAttribute("action"),
    field.form?.dataset.pdf,
    field.name,
  ].join();

on("input", FIELDS, (field) => edited.add(field));

try {
  const typed = JSON.parse(sessionStorage.getItem(key)) ?? {};
  onLeaving(() => {
    const fields = [...edited].filter((field) => field.value !== field.defaultValue);
    sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(fields.map((f) => [nameOf(f), f.value]))));
  });
  for (const field of wasReloaded ? document.querySelectorAll(FIELDS) : []) {
    if (!(nameOf(field) in typed)) continue;
    field.value = typed[nameOf(field)];
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
} catch {
  // Where storage is refused, the page works without it.
}
