import "../js/digit-pad.js";
import "../js/notes-grid.js";
import { on } from "../js/forms.js";
import { symbolsOf } from "../js/symbols.js";

// A guess lights its digits in the notes as it is made.
on("input", ".asking digit-pad", ({ input }) => {
  const facts = [...symbolsOf(input.value)].map((value, slot) => ({ slot, value }));
  document.querySelector("notes-sheet")?.point({ facts });
});
