// <digit-pad>: a real text field, drawn as tiles, with keys for those who have no keyboard.

import { symbolsOf } from "./symbols.js";

const MOST_EXTRA = 3;

class DigitPad extends HTMLElement {
  connectedCallback() {
    this.input = this.querySelector("input");
    this.length = Number(this.dataset.length);
    this.input.oninput = () => this.#draw();
    this.input.form?.addEventListener("reset", () => setTimeout(() => this.#draw()));
    this.onclick = ({ target }) => {
      const key = target.closest(".key");
      if (key) this.#press(key.dataset.digit);
    };
    // Someone who has just tapped a key can carry on from the keyboard.
    this.onkeydown = (event) => {
      const typing = /^\d$/.test(event.key) || event.key === "Backspace";
      if (typing && event.target !== this.input) this.input.focus();
    };
    this.#draw();
  }

  #press(digit) {
    const symbols = symbolsOf(this.input.value);
    if (digit === undefined) this.input.value = symbols.slice(0, -1);
    else if (symbols.length < this.length) this.input.value = symbols + digit;
    this.input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Digits beyond the last slot are shown struck out, never dropped unseen. */
  #draw() {
    const symbols = [...symbolsOf(this.input.value)];
    for (const extra of this.querySelectorAll(".extra")) extra.remove();
    this.querySelectorAll(".slot").forEach((slot, place) => {
      if (slot.textContent !== (symbols[place] ?? "")) slot.textContent = symbols[place] ?? "";
      slot.classList.toggle("next", place === symbols.length);
    });
    for (const textContent of symbols.slice(this.length, this.length + MOST_EXTRA)) {
      this.input.parentNode.append(
        Object.assign(document.createElement("span"), { className: "slot extra", textContent }),
      );
    }
  }
}

customElements.define("digit-pad", DigitPad);
