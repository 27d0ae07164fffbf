// <notes-grid>: where its marks would be too small to tap, each line shrinks to a card, and one is shown close up.

import "./notes-sheet.js";

const TARGET = 44;
const REST_OF_PAGE = 250; // the least height that the clues and the dock need

class NotesGrid extends HTMLElement {
  #slot = 0;
  #all = false;
  #justGiven;

  connectedCallback() {
    this.sheet = this.closest("notes-sheet");
    this.closeUp = this.querySelector(".close-up");
    if (!this.closeUp) return;
    this.rows = [...this.querySelectorAll(".notes-row")];
    this.addEventListener("click", ({ target }) => {
      const row = target.closest(".row-name")?.parentNode;
      const which = target.closest("[data-close-up]")?.dataset.closeUp;
      if (row || which) this.#look(row ? this.rows.indexOf(row) : this.#slot, which === "all");
    });
    this.sheet.addEventListener("chosen", ({ detail }) => this.#lookAtGap(detail.value));
    // A ring takes two taps. Out of that habit, a digit would go to the next letter too, which can't share it.
    const spareNext = (event) => {
      const value = event.target.closest("[data-cell]")?.dataset.cell.split(":")[1];
      if (value && value === this.#justGiven && this.sheet.choosing) event.stopPropagation();
    };
    if (this.querySelector("[data-letter]")) this.closeUp.addEventListener("click", spareNext);
    this.sheet.addEventListener("painted", () => this.#painted());
    document.addEventListener("step", ({ detail: { facts, pencilled, slots } }) => {
      this.#look((facts[0] ?? pencilled.at(-1))?.slot ?? slots[0] ?? this.#slot, false);
    });
    document.addEventListener("keydown", ({ key, target }) => {
      const typed = this.sheet.choosing && !target.matches("input, textarea");
      if (typed && [...this.sheet.dataset.values].includes(key)) this.sheet.name(this.#slot, key);
    });
    const fit = () => requestAnimationFrame(() => this.#fit());
    new ResizeObserver(fit).observe(this.sheet);
    addEventListener("resize", fit);
    this.#fit();
  }

  #fit() {
    const across = this.sheet.dataset.values.length + 1;
    const compact =
      this.clientWidth < TARGET * across || innerHeight < TARGET * this.rows.length + REST_OF_PAGE;
    if (!this.clientWidth || compact === !this.closeUp.hidden) return;
    this.classList.toggle("compact", compact);
    this.closeUp.hidden = !compact;
    for (const mark of this.querySelectorAll(".notes-row .mark")) mark.disabled = compact;
    for (const name of this.querySelectorAll("button.row-name:not([data-letter])")) name.disabled = !compact;
    this.#look(this.#slot, this.#all);
  }

  #look(slot, all) {
    [this.#slot, this.#all, this.#justGiven] = [slot, all, undefined];
    const marks = [...this.rows.at(all ? -1 : slot).querySelectorAll(".mark")].map((mark) =>
      mark.cloneNode(true),
    );
    for (const mark of marks) mark.disabled = false;
    this.closeUp.lastElementChild.replaceChildren(...(this.closeUp.hidden ? [] : marks));
    const [one, every] = this.closeUp.children;
    one.textContent = this.rows[slot].firstElementChild.textContent;
    one.setAttribute("aria-pressed", !all);
    every.setAttribute("aria-pressed", all);
    for (const [index, row] of this.rows.entries()) row.classList.toggle("close", !all && index === slot);
  }

  #lookAtGap(given) {
    const { choices } = this.sheet;
    const gap = [choices.indexOf(null, this.#slot), choices.indexOf(null)].find((slot) => slot >= 0);
    const focused = this.closeUp.contains(document.activeElement);
    if (gap !== undefined) this.#look(gap, false);
    this.#justGiven = given;
    if (focused && gap !== undefined) this.closeUp.querySelector(".mark").focus();
  }

  #painted() {
    const { choosing, choices } = this.sheet;
    const known = choosing ? choices : [];
    for (const [slot, row] of this.rows.entries()) row.dataset.chosen = known[slot] ?? "";
    if (choosing && !this.wasChoosing) this.#look(Math.max(0, choices.indexOf(null)), false);
    this.wasChoosing = choosing;
  }
}

customElements.define("notes-grid", NotesGrid);
