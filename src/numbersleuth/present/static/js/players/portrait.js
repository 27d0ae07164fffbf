import { PICTURES } from "./records.js";

/** One of the drawings in templates/players/parts.html. A file may name one that this version lacks. */
export function portrait(picture) {
  const holder = document.createElement("span");
  const known = PICTURES.includes(picture) ? picture : PICTURES[0];
  holder.innerHTML = `<svg class="portrait" aria-hidden="true"><use href="#p-${known}"/></svg>`;
  return holder.firstChild;
}
