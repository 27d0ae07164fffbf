import { call } from "./api.js";
import { act, fieldsOf, on } from "./forms.js";
import { visitInstead } from "./site.js";

on("submit", "form[data-code]", (form, event) => {
  event.preventDefault();
  act(form, async () => {
    await call(`/api/matches/${form.dataset.code}/seats`, fieldsOf(form), { retries: 2 });
    visitInstead(`/m/${form.dataset.code}`);
  });
});
