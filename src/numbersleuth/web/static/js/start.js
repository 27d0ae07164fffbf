// Starts a match from a button's `data-start`, and from the settings if the page has any.

import { call } from "./api.js";
import { act, fieldsOf, on } from "./forms.js";

on("click", "[data-start]", (button) =>
  act(document.body, async () => {
    const { computer, sharers, ...start } = JSON.parse(button.dataset.start);
    const { level, others = "", players, ...settings } = fieldsOf(button.form);
    const match = { ...settings, ...(computer && { level }), ...start };
    if (sharers) {
      const names = others
        .split(",")
        .map((name) => name.trim())
        .filter(Boolean);
      const count = sharers === "players" ? Math.max(players, names.length + 1) : sharers;
      match.shared_with = Array.from({ length: count - 1 }, (_, index) => names[index] ?? "");
    }
    const { code } = await call("/api/matches", match);
    location.assign(`/m/${code}`);
  }),
);

function showChosen(form) {
  const preset = form.elements.preset.selectedOptions[0].dataset.title;
  form.querySelector("[data-chosen]").textContent = `${preset}, ${fieldsOf(form).level} computer`;
}

// Safari's Back button restores the home page as it was, without the games or the lesson joined since.
if (document.querySelector(".home")) {
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

const settings = document.querySelector(".start form");
if (settings) {
  settings.onchange = () => showChosen(settings);
  settings.onsubmit = (event) => event.preventDefault();
  addEventListener("pageshow", () => showChosen(settings));
}
