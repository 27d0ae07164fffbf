import { call } from "./api.js";
import { act, fieldsOf, on } from "./forms.js";
import { currentPlayer, playAs } from "./players/records.js";
import { visitInstead } from "./site.js";

const field = document.querySelector("[name=name]");
if (field?.matches("[data-made-up]")) {
  const untouched = field.value === field.defaultValue;
  field.defaultValue = currentPlayer().name;
  // Someone may be about to type over the name that was there.
  if (untouched && field.matches(":focus")) field.select();
}

on("submit", "form[data-code]", (form, event) => {
  event.preventDefault();
  act(form, async () => {
    await call(`/api/matches/${form.dataset.code}/seats`, fieldsOf(form), { retries: 2 });
    if (field.value.trim() && field.value !== field.defaultValue) playAs(field.value);
    visitInstead(`/m/${form.dataset.code}`);
  });
});
