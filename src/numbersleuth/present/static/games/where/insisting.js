// Someone who has looked again, and still disagrees with the referee, may insist.

import { on } from "../../js/forms.js";

on("refused", "form.yes-no", (form, { detail: { refusal, move } }) => {
  if (refusal.code !== "look_again_or_insist") return;
  const insist = form.querySelector("[data-insist]");
  insist.dataset.move = JSON.stringify({ ...move, insist: true });
  insist.lastChild.textContent = `I’ve looked again. It is ${move.answer ? "Yes" : "No"}.`;
  insist.hidden = false;
});
