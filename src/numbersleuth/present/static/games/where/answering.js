// Answering: light up what the question is about, and let someone who has looked again insist.

import { on } from "../../js/forms.js";
import { table } from "../../js/table.js";
import { light } from "./lights.js";

function lightMine() {
  const lights = document.querySelector("[data-lights]")?.dataset.lights;
  light(document.querySelector("[data-panel=mine]"), ...JSON.parse(lights ?? "[]"));
}

table.addEventListener("update", lightMine);
lightMine();

on("refused", "form.yes-no", (form, { detail: { refusal, move } }) => {
  if (refusal.code !== "look_again_or_insist") return;
  const insist = form.querySelector("[data-insist]");
  insist.dataset.move = JSON.stringify({ ...move, insist: true });
  insist.textContent = `I’ve looked again. It is ${move.answer ? "Yes" : "No"}.`;
  insist.hidden = false;
});
