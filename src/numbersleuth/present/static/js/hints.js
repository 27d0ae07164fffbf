// The Hint button. A hint is given away one step at a time: a prompt, the clues to reread, a deduction.

import { call } from "./api.js";
import { element } from "./element.js";
import { act } from "./forms.js";
import { helpAllowed, point, quote, rereadTitle, showSheet } from "./help-sheet.js";
import { table } from "./table.js";

const button = document.querySelector("[data-hint]");
let held;

const notes = () =>
  Object.entries(table.notebook.under("")).filter(
    ([cell]) => cell.startsWith(`mark:${table.data.round}:`) || cell === "aid:notes",
  );

/** All that a hint rests on. While it stays the same, so does the hint, at the step it had reached. */
function situation() {
  const clues = [...table.root.querySelectorAll("[data-panel=log] .told")].map((told) => told.textContent);
  return JSON.stringify([table.data.round, clues, notes().sort()]);
}

const step = (title, ...parts) => element("section", "hint-step", element("h3", "", title), ...parts);

function stepsOf({ prompt, clues, deduction, facts, notices }) {
  const aside = (text) => element("p", "aside", text);
  const afterwards = facts.length
    ? [aside("Mark it in your notes, and your next hint will be a new one.")]
    : [];
  return [
    { part: step("Have a think", element("p", "", prompt), ...notices.map(aside)) },
    clues.length && { part: step(rereadTitle(clues), quote(clues)), offer: "Show me where to look", clues },
    {
      part: step(
        facts.length ? "What you can work out" : "An idea",
        element("p", "", deduction),
        ...afterwards,
      ),
      offer: "Tell me more",
      clues,
      facts,
    },
  ].filter(Boolean);
}

function show(reached) {
  const { steps } = held;
  held.reached = reached;
  point(steps[reached].clues, steps[reached].facts);
  const parts = steps.slice(0, reached + 1).map(({ part }) => part);
  const next = steps[reached + 1];
  showSheet("Hint", parts, next?.offer, next && (() => show(reached + 1)));
}

button.onclick = () =>
  act(button, async () => {
    const now = situation();
    if (held?.situation !== now) {
      button.setAttribute("aria-busy", true);
      try {
        // The notebook saves in the background, so the server may not have the latest marks yet.
        const hint = await call(table.api("hints"), { cells: Object.fromEntries(notes()) });
        held = { situation: now, steps: stepsOf(hint), reached: 0 };
      } finally {
        button.removeAttribute("aria-busy");
      }
    }
    show(held.reached);
  });

function arrange() {
  button.hidden = !helpAllowed() || table.data.passing;
}

table.addEventListener("update", arrange);
table.addEventListener("moved", ({ detail }) => "to" in detail || point());
arrange();
