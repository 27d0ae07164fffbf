import "../js/digit-pad.js";
import "../js/notes-grid.js";
import { on } from "../js/forms.js";

function setText(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

let beforeLetter; // the sum as it was, until the tap on a letter turns out to be for the sum

// Letters come from the board, two to a sum, and a third starts again. The sign is + until another is tapped.
on("click", "[data-letter], sum-pad [data-sign]", ({ dataset: { letter, sign } }) => {
  const field = document.querySelector("sum-pad input");
  if (!field || document.querySelector("notes-sheet").choosing) return;
  const typed = field.value.replace(/\s/g, "").toUpperCase();
  let [, left = "", between = "", right = ""] = typed.match(/^([A-Z])?([^A-Z]|X)?([A-Z])?/);
  if (sign) between = sign;
  else if (!left) left = letter;
  else if (right || (letter === left && !between)) [left, between, right] = [letter, "", ""];
  else [between, right] = [between || "+", letter];
  const before = field.value;
  setText(field, [left, between, right].join(" ").trim());
  if (letter) beforeLetter = before;
});

// On a phone a letter's card is also tapped to bring its notes close up.
on("pointerdown", ".close-up", () => {
  if (beforeLetter !== undefined) setText(document.querySelector("sum-pad input"), beforeLetter);
});
// One thing at a time, as on a pad of digits. The last of them resets the form.
on("click", "sum-pad [type=reset]", ({ form }, event) => {
  const rest = form.elements.sum.value.trim().slice(0, -1).trim();
  if (!rest) return;
  event.preventDefault();
  setText(form.elements.sum, rest);
});
on("reset", "sum-pad form", () => (beforeLetter = undefined));

on("input", "sum-pad input", ({ value }) => {
  beforeLetter = undefined;
  const names = [...document.querySelectorAll("[data-letter]")].map(({ dataset }) => dataset.letter);
  const slots = (value.toUpperCase().match(/\b[A-Z]\b/g) ?? []).map((letter) => names.indexOf(letter));
  document.querySelector("notes-sheet").point({ slots });
});

on("click", ".disguising [data-shuffle]", (button) => {
  const pad = button.closest("digit-pad");
  const order = crypto.getRandomValues(new Uint32Array(pad.length));
  const keys = pad.querySelectorAll("[data-digit]");
  const places = [...order.keys()].sort((a, b) => order[a] - order[b]);
  setText(pad.input, places.map((place) => keys[place].dataset.digit).join(""));
});

// Used digits are marked, since each can be given only once.
on("input", ".disguising digit-pad", (pad) => {
  for (const key of pad.querySelectorAll("[data-digit]")) {
    key.classList.toggle("used", pad.input.value.includes(key.dataset.digit));
  }
});
