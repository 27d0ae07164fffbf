// <claim-order>: the order in which a claim's numbers are asked. The claim starts from the player's notes.

class ClaimOrder extends HTMLElement {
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

  /** Only what the player has put in a room: working the rest out is their job. */
  #copyNotes() {
    const placer = this.closest("house-placer");
    const places = [...placer.places];
    for (const [cell, mark] of Object.entries(document.querySelector("notes-sheet").marks)) {
      const [slot, room] = cell.split(":").map(Number);
      if (mark === "yes") places[slot] = room;
      else if (mark === "no" && places[slot] === room) places[slot] = null;
    }
    placer.fill(places);
  }
}

customElements.define("claim-order", ClaimOrder);
