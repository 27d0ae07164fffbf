// <question-box>: reads a question back as it is typed. Nothing is asked until its read-back has been on show.

import { call } from "../../js/api.js";
import { act, tell } from "../../js/forms.js";
import { ask } from "../../js/moves.js";
import { say } from "../../js/speech.js";
import { table } from "../../js/table.js";
import { light } from "./lights.js";

const PAUSE = 220;
const PAUSE_IN_A_WORD = 450; // half a word is seldom worth reading, and a class types a great many
const MOST_READINGS = 3;
const GLANCE = 450; // the least time for which a read-back that Ask brought up must be on show

const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

class QuestionBox extends HTMLElement {
  // What is on show: the `text` that was read, and its `readings` or its `problem`.
  #read = null;
  #chosen = 0;
  #timer;
  #unseenUntil = 0;
  #sentBack;

  connectedCallback() {
    this.form = this.querySelector("form");
    this.input = this.form.elements.text;
    this.input.addEventListener("input", () => this.#typed());
    this.form.onreset = () => {
      this.input.value = "";
      this.#show(null);
    };
    this.form.onsubmit = (event) => {
      event.preventDefault();
      act(this, () => this.#submit());
    };
    this.#button("turn").onclick = () => this.#turnRound();
    this.#button("reject").onclick = () => this.#reject();
    this.#button("unchecked").onclick = () => act(this, () => this.#send(this.#unchecked(this.input.value)));
    this.#button("aloud")?.addEventListener("click", () => act(this, () => this.#send(this.#unchecked(""))));
    table.addEventListener("update", () => this.#follow());
    this.#obeyTeacher();
    // After any draft has come back.
    addEventListener("load", () => setTimeout(() => this.#follow()));
    this.#typed();
  }

  async build(taps) {
    const reading = await call(table.api("taps"), taps);
    this.#offer(reading.text, { readings: [reading] });
  }

  async #takeSuggestion(text) {
    this.#offer(text, await call(table.api("readings"), { text }));
  }

  /** Show a sentence of the program's own, from the builder or a suggestion. */
  #offer(sentence, { readings: [first], ...read }) {
    this.#setText(first?.text ?? sentence);
    const own = first && { ...first, move: { ...first.move, text: "" } };
    this.#show({ ...read, text: this.input.value, readings: own ? [own] : [] });
    this.form.querySelector(".primary").focus();
  }

  #button(name) {
    return this.querySelector(`[data-${name}]`);
  }

  /** A question that is sent back returns to the box, to be put another way. */
  #follow() {
    this.#obeyTeacher();
    const { sent_back: text, seq } = table.data;
    if (!text || this.#sentBack === seq) return;
    this.#sentBack = seq;
    if (this.input.value) return;
    this.#setText(text);
    this.#typed();
  }

  #obeyTeacher() {
    this.input.readOnly = !table.data.typing;
    this.input.placeholder = table.data.typing ? "Type a yes/no question" : "Tap Build to make a question";
  }

  #setText(text) {
    this.input.value = text;
    this.input.dispatchEvent(new Event("input", { bubbles: true }));
    clearTimeout(this.#timer);
  }

  #typed() {
    clearTimeout(this.#timer);
    this.classList.add("reading");
    const pause = /\p{L}$/u.test(this.input.value) ? PAUSE_IN_A_WORD : PAUSE;
    if (!this.input.value.trim()) this.#show(null);
    // A read-back that fails here is tried again, and explained, when Ask is pressed.
    else this.#timer = setTimeout(() => this.#readBack().catch(() => {}), pause);
  }

  async #readBack() {
    const text = this.input.value;
    const read = await call(table.api("readings"), { text });
    if (text === this.input.value && text !== this.#read?.text) this.#show({ ...read, text });
    else if (text === this.input.value) this.classList.remove("reading");
  }

  async #submit() {
    if (!this.input.value.trim()) return tell("Type a question first, or tap Build.");
    if (this.#read?.text !== this.input.value) {
      clearTimeout(this.#timer);
      await this.#readBack();
      this.#unseenUntil = Date.now() + GLANCE;
    }
    if (Date.now() < this.#unseenUntil) return;
    const reading = this.#read.readings[this.#chosen];
    if (reading) return this.#send(reading.move);
    if (this.#againstPerson) return this.#send(this.#unchecked(this.input.value));
    tell("Try other words, or build a question.");
  }

  get #againstPerson() {
    return this.dataset.opponent === "person";
  }

  #unchecked(text) {
    return { type: "ask", text, meaning: null };
  }

  async #send(move) {
    const sent = this.input.value;
    await ask(move);
    // On a slow network, the next question may have been begun.
    if (this.input.value === sent) this.form.reset();
    if (!matchMedia("(pointer: coarse)").matches) this.input.focus();
  }

  #turnRound() {
    const { turned, text, move, ...lights } = this.#read.readings[this.#chosen];
    const back = { text, move: { ...move, text: "" } };
    this.#setText(turned.text);
    this.#show({ text: turned.text, readings: [{ ...lights, ...turned, turned: back }] });
  }

  #reject() {
    const next = this.#againstPerson
      ? "Try other words, or ask it just as you typed it."
      : "Try other words.";
    this.#show({ text: this.input.value, readings: [], problem: `Sorry about that. ${next}` });
    this.input.focus();
  }

  #show(read) {
    this.#read = read;
    this.classList.remove("reading");
    const readings = read?.readings.slice(0, MOST_READINGS) ?? [];
    this.querySelector(".read-back").replaceChildren(...(read ? this.#explain(read, readings) : []));
    this.querySelector("[data-when=empty]").hidden = Boolean(read);
    this.querySelector("[data-when=typed]").hidden = !read;
    this.#button("turn").hidden = !readings.length;
    this.#button("reject").hidden = !readings.length || readings[0].text === read.text;
    this.#button("unchecked").hidden = readings.length > 0 || !this.#againstPerson;
    this.#choose(0);
  }

  #choose(index) {
    this.#chosen = index;
    const reading = this.#read?.readings[index];
    light(document.querySelector("house-notes"), reading?.rooms, reading?.numbers);
    if (reading && this.closest(".pictured")) say([reading.text], { interrupt: true });
  }

  #explain({ problem, suggestions = [] }, readings) {
    if (readings.length === 1)
      return [
        make(
          "p",
          {},
          make("span", { className: "aside" }, "You’ll ask: "),
          make("strong", {}, readings[0].text),
        ),
      ];
    if (readings.length) {
      const options = readings.map(({ text }, index) => {
        const radio = make("input", {
          type: "radio",
          name: "reading",
          checked: !index,
          onchange: () => this.#choose(index),
        });
        return make("label", {}, radio, text);
      });
      return [make("fieldset", {}, make("legend", { className: "aside" }, "Which do you mean?"), ...options)];
    }
    const near = suggestions
      .slice(0, MOST_READINGS)
      .map((text) =>
        make(
          "button",
          { type: "button", className: "chip", onclick: () => act(this, () => this.#takeSuggestion(text)) },
          text,
        ),
      );
    return [make("p", { className: "problem" }, problem), ...near];
  }
}

customElements.define("question-box", QuestionBox);
