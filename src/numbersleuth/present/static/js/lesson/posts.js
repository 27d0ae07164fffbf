// Turns forms and buttons with `data-post` into calls to the lesson's API. Each then fires "posted".

import "../settings.js";
import { call } from "../api.js";
import { act, confirmed, fieldsOf, on } from "../forms.js";

export const lessonCode = document.querySelector("meta[name=lesson]")?.content;
export const post = (route, body = {}) => call(`/api/lessons/${lessonCode}/${route}`, body);
export const posted = (route) => document.dispatchEvent(new CustomEvent("posted", { detail: route }));

function send(control, body) {
  const { post: route, keeps, stays } = control.dataset;
  act(control, async () => {
    await post(route, body);
    if (keeps === undefined) control.reset?.();
    if (stays === undefined) control.closest("dialog")?.close();
    posted(route);
  });
}

on("submit", "form[data-post]", (form, event) => {
  event.preventDefault();
  // One list chooses both the game and its preset, and another the game and a stage.
  const { chosen, staged, ...fields } = fieldsOf(form);
  send(form, { ...fields, ...(fields.kind === "stage" ? staged : chosen) });
});

on("click", "button[data-post]", (button) => {
  if (confirmed(button)) send(button, JSON.parse(button.dataset.body ?? "{}"));
});
