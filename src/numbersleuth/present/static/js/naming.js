// Naming the whole secret, in a claim, a final guess or a puzzle's answer. It starts from the notes.

import { on, tell } from "./forms.js";

const form = document.querySelector("form.naming");
const sheet = document.querySelector("notes-sheet");

function gaps() {
  const names = sheet.choices.flatMap((value, slot) => {
    const part = sheet.querySelector(`[data-slot="${slot}"]`);
    return value === null ? [part.dataset.name ?? part.getAttribute("aria-label")] : [];
  });
  return names.length ? `Still to do: ${names.join(", ")}.` : "";
}

function follow() {
  const [field, order] = form.querySelectorAll("input");
  field.value = sheet.choices.join("");
  field.dataset.draft = sheet.draft.some(Boolean) ? sheet.draft.map((value) => value ?? "-").join("") : "";
  if (order) order.value = JSON.stringify(sheet.order.map((slot) => slot + 1));
  const left = form.querySelector("strong");
  if (left.textContent !== gaps()) left.textContent = gaps();
}

function keepDraft() {
  follow();
  form.elements[0].dispatchEvent(new Event("input", { bubbles: true }));
}

export function setNaming(naming) {
  if (!form || naming === !form.hidden) return;
  const focused = document.activeElement.matches(".dock *, [data-naming]");
  form.hidden = !naming;
  form.parentNode.classList.toggle("is-naming", naming);
  sheet.choose(naming);
  tell();
  if (focused) document.querySelector(naming ? ".naming .primary" : "[data-naming=on]").focus();
}

if (form) {
  on("click", "[data-naming]", ({ dataset }) => setNaming(dataset.naming === "on"));
  sheet.addEventListener("painted", follow);
  for (const type of ["chosen", "marked"]) sheet.addEventListener(type, keepDraft);
  form.elements[0].addEventListener("restored", ({ target }) => sheet.choose(sheet.choosing, target.value));
  form.addEventListener("submit", (event) => {
    if (!gaps()) return;
    event.preventDefault();
    event.stopPropagation();
    tell(`${gaps()} Tap them on the board.`);
  });
  // After a No, the rest of a claim is still the best place to start from.
  form.addEventListener("reset", () => {
    setNaming(false);
    setTimeout(keepDraft);
  });
}
