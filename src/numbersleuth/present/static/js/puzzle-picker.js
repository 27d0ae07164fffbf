// The page that picks a puzzle.

import { linkTo } from "./links.js";
import { allProgress } from "./puzzle-progress.js";

const MOST_LISTED = 4;
const status = document.querySelector("form [role=status]");
const atRest = status.textContent;

document.querySelector("form").onsubmit = () => {
  status.textContent = "Making your puzzle…";
};

// Coming back with the Back button shows the page as it was left, so this runs on every showing.
addEventListener("pageshow", () => {
  status.textContent = atRest;
  const items = allProgress()
    .filter(({ outcome }) => !outcome)
    .slice(0, MOST_LISTED)
    .map(({ id, name }) => {
      const item = document.createElement("li");
      item.append(
        Object.assign(document.createElement("a"), {
          className: "card",
          href: linkTo(`/p/${id}`),
          text: name,
        }),
      );
      return item;
    });
  document.querySelector(".resume ul").replaceChildren(...items);
  document.querySelector(".resume").hidden = !items.length;
});
