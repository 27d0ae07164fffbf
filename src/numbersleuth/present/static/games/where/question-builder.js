// <question-builder>: pick a topic and a sentence, then fill its gaps by tapping.

import { act } from "../../js/forms.js";

class QuestionBuilder extends HTMLElement {
  // Fixed words at even positions, and the names of blanks at odd ones.
  #parts = null;
  #filled = [];

  connectedCallback() {
    this.dialog = this.closest("dialog");
    this.topic = this.querySelector(".chip[data-topic]").dataset.topic;
    this.dialog.addEventListener("opening", () => this.#filled.length || this.#showTopic(this.topic));
    this.onclick = ({ target }) => {
      const { topic, parts, words, gap } = target.closest("button")?.dataset ?? {};
      if (parts) this.#start(JSON.parse(parts));
      else if (topic) this.#showTopic(topic);
      else if (words) this.#fill([...this.#filled, words]);
      else if (gap) this.#fill(this.#filled.slice(0, Number(gap)));
    };
  }

  #showTopic(topic) {
    this.topic = topic;
    for (const chip of this.querySelectorAll(".topics .chip"))
      chip.setAttribute("aria-pressed", chip.dataset.topic === topic);
    const frames = [...this.querySelectorAll(".frame")];
    for (const frame of frames) frame.hidden = frame.dataset.topic !== topic;
    const offered = frames.filter((frame) => !frame.hidden);
    this.#start(offered.length === 1 ? JSON.parse(offered[0].dataset.parts) : null);
  }

  #start(parts) {
    this.#parts = parts;
    this.querySelector(".frames").hidden = Boolean(parts);
    this.#fill([]);
  }

  #fill(filled) {
    this.#filled = filled;
    const parts = this.#parts ?? [];
    const blank = parts[2 * filled.length + 1];
    const pieces = parts.map((part, index) => (index % 2 ? this.#gap((index - 1) / 2) : part));
    const sentence = this.querySelector(".sentence");
    sentence.replaceChildren(...pieces);
    for (const fillings of this.querySelectorAll(".fillings"))
      fillings.hidden = fillings.dataset.blank !== blank;
    // Asking whether a number shares a room with itself is never what was meant.
    const used = filled.filter((_, gap) => parts[2 * gap + 1] === blank);
    for (const chip of this.querySelectorAll(".fillings .chip"))
      chip.hidden = used.includes(chip.dataset.words);
    if (blank) this.querySelector(".fillings:not([hidden]) .chip:not([hidden])").focus();
    else if (this.#parts) this.#finish(sentence.textContent);
  }

  #gap(index) {
    const words = this.#filled[index];
    const gap = document.createElement(words ? "button" : "span");
    gap.className = index === this.#filled.length ? "blank next" : "blank";
    gap.textContent = words ?? "…";
    if (words) gap.dataset.gap = index;
    return gap;
  }

  #finish(sentence) {
    this.#filled = [];
    this.dialog.close();
    act(this, () => document.querySelector("question-box").offer(sentence));
  }
}

customElements.define("question-builder", QuestionBuilder);
