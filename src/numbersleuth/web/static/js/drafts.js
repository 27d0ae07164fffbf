// What a player has half entered survives a reload.

import { on } from "./forms.js";
import { keep, recall } from "./storage.js";
import { table } from "./table.js";

const FIELDS = ".asking input[name]:not([type=radio], [data-json]), form.hide input[name]";

/** A half-made secret is not kept on a device that is passed round. */
function keyOf(field) {
  const hiding = field.closest("form.hide");
  return hiding && table.data.shared
    ? null
    : `draft ${table.livePath} ${hiding ? "hide" : "ask"} ${field.name}`;
}

function save(field, value) {
  const key = keyOf(field);
  if (key) keep(key, value || null);
}

on("input", FIELDS, (field) => save(field, field.dataset.draft ?? field.value));
on("reset", "form", (form) => {
  for (const field of form.querySelectorAll("input")) if (field.matches(FIELDS)) save(field, null);
});

// A field whose value can't show gaps keeps its draft in `data-draft`, and is told when one comes back.
addEventListener("load", () => {
  for (const field of document.querySelectorAll(FIELDS)) {
    const draft = keyOf(field) && recall(keyOf(field), null);
    if (!draft) continue;
    field.value = draft;
    for (const type of ["restored", "input"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
});
