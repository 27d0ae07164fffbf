// Whatever has been typed into a page survives its reloading. Moves and secrets are kept by drafts.js instead.

import { on } from "./forms.js";

const FIELDS = "input:read-write:not(.asking *, .hide *, digit-pad *)";
const key = `typed ${location.pathname}`;
const edited = new Set();

const nameOf = (field) =>
  [field.closest("dialog")?.id, field.form?.getAttribute("action"), field.name].join();

on("input", FIELDS, (field) => edited.add(field));

try {
  const typed = JSON.parse(sessionStorage.getItem(key)) ?? {};
  addEventListener("pagehide", () => {
    const fields = [...edited].filter((field) => field.value !== field.defaultValue);
    sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(fields.map((f) => [nameOf(f), f.value]))));
  });
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  for (const field of reloaded ? document.querySelectorAll(FIELDS) : []) {
    if (!(nameOf(field) in typed)) continue;
    field.value = typed[nameOf(field)];
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
} catch {
  // Where storage is refused, the page works without it.
}
