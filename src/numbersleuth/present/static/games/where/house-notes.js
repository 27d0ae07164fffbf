// <house-notes>: pick a number, and each room becomes the notes cell for that number.

class HouseNotes extends HTMLElement {
  connectedCallback() {
    this.querySelector(".tray").onclick = ({ target }) => this.#pick(target.closest("button"));
    this.#pick(this.querySelector(".tray button"));
  }

  #pick(button) {
    if (!button) return;
    const { number, name } = button.dataset;
    for (const other of this.querySelectorAll(".tray button"))
      other.setAttribute("aria-pressed", other === button);
    for (const maybe of this.querySelectorAll("[data-shows]")) {
      maybe.classList.toggle("picked", maybe.dataset.number === number);
    }
    for (const { dataset } of this.querySelectorAll(".room")) {
      dataset.cell = `${number - 1}:${dataset.room}`;
      dataset.label = `${name} in ${dataset.name}`;
    }
    this.closest("notes-sheet").paint();
  }
}

customElements.define("house-notes", HouseNotes);
