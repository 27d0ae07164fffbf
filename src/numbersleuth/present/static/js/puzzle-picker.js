// The page that picks a puzzle.

import "./daily/calendar.js";
import { call } from "./api.js";
import { act, fieldsOf, on } from "./forms.js";
import { linkTo } from "./links.js";
import { playerId } from "./players/records.js";
import { allProgress } from "./puzzle-progress.js";
import { optionsText } from "./settings.js";
import { visit } from "./site.js";

const MOST_LISTED = 4;
const status = document.querySelector("form [role=status]");
const atRest = status.textContent;

// It is ordered from here, so that rules which make no game can be put right where they were chosen.
async function order(form, grade) {
  status.textContent = "Making your puzzle…";
  try {
    const { id } = await call("/puzzles", { ...fieldsOf(form), options: optionsText(form), grade });
    visit(`/p/${id}`);
  } catch (refusal) {
    status.textContent = atRest;
    throw refusal;
  }
}

on("click", "[data-grade]", ({ form, dataset }) => act(form, () => order(form, dataset.grade)));

// Coming back with the Back button shows the page as it was left, so this runs on every showing.
addEventListener("pageshow", () => {
  status.textContent = atRest;
  const items = allProgress()
    .filter(({ outcome, player }) => !outcome && (!player || player === playerId()))
    .slice(0, MOST_LISTED)
    .map(({ id, name, path }) => {
      const item = document.createElement("li");
      item.append(
        Object.assign(document.createElement("a"), {
          className: "card",
          href: linkTo(path ?? `/p/${id}`),
          text: name,
        }),
      );
      return item;
    });
  document.querySelector(".resume ul").replaceChildren(...items);
  document.querySelector(".resume").hidden = !items.length;
});
