// <house-board>: the rival's house. Left alone, a tap marks the number that was tapped. Once a number, a row or
// a column has been picked, taps pick whole rooms instead, for a question, a tag or a claim. It fires "picked".

import "../../js/notes-sheet.js";
import { Pencil } from "./pencil.js";

const roomsOf = (button) => [...button.dataset.rooms].map(Number);

class HouseBoard extends HTMLElement {
  numbers = []; // in the order that they were picked
  rooms = [];
  picking = false;

  connectedCallback() {
    this.sheet = this.closest("notes-sheet");
    if (!this.closest(".board")) return;
    this.pencil = new Pencil(this);
    this.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (button?.dataset.number) this.#tapNumber(Number(button.dataset.number));
      else if (button?.dataset.rooms) this.#tapRooms(roomsOf(button));
    });
    let choosing = false;
    this.sheet.addEventListener("painted", () => {
      if (choosing === this.sheet.choosing) return;
      choosing = this.sheet.choosing;
      this.clear();
    });
    this.#draw();
  }

  /** Change what is picked, without telling anyone. */
  set({ numbers = this.numbers, rooms = this.rooms, picking = true }) {
    Object.assign(this, { numbers, rooms, picking });
    this.#draw();
  }

  clear() {
    if (this.picking) this.#pick([], []);
  }

  #pick(numbers, rooms) {
    this.set({ numbers, rooms, picking: numbers.length + rooms.length > 0 });
    this.dispatchEvent(new Event("picked", { bubbles: true }));
  }

  #tapNumber(number) {
    const others = this.numbers.filter((other) => other !== number);
    const again = others.length < this.numbers.length;
    this.#pick([...(this.sheet.choosing ? [] : others), ...(again ? [] : [number])], this.rooms);
  }

  #tapRooms(rooms) {
    if (this.sheet.choosing) {
      this.sheet.name(this.numbers[0] - 1, String(rooms[0]));
      return this.clear();
    }
    const others = this.rooms.filter((room) => !rooms.includes(room));
    const again = this.rooms.length - others.length === rooms.length;
    // A row or a column takes the place of what crosses it, and adds to what lies beside it.
    const crosses = others.length < this.rooms.length;
    this.#pick(this.numbers, (again ? others : crosses ? rooms : [...others, ...rooms]).sort());
  }

  #draw() {
    const focused = document.activeElement;
    this.toggleAttribute("data-picking", this.picking);
    for (const mark of this.querySelectorAll(".mark")) mark.disabled = this.picking;
    for (const button of this.querySelectorAll("[data-number]")) {
      button.setAttribute("aria-pressed", this.numbers.includes(Number(button.dataset.number)));
    }
    for (const button of this.querySelectorAll("[data-rooms]")) {
      const rooms = roomsOf(button);
      button.setAttribute(
        "aria-pressed",
        rooms.every((room) => this.rooms.includes(room)),
      );
      button.disabled = this.sheet.choosing && rooms.length > 1;
    }
    this.pencil.draw();
    if (this.contains(focused) && !focused.offsetParent) this.querySelector("[data-number]").focus();
  }
}

customElements.define("house-board", HouseBoard);
