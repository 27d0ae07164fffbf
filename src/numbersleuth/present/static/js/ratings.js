// Fetches moves' ratings one at a time, the most wanted first, and draws them.

import { call } from "./api.js";
import { element, icon } from "./element.js";

const STARS = { best: 3, good: 2, fair: 1, known: 0 };
const LUCK = { lucky: "Lucky", unlucky: "Unlucky" };
const TOKENS = 4;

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

function starsFor({ choice, caution }) {
  const count = caution ? 0 : STARS[choice];
  return count ? Array.from({ length: count }, () => icon("star")) : [icon("turn")];
}

/** The small form, for a list of moves. */
export const drawStars = (rating) => [...starsFor(rating), element("span", "hidden-visually", rating.title)];

// As in templates/review/gauges.html.
function drawGauge(gauge, picture) {
  if (!gauge) return "";
  const token = (_, place) => element("span", "", ...(place < gauge.level ? [icon(picture)] : []));
  const tokens = element("span", "tokens", ...Array.from({ length: TOKENS }, token));
  return element("p", "gauge", tokens, gauge.words);
}

function drawIdeas({ ideas, new_ideas: fresh }) {
  const [label, named] = fresh.length ? ["New idea", fresh] : ["Idea", ideas];
  const words = element("span", "", `${label}${named[1] ? "s" : ""}: `, element("b", "", named.join(", ")));
  return named.length && element("p", "ideas", icon("bulb"), words);
}

export function drawRating(rating) {
  const { title, luck, found, kept } = rating;
  const badges = [element("span", "badge choice", ...starsFor(rating), ` ${title}`)];
  if (LUCK[luck]) badges.push(element("span", "badge luck", LUCK[luck]));
  return [
    element("p", "verdicts", ...badges),
    found && element("div", "gauges", drawGauge(found, "search"), drawGauge(kept, "turn")),
    drawIdeas(rating),
  ].filter(Boolean);
}

export function drawAdvice({ remarks, better, why_better: why, sampled }) {
  const said = remarks.filter((remark) => remark !== why).join(" ");
  const instead = [element("span", "aside", "Next time you could try"), element("b", "", better)];
  return [
    element("p", "remarks", said),
    better && element("p", "better", ...instead, why ?? ""),
    sampled && element("p", "aside", "There were too many to try them all, so this rating uses a sample."),
  ].filter(Boolean);
}
