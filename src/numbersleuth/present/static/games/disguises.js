import "../js/digit-pad.js";
import "../js/notes-sheet.js";
import { on } from "../js/forms.js";

function setText(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

// The keys fill in a letter, a sign and a letter. A key of a kind that is already there replaces it.
on("click", "sum-pad [data-letter], sum-pad [data-sign]", ({ dataset: { letter, sign }, form }) => {
  let [left = "", between = "", right = ""] = form.elements.sum.value.replace(/\s/g, "").toUpperCase();
  if (sign && left) between = sign;
  else if (letter && between) right = letter;
  else if (letter) left = letter;
  setText(form.elements.sum, [left, between, right].join(" ").trim());
});

on("click", ".disguising [data-shuffle]", (button) => {
  const pad = button.closest("digit-pad");
  const order = crypto.getRandomValues(new Uint32Array(pad.length));
  const digits = [...order.keys()].sort((a, b) => order[a] - order[b]);
  setText(pad.input, digits.join(""));
});

// Used digits are marked, since each can be given only once.
on("input", ".disguising digit-pad", (pad) => {
  for (const key of pad.querySelectorAll("[data-digit]")) {
    key.classList.toggle("used", pad.input.value.includes(key.dataset.digit));
  }
});
