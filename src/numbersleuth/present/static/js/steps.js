// Shows a hint, a proof or a worked solution one step at a time, with the board and the clues lit.
//
// A step is a ShortStep as JSON, of which only `text` is needed. `offer` labels the button that leads to it,
// and `done` the last button. The panel fires "step" and, after that button, "finished", whose detail is the
// step on show, and "closed". They all bubble.

const BLANK = { clues: [], facts: [], recalled: [], slots: [], values: [], pencilled: [], stage: null };

const unbroken = (text) => text.replace(/ ([+−×÷=]) /g, "\u00a0$1\u00a0"); // a sum stays on one line

const besides = (facts, others) =>
  facts.filter(({ slot, value }) => !others.some((other) => other.slot === slot && other.value === value));

/** Only their own list scrolls: the page stays where the reader has put it. */
function bringIntoSight([first, ...rest]) {
  const [list, last] = [first?.offsetParent, rest.at(-1) ?? first];
  if (!list) return;
  const spare = list.clientHeight - (last.offsetTop + last.offsetHeight - first.offsetTop);
  list.scrollTop = first.offsetTop - Math.max(0, spare / 2);
}

/** A hint's `prompts`, then a `pointer` to its clues if it has one, then its reasoning. */
export const stepsOfHint = (prompts, pointer, [first, ...rest]) => [
  ...prompts.map((text) => ({ text })),
  ...(pointer ? [{ ...pointer, offer: "Show me where" }] : []),
  { ...first, offer: "Tell me more" },
  ...rest,
];

/** The server's proof of one cell, with what it sets out to show first. */
export function stepsOfProof({ claim, holds, steps }, slot, value) {
  const opening = { text: claim, recalled: [{ slot: Number(slot), value, holds }] };
  return holds === null ? steps : [opening, { ...steps[0], offer: "Show me why" }, ...steps.slice(1)];
}

export class StepPlayer {
  steps = [];
  at = 0;
  #opener;

  /** `rows` selects the clues that steps may point at, each with its `data-seq`. */
  constructor(panel, sheet, rows) {
    Object.assign(this, { panel, sheet, rows });
    this.#part("back").onclick = () => this.at && this.#go(this.at - 1);
    this.#part("next").onclick = () => (this.atEnd ? this.#finish() : this.#go(this.at + 1));
    this.#part("close").onclick = () => this.close();
    panel.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by) event.stopPropagation();
      if (this.steps[this.at + by]) this.#go(this.at + by);
    });
    document.addEventListener("keydown", ({ key, target }) => {
      if (key === "Escape" && !target.closest("dialog, .menu[open]")) this.close();
    });
  }

  get isOpen() {
    return !this.panel.hidden;
  }

  get atEnd() {
    return this.at === this.steps.length - 1;
  }

  get #found() {
    return this.steps.slice(0, this.at + 1).flatMap((step) => step.facts);
  }

  play(steps, at = 0) {
    if (!this.panel.contains(document.activeElement)) this.#opener = document.activeElement;
    this.steps = steps.map((step) => ({ ...BLANK, ...step }));
    this.panel.hidden = false;
    this.#go(at);
    this.#part("next").focus({ preventScroll: true });
  }

  close() {
    if (!this.isOpen) return;
    const focused = this.panel.contains(document.activeElement);
    this.panel.hidden = true;
    this.pointAt([]);
    // What was found stays lit, for the player to mark.
    this.sheet.point({ facts: this.#found });
    this.panel.dispatchEvent(new Event("closed", { bubbles: true }));
    if (focused) this.#opener.focus({ preventScroll: true });
  }

  /** Light the step on show, and give the rows of its clues. Call it again if they are redrawn. */
  light() {
    const { clues, facts, recalled, slots, values, pencilled } = this.steps[this.at];
    const [found, marking] = [this.#found, this.steps.some((step) => step.facts.length)];
    const tried = besides(pencilled, this.steps[this.at - 1]?.pencilled ?? []);
    // New marks are the point of a step. Without any, it lights what it rests on, which may only be implied.
    const lit = [[...facts, ...tried], recalled].find((some) => some.length);
    const implied = lit === recalled ? besides(recalled, found) : [];
    this.sheet.point({
      ...(lit ? { facts: lit } : { slots, values }),
      ...(marking && { found: pencilled.length ? found : [...found, ...implied] }),
      pencilled: pencilled.length ? [...implied, ...pencilled] : [],
    });
    return this.pointAt(clues);
  }

  /** Pick out some clues by `seq`, and give their rows. */
  pointAt(clues) {
    const rows = [...document.querySelectorAll(this.rows)];
    return rows.filter((row) => row.classList.toggle("pointed", clues.includes(Number(row.dataset.seq))));
  }

  #finish() {
    this.close();
    this.panel.dispatchEvent(new CustomEvent("finished", { detail: this.steps[this.at], bubbles: true }));
  }

  #part(name) {
    return this.panel.querySelector(`[data-step=${name}]`);
  }

  #go(at) {
    this.at = at;
    const [step, next] = [this.steps[at], this.#part("next")];
    // A clash that takes several steps is announced at the last of them.
    const trying = step.stage
      ? step.stage === "clash" && this.steps[at + 1]?.stage === "clash"
      : step.pencilled.length;
    this.panel.dataset.stage = trying ? "follow" : (step.stage ?? "");
    this.#part("text").textContent = unbroken(step.text);
    this.#part("count").textContent = `${at + 1} of ${this.steps.length}`;
    this.#part("back").setAttribute("aria-disabled", !at);
    next.toggleAttribute("data-last", this.atEnd);
    next.firstElementChild.textContent = this.atEnd
      ? (step.done ?? "Got it")
      : (this.steps[at + 1].offer ?? "Next");
    bringIntoSight(this.light());
    this.panel.dispatchEvent(new CustomEvent("step", { detail: step, bubbles: true }));
  }
}
