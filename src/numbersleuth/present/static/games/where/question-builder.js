// <question-builder>: pick a topic and a sentence, then fill its gaps by tapping.

import { act } from "../../js/forms.js";

class QuestionBuilder extends HTMLElement {
  // The `dataset`s of the frame that was tapped, and of the chips that fill its gaps so far.
  #frame = null;
  #filled = [];

  connectedCallback() {
    this.dialog = this.closest("dialog");
    this.topic = this.querySelector(".chip[data-topic]").dataset.topic;
    this.dialog.addEventListener("opening", () => this.#filled.length || this.#showTopic(this.topic));
    this.onclick = ({ target }) => {
      const tapped = target.closest("button")?.dataset ?? {};
      if (tapped.frame) this.#start(tapped);
      else if (tapped.topic) this.#showTopic(tapped.topic);
      else if (tapped.pick) this.#fill([...this.#filled, tapped]);
      else if (tapped.gap) this.#fill(this.#filled.slice(0, Number(tapped.gap)));
    };
  }

  #showTopic(topic) {
    this.topic = topic;
    for (const chip of this.querySelectorAll(".topics .chip"))
      chip.setAttribute("aria-pressed", chip.dataset.topic === topic);
    const frames = [...this.querySelectorAll(".frame")];
    for (const frame of frames) frame.hidden = frame.dataset.topic !== topic;
    const offered = frames.filter((frame) => !frame.hidden);
    this.#start(offered.length === 1 ? offered[0].dataset : null);
  }

  #start(frame) {
    this.#frame = frame;
    this.querySelector(".frames").hidden = Boolean(frame);
    this.#fill([]);
  }

  #fill(filled) {
    this.#filled = filled;
    // Fixed words at even positions, and the names of blanks at odd ones.
    const parts = JSON.parse(this.#frame?.parts ?? "[]");
    const blank = parts[2 * filled.length + 1];
    const pieces = parts.map((part, index) => (index % 2 ? this.#gap((index - 1) / 2) : part));
    this.querySelector(".sentence").replaceChildren(...pieces);
    for (const fillings of this.querySelectorAll(".fillings"))
      fillings.hidden = fillings.dataset.blank !== blank;
    // Asking whether a number shares a room with itself is never what was meant.
    const used = filled.filter((_, gap) => parts[2 * gap + 1] === blank);
    for (const chip of this.querySelectorAll(".fillings .chip")) chip.hidden = used.includes(chip.dataset);
    if (blank) this.querySelector(".fillings:not([hidden]) .chip:not([hidden])").focus();
    else if (this.#frame) this.#finish();
  }

  #gap(index) {
    const words = this.#filled[index]?.words;
    const gap = document.createElement(words ? "button" : "span");
    gap.className = index === this.#filled.length ? "blank next" : "blank";
    gap.textContent = words ?? "…";
    if (words) gap.dataset.gap = index;
    return gap;
  }

  #finish() {
    const filled = this.#filled;
    const taps = { frame: this.#frame.frame, picks: filled.map(({ pick }) => pick) };
    this.#filled = [];
    this.dialog.close();
    act(this, async () => {
      try {
        await document.querySelector("question-box").build(taps);
      } catch (refusal) {
        // Trying again then takes only the last tap.
        if (filled.length) this.#fill(filled.slice(0, -1));
        throw refusal;
      }
    });
  }
}

customElements.define("question-builder", QuestionBuilder);
