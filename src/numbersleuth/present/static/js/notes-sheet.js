// <notes-sheet>: marks that a player makes by hand, with undo. Whoever shows it stores them.
//
// A cell is "slot:value". A button with `data-cell` changes one cell, or crosses off several, and anything
// with `data-shows` displays one. Call `show(marks)` to fill it in, and listen for "marked" to save.

const NEXT = { "": "no", no: "yes", yes: "" };
const SPOKEN = { "": "not marked", no: "crossed off", yes: "circled" };

class NotesSheet extends HTMLElement {
  marks = {};
  #undo = [];

  connectedCallback() {
    this.onclick = ({ target }) => {
      const cells = target.closest("[data-cell]")?.dataset.cell.split(" ");
      if (cells) this.#tap(cells);
      else if (target.closest("[data-undo]") && this.#undo.length) this.#change(this.#undo.pop());
    };
    this.paint();
  }

  show(marks) {
    this.marks = marks;
    this.paint();
  }

  forgetUndo() {
    this.#undo = [];
  }

  paint() {
    for (const element of this.querySelectorAll("[data-cell], [data-shows]")) {
      const { cell, shows, label } = element.dataset;
      const mark = this.#markOf((cell ?? shows).split(" "));
      element.dataset.mark = mark;
      if (label) element.querySelector(".hidden-visually").textContent = `${label}: ${SPOKEN[mark]}`;
    }
    this.querySelector("[data-undo]").disabled = !this.#undo.length;
  }

  #markOf(cells) {
    if (cells.length === 1) return this.marks[cells[0]] in NEXT ? this.marks[cells[0]] : "";
    return cells.every((cell) => this.marks[cell] === "no") ? "no" : "";
  }

  #tap(cells) {
    const mark = this.#markOf(cells);
    const next = cells.length > 1 && mark ? "" : NEXT[mark];
    this.#undo.push(Object.fromEntries(cells.map((cell) => [cell, this.marks[cell] ?? ""])));
    this.#change(Object.fromEntries(cells.map((cell) => [cell, next])));
  }

  #change(cells) {
    this.show({ ...this.marks, ...cells });
    this.dispatchEvent(new CustomEvent("marked", { detail: cells, bubbles: true }));
  }
}

customElements.define("notes-sheet", NotesSheet);
