// Fetches moves' ratings one at a time, the most wanted first, and draws them.

import { call } from "./api.js";
import { element } from "./element.js";

const CHOICES = {
  best: ["Top choice", 3],
  good: ["Good choice", 2],
  fair: ["Fair choice", 1],
  known: ["Already known", 0],
};
const CAUTIONS = { misfit: ["Didn’t fit the clues", 0], long_shot: ["Long shot", 0] };
const LUCK = { lucky: "Lucky", even: "Ordinary luck", unlucky: "Unlucky" };

export class Ratings {
  #url;
  #arrived;
  #found = new Map();
  #wanted = [];
  #fetching = false;

  /** Calls `arrived` with a move's `seq` and its rating, or the refusal that came instead. */
  constructor(review, arrived) {
    this.#url = `/api/reviews/${review}/ratings`;
    this.#arrived = arrived;
  }

  want(seq, { first = false } = {}) {
    if (this.#found.has(seq)) return this.#arrived(seq, this.#found.get(seq));
    if (first) this.#wanted.unshift(seq);
    else this.#wanted.push(seq);
    this.#fetch();
  }

  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.#wanted.length) {
      const seq = this.#wanted.shift();
      if (this.#found.has(seq)) continue;
      const rating = await call(`${this.#url}/${seq}`, undefined, { retries: 1 }).catch((refusal) => refusal);
      if (rating.choice) this.#found.set(seq, rating);
      this.#arrived(seq, rating);
    }
    this.#fetching = false;
  }
}

function icon(name) {
  const holder = document.createElement("span");
  holder.innerHTML = `<svg class="icon icon-${name}" aria-hidden="true"><use href="#i-${name}"/></svg>`;
  return holder.firstChild;
}

const starsFor = (count) => (count ? Array.from({ length: count }, () => icon("star")) : [icon("turn")]);

const verdictOn = ({ choice, caution }) => CAUTIONS[caution] ?? CHOICES[choice];

/** The small form, for a list of moves. */
export function drawStars(rating) {
  const [label, count] = verdictOn(rating);
  return [...starsFor(count), element("span", "hidden-visually", label)];
}

export function drawRating(rating) {
  const { choice, luck, remarks, better, sampled } = rating;
  const [label, count] = verdictOn(rating);
  const badges = [element("span", "badge choice", ...starsFor(count), ` ${label}`)];
  if (choice !== "known") badges.push(element("span", "badge luck", LUCK[luck]));
  return [
    element("p", "verdicts", ...badges),
    element("div", "remarks", ...remarks.map((remark) => element("p", "", remark))),
    better &&
      element(
        "p",
        "better",
        icon("bulb"),
        element("span", "", "An idea for next time: ", element("b", "", better)),
      ),
    sampled && element("p", "aside", "There were too many to try them all, so this rating uses a sample."),
  ].filter(Boolean);
}
