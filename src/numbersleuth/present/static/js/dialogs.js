// A button with `data-opens` opens the dialog of that id, and one with `data-closes` closes its own.

import { on } from "./forms.js";

on("click", "[data-opens]", (button) => {
  const dialog = document.getElementById(button.dataset.opens);
  dialog.dispatchEvent(new Event("opening"));
  dialog.showModal();
});
on("click", "[data-closes]", (button) => button.closest("dialog").close());

// A modal dialog that is hidden with its surroundings would leave the whole page dead.
const unseen = new ResizeObserver((changes) => {
  for (const { target } of changes) if (target.open && !target.getClientRects().length) target.close();
});
for (const dialog of document.querySelectorAll("dialog")) unseen.observe(dialog);
