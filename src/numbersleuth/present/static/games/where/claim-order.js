// <claim-order>: the order in which a claim's numbers are asked. The claim starts from the player's notes.

import { table } from "../../js/table.js";

class ClaimOrder extends HTMLElement {
  #copied = new Map(); // each side's marks, as they were when it last opened the claim

  connectedCallback() {
    const tray = this.querySelector(".tray");
    const record = () => {
      this.querySelector("input").value = JSON.stringify(
        [...tray.children].map(({ dataset }) => Number(dataset.number)),
      );
    };
    tray.onclick = ({ target }) => {
      const button = target.closest("button");
      if (!button) return;
      tray.append(button);
      button.focus();
      record();
    };
    record();
    this.closest("dialog").addEventListener("opening", () => this.#copyNotes());
  }

  /** Only what the player has put in a room. A piece that they placed moves only for a newer mark. */
  #copyNotes() {
    const placer = this.closest("house-placer");
    const places = [...placer.places];
    const { marks } = document.querySelector("notes-sheet");
    const earlier = this.#copied.get(table.data.seat) ?? marks;
    this.#copied.set(table.data.seat, marks);
    for (const [cell, mark] of Object.entries(marks)) {
      const [slot, room] = cell.split(":").map(Number);
      const newer = earlier[cell] !== mark;
      if (mark === "yes" && (newer || places[slot] === null)) places[slot] = room;
      else if (mark === "no" && newer && places[slot] === room) places[slot] = null;
    }
    placer.fill(places);
  }
}

customElements.define("claim-order", ClaimOrder);
