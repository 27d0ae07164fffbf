// Draws each step of a hint in the picture house: an answer to look at, what it shows, or a question to ask.

import { element } from "../../js/element.js";
import { on } from "../../js/forms.js";
import { pictogram, placing, sign } from "./signs.js";

const MOST_CLUES = 2; // more would crowd out the board, and they are lit in the list too
const drawing = element("div", "drawn-step");
drawing.setAttribute("aria-hidden", true);

/** A row for each character. A room that they are in says more than any that they aren't. */
function placings(facts) {
  return [...new Set(facts.map(({ slot }) => slot))].map((who) => {
    const theirs = facts.filter(({ slot }) => slot === who);
    const known = theirs.some(({ holds }) => holds);
    const rooms = theirs.filter(({ holds }) => holds === known).map(({ value }) => value);
    return placing(who, rooms, known);
  });
}

function clue(seq) {
  const parts = document.querySelectorAll(`[data-panel=log] [data-seq="${seq}"] :is(.pictogram, .verdict)`);
  return element("span", "last-asked", ...[...parts].map((part) => part.cloneNode(true)));
}

function parts({ clues, facts, recalled, pencilled, stage, picture }) {
  const signs = (...names) => pictogram(...names.map(sign));
  if (picture) return [signs("ask"), Object.assign(element("span", ""), { innerHTML: picture })];
  if (facts.length) return [signs("bulb"), ...placings(facts)];
  if (pencilled.length) {
    const tried = placings(pencilled);
    for (const row of tried) row.classList.add("tried");
    return [signs("pencil"), ...tried, ...(stage === "clash" ? [signs("cross")] : [])];
  }
  if (clues.length) return [signs("eye"), ...clues.slice(0, MOST_CLUES).map(clue)];
  if (recalled.length) return [signs("eye"), ...placings(recalled)];
  const notes = document.querySelector("notes-sheet").answer();
  return [signs("bulb", notes.includes(null) ? "unknown" : "flag")];
}

on("step", ".helping", (panel, { detail: step }) => {
  drawing.replaceChildren(...parts(step));
  panel.prepend(drawing);
});
