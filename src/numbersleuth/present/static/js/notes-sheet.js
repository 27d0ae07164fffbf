// <notes-sheet>: the board, and all that a player notes on it by hand, with undo. Whoever shows it stores them.
//
// Notes are named cells. "slot:value" is a mark, "clue:SEQ" a clue ticked off and "jot" the jotting, and a
// game may add its own. Call `show(cells)` to fill it in, and listen for "marked" to save. It fires "painted"
// for whatever draws more of it. Outside a `.board`, or in one that is `data-read-only`, it only shows marks.

import { steerByArrows } from "./arrow-keys.js";
import { Choices } from "./choices.js";
import { on } from "./forms.js";
import { drawJottings, JOT } from "./jotting.js";
import { watchStrokes } from "./strokes.js";

const NEXT = { "": "no", no: "yes", yes: "" };
const SPOKEN = { "": "not marked", no: "crossed off", yes: "circled" };

const cellOf = ({ slot, value }) => `${slot}:${value}`;
const marksOf = (facts = []) => Object.fromEntries(facts.map((f) => [cellOf(f), f.holds ? "yes" : "no"]));

class NotesSheet extends HTMLElement {
  marks = {};
  choosing = false;
  #automatic = {};
  #pointed = {};
  #undo = [];
  #choices = new Choices();

  connectedCallback() {
    this.live = Boolean(this.closest(".board:not([data-read-only])"));
    steerByArrows(this, ".mark");
    if (this.live) this.#listen();
    this.paint();
  }

  #listen() {
    watchStrokes(this, (cells) => this.choosing || this.crossOff(cells));
    this.addEventListener("click", ({ target }) => {
      const cells = target.closest("[data-cell]")?.dataset.cell.split(" ");
      if (cells) this.#tap(cells);
    });
    on("click", "[data-undo]", () => this.#undo.length && this.#change(this.#undo.pop()));
    on("click", "[data-tick]", ({ dataset: { tick } }) => {
      this.write({ [`clue:${tick}`]: this.marks[`clue:${tick}`] ? "" : "done" });
    });
    on("input", "[data-jot]", ({ value }) => this.#change({ [JOT]: value }));
    on("focusout", "[data-jot]", () => setTimeout(() => this.paint()));
  }

  show(cells) {
    this.marks = cells;
    this.paint();
  }

  /** Change some cells, as one step to undo. An empty value clears its cell. */
  write(cells) {
    this.#undo.push(Object.fromEntries(Object.keys(cells).map((cell) => [cell, this.marks[cell] ?? ""])));
    this.#change(cells);
  }

  /** A ring is never lost to a sweep of crosses. */
  crossOff(cells) {
    const open = cells.filter((cell) => !this.marks[cell]);
    if (open.length) this.write(Object.fromEntries(open.map((cell) => [cell, "no"])));
  }

  forgetUndo() {
    this.#undo = [];
  }

  /** The automatic notes. They are never stored, and a mark made by hand covers them. */
  suggest(facts) {
    this.#automatic = marksOf(facts);
    this.paint();
  }

  /**
   * Light some `facts`, `slots` and `values`, and show `pencilled` facts faintly, until the next call.
   * The facts `found` so far in an explanation take the place of the automatic notes.
   */
  point(pointed = {}) {
    this.#pointed = pointed;
    this.paint();
  }

  /** For each slot, the value that is ringed or is the only one left, or else null. */
  answer() {
    return Array.from({ length: this.dataset.slots }, (_, slot) => {
      const values = [...this.dataset.values];
      const markOf = (value) => this.marks[`${slot}:${value}`] || this.#automatic[`${slot}:${value}`];
      const only = (some) => (some.length === 1 ? some[0] : null);
      const ringed = values.filter((value) => this.marks[`${slot}:${value}`] === "yes");
      if (ringed.length) return only(ringed);
      return (
        values.find((value) => markOf(value) === "yes") ?? only(values.filter((value) => !markOf(value)))
      );
    });
  }

  /** While `choosing`, a tap names a slot's value and marks nothing. A `draft` replaces what was named by hand. */
  choose(choosing, draft) {
    this.choosing = choosing;
    if (draft !== undefined) this.#choices.restore(draft, this.dataset.values);
    this.paint();
  }

  name(slot, value) {
    this.#choices.name(slot, value);
    this.paint();
    this.dispatchEvent(new CustomEvent("chosen", { detail: { slot, value }, bubbles: true }));
  }

  /** The answer in the notes, with whatever has been named by hand on top. */
  get choices() {
    return this.#choices.over(this.answer());
  }

  /** Only what was named by hand, for keeping. */
  get draft() {
    return this.#choices.over(Array(Number(this.dataset.slots)).fill(null));
  }

  /** The slots, with those named by hand last. */
  get order() {
    return this.#choices.order(Number(this.dataset.slots));
  }

  paint() {
    const { facts = [], slots = [], values = [] } = this.#pointed;
    const [hinted, pencilled] = [facts.map(cellOf), marksOf(this.#pointed.pencilled)];
    const automatic = this.#pointed.found ? marksOf(this.#pointed.found) : this.#automatic;
    const chosen = this.choosing ? this.choices : [];
    this.toggleAttribute("data-choosing", this.choosing);
    for (const part of this.querySelectorAll("[data-slot], [data-value]")) {
      const { slot, value } = part.dataset;
      part.classList.toggle("lit", slot ? slots.includes(Number(slot)) : values.includes(value));
    }
    for (const button of this.querySelectorAll("[data-cell]")) {
      const { cell, label } = button.dataset;
      const [slot, value] = cell.split(":");
      const [mark, auto] = [this.#markOf(cell.split(" ")), automatic[cell] ?? ""];
      const single = !cell.includes(" ");
      const isChosen = single && chosen[slot] === value;
      // A slot's own line, or a value's own room, is lit as a whole.
      const crossing = (button.closest("[data-value]") ? slots : values).length > 0;
      const within = (some, one) => !some.length || some.includes(one);
      Object.assign(button.dataset, { mark, auto, pencil: pencilled[cell] ?? "" });
      button.classList.toggle("hinted", hinted.includes(cell));
      button.classList.toggle(
        "lit",
        single && crossing && within(slots, Number(slot)) && within(values, value),
      );
      button.classList.toggle("chosen", isChosen);
      const spoken = !mark && auto ? `${SPOKEN[auto]} by the computer` : SPOKEN[mark];
      button.setAttribute("aria-label", `${label}: ${isChosen ? "chosen" : spoken}`);
    }
    if (this.live) this.#paintMargins();
    this.dispatchEvent(new Event("painted"));
  }

  #paintMargins() {
    for (const button of document.querySelectorAll("[data-undo]")) button.disabled = !this.#undo.length;
    for (const tick of document.querySelectorAll("[data-tick]")) {
      tick.setAttribute("aria-pressed", Boolean(this.marks[`clue:${tick.dataset.tick}`]));
    }
    drawJottings(this.marks);
  }

  #markOf(cells) {
    const marks = cells.map((cell) => (this.marks[cell] in NEXT ? this.marks[cell] : ""));
    if (cells.length === 1) return marks[0];
    return marks.every(Boolean) && marks.includes("no") ? "no" : "";
  }

  #tap(cells) {
    const [slot, value] = cells[0].split(":");
    if (this.choosing) return cells.length > 1 || this.name(Number(slot), value);
    const mark = this.#markOf(cells);
    if (cells.length === 1) return this.write({ [cells[0]]: NEXT[mark] });
    if (!mark) return this.crossOff(cells);
    this.write(
      Object.fromEntries(cells.filter((cell) => this.marks[cell] === "no").map((cell) => [cell, ""])),
    );
  }

  #change(cells) {
    this.#choices.giveWayTo(cells);
    this.show({ ...this.marks, ...cells });
    this.dispatchEvent(new CustomEvent("marked", { detail: cells, bubbles: true }));
  }
}

customElements.define("notes-sheet", NotesSheet);
