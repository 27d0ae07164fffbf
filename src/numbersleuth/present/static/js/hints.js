// The Hint button. A hint is given away a little at a time: a prompt, the clues to reread, then each step.

import { call } from "./api.js";
import { act } from "./forms.js";
import { canExplain, player } from "./help.js";
import { stepsOfHint } from "./steps.js";
import { table } from "./table.js";

const button = document.querySelector("[data-hint]");
let held;

const notes = () =>
  Object.entries(table.notebook.under("")).filter(
    ([cell]) => cell.match(/^mark:(\d+):\d+:.$/)?.[1] === String(table.data.round) || cell === "aid:notes",
  );

/** All that a hint rests on. While it stays the same, so does the hint, at the step it had reached. */
function situation() {
  const clues = [...table.root.querySelectorAll("[data-panel=log] .told")].map((told) => told.textContent);
  return JSON.stringify([table.data.round, clues, notes().sort()]);
}

function stepsOf({ prompt, notices, clues, steps: said, facts, suggested }) {
  const { one, many, mark } = button.dataset;
  const reread = { text: clues.length > 1 ? many : one, clues: clues.map(({ seq }) => seq) };
  const steps = [
    ...stepsOfHint([...notices, prompt], clues.length ? reread : null, said),
    ...(facts.length ? [{ text: mark, facts }] : []),
  ];
  return suggested ? [...steps.slice(0, -1), { ...steps.at(-1), done: "Use it", suggested }] : steps;
}

button.onclick = () =>
  act(button, async () => {
    const now = situation();
    if (held?.situation !== now) {
      button.setAttribute("aria-busy", true);
      try {
        // The notebook saves in the background, so the server may not have the latest marks yet.
        const hint = await call(table.api("hints"), { cells: Object.fromEntries(notes()) });
        held = { situation: now, steps: stepsOf(hint).map((step, at) => ({ ...step, at })), reached: 0 };
      } finally {
        button.removeAttribute("aria-busy");
      }
    }
    if (canExplain()) player.play(held.steps, held.reached);
  });

// A proof's steps have no `at`.
player.panel.addEventListener("step", ({ detail: { at } }) => {
  if (at !== undefined) held.reached = at;
});

function arrange() {
  button.hidden = !canExplain();
}

table.addEventListener("update", arrange);
arrange();
