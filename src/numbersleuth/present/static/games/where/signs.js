// Pictograms for what only the browser knows, such as half a question. They are made of the board's own drawings.

import { element, icon } from "../../js/element.js";

const copy = (selector) => document.querySelector(selector).cloneNode();
const face = (slot) => element("span", "sign drawn", copy(`house-board [data-slot="${slot}"] img`));

export const sign = (name) => element("span", "sign", icon(name));

function room(value, holds) {
  if (value === null) return sign("unknown");
  const drawing = copy(`house-board [data-value="${value}"] .furniture`);
  drawing.className = "";
  return element("span", "sign drawn", holds ? drawing : element("span", "crossed", drawing, icon("not")));
}

export function pictogram(...signs) {
  const row = element("span", "pictogram", ...signs);
  row.setAttribute("aria-hidden", true);
  return row;
}

/** Someone in any of some rooms, or in none of them. A room that is null is still to be chosen. */
export const placing = (slot, values, holds = true) =>
  pictogram(face(slot), sign("in"), ...values.map((value) => room(value, holds)));
