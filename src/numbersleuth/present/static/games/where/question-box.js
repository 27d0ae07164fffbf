// <question-box>: the question so far, which is "empty", "tapped", "typed" or "offered" by a hint. Typed words are read
// back as they come, and nothing is asked until its read-back has been on show.
// It fires "untapped" when taps no longer count.

import { call } from "../../js/api.js";
import { element } from "../../js/element.js";
import { act, on, tell } from "../../js/forms.js";
import { lightClue } from "../../js/landing.js";
import { ask } from "../../js/moves.js";
import { say } from "../../js/speech.js";
import { table } from "../../js/table.js";

const PAUSE = 220;
const PAUSE_IN_A_WORD = 450; // half a word is seldom worth reading, and a class types a great many
const MOST_READINGS = 3;
const GLANCE = 450; // the least time for which a read-back that Ask brought up must be on show

const wordsOf = (text) => String(text.toLowerCase().match(/[\p{L}\p{N}]+|[^\s?.,!]/gu));

class QuestionBox extends HTMLElement {
  // What is on show: the `text` that was read, and its `readings` or its `problem`.
  #read = null;
  #chosen = 0;
  #timer;
  #unseenUntil = 0;
  #sentBack;
  #previous = table.data.previous; // the player's last question, which typed words may lean on
  #settingText = false;
  #taps; // while a tap is still to be read: its reading, and the way to try again

  connectedCallback() {
    this.form = this.querySelector("form");
    this.input = this.form.elements.text;
    this.input.addEventListener("input", () => this.#settingText || this.#typed());
    this.form.onreset = () => {
      this.input.value = "";
      this.#typed();
    };
    this.form.onsubmit = (event) => {
      event.preventDefault();
      act(this, () => this.#submit());
    };
    this.#button("turn").onclick = () => this.dataset.state === "typed" && this.#turnRound();
    this.#button("without").onclick = () => act(this, () => this.#askWithout());
    this.#button("reject").onclick = () => this.#reject();
    this.#button("unchecked").onclick = () => act(this, () => this.#send(this.#unchecked(this.input.value)));
    this.#button("aloud")?.addEventListener("click", () => act(this, () => this.#send(this.#unchecked(""))));
    on("finished", ".helping", (_, { detail: { suggested } }) => suggested && this.#takeHint(suggested));
    table.addEventListener("update", () => this.#follow());
    this.#obeyTeacher();
    // After any draft has come back.
    addEventListener("load", () => setTimeout(() => this.#follow()));
    this.#typed();
  }

  /** Ask waits for `read`, and tries it again if it has `failed`. */
  awaitTaps(read, failed) {
    clearTimeout(this.#timer);
    this.dataset.state = "tapped";
    this.classList.add("reading");
    this.#taps = { read, reading: read().catch(failed) };
  }

  /** Show the question that taps have made, or else what to tap `next`. */
  offer(reading, next) {
    this.#taps = undefined;
    this.#offer(reading, { next });
  }

  async #takeSuggestion(text) {
    const { readings, ...read } = await call(table.api("readings"), { text });
    this.#offer(readings[0], read);
    this.form.querySelector(".primary").focus();
  }

  #takeHint(reading) {
    this.form.reset();
    this.dataset.state = "offered";
    this.#offer(reading, {});
    this.form.querySelector(".primary").focus();
  }

  /** Show a sentence of the program's own. */
  #offer(reading, read) {
    this.#setText(reading?.text ?? "");
    const own = reading && { ...reading, move: { ...reading.move, text: "" } };
    this.#show({ ...read, text: this.input.value, readings: own ? [own] : [] });
  }

  #button(name) {
    return this.querySelector(`[data-${name}]`);
  }

  /** A question that is sent back returns to the box, to be put another way. */
  #follow() {
    this.#obeyTeacher();
    const { sent_back: text, seq, previous } = table.data;
    if (previous !== this.#previous) {
      this.#previous = previous;
      if (this.dataset.state === "typed") this.#readAgain();
    }
    if (!text || this.#sentBack === seq) return;
    this.#sentBack = seq;
    if (this.input.value) return;
    this.#setText(text);
    this.#typed();
  }

  #readAgain() {
    if (this.#read) this.#read.text = undefined;
    this.#typed();
  }

  #obeyTeacher() {
    this.input.readOnly = !table.data.typing;
    this.#button("unchecked").hidden ||= !table.data.typing;
    this.input.placeholder = table.data.typing ? "Type a question" : "Tap the board to ask";
  }

  #setText(text) {
    this.input.value = text;
    this.#settingText = true;
    this.input.dispatchEvent(new Event("input", { bubbles: true }));
    this.#settingText = false;
    clearTimeout(this.#timer);
  }

  #typed() {
    clearTimeout(this.#timer);
    const wasTapped = this.dataset.state === "tapped";
    this.dataset.state = this.input.value.trim() ? "typed" : "empty";
    this.#taps = undefined;
    if (wasTapped) this.dispatchEvent(new Event("untapped"));
    this.querySelector(".so-far").textContent = "";
    this.classList.add("reading");
    const pause = /\p{L}$/u.test(this.input.value) ? PAUSE_IN_A_WORD : PAUSE;
    if (!this.input.value.trim()) this.#show(null);
    // A read-back that fails here is tried again, and explained, when Ask is pressed.
    else this.#timer = setTimeout(() => this.#readBack().catch(() => {}), pause);
  }

  async #readBack() {
    const [text, previous] = [this.input.value, this.#previous];
    const read = await call(`${table.api("readings")}&after=${previous}`, { text });
    if (text !== this.input.value || previous !== this.#previous || this.dataset.state !== "typed") return;
    if (text !== this.#read?.text) this.#show({ ...read, text });
    else this.classList.remove("reading");
  }

  async #submit() {
    await this.#taps?.reading;
    await this.#taps?.read();
    const how = table.data.typing
      ? "Tap the board, or type a question."
      : "Tap the board to make a question.";
    if (!this.input.value.trim()) return tell(this.#read?.next ?? how);
    if (this.#read?.text !== this.input.value) {
      clearTimeout(this.#timer);
      await this.#readBack();
      if (!this.#repeats(this.#read)) this.#unseenUntil = Date.now() + GLANCE;
    }
    if (Date.now() < this.#unseenUntil || this.#read?.text !== this.input.value) return;
    const reading = this.#read.readings[this.#chosen];
    if (reading?.passed_over?.length) return this.#nudge();
    if (reading) return this.#send(reading.move);
    if (this.#againstPerson) return this.#send(this.#unchecked(this.input.value));
    tell("Try other words, or tap the board.");
  }

  /** Points to the one button that can ask it. A message would push that off a small screen. */
  #nudge() {
    this.#button("without").classList.add("nudged");
    this.#button("without").scrollIntoView({ block: "nearest" });
  }

  async #askWithout() {
    const seen = Date.now() >= this.#unseenUntil && this.#read?.text === this.input.value;
    if (seen) await this.#send(this.#read.readings[this.#chosen].move);
  }

  get #againstPerson() {
    return this.dataset.opponent === "person";
  }

  /** Whether the read-back is only the same words over again. */
  #repeats(read) {
    return read?.readings.length === 1 && wordsOf(read.readings[0].text) === wordsOf(read.text);
  }

  #unchecked(text) {
    return { type: "ask", text, meaning: null };
  }

  async #send(move) {
    const [sent, typed] = [this.input.value, this.dataset.state === "typed"];
    await ask(move);
    // On a slow network, the next question may have been begun.
    if (this.input.value !== sent) return;
    const focused = this.contains(document.activeElement);
    this.form.reset();
    if (matchMedia("(pointer: coarse)").matches) this.input.blur();
    else if (focused) (typed ? this.input : document.querySelector("house-board [data-number]")).focus();
  }

  #turnRound() {
    const { turned, text, move, numbers, rooms } = this.#read.readings[this.#chosen];
    const back = { text, move: { ...move, text: "" } };
    this.#setText(turned.text);
    this.#show({ text: turned.text, readings: [{ numbers, rooms, ...turned, turned: back }] });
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
    const typed = this.dataset.state === "typed";
    const quiet = !typed || this.#repeats(read);
    const readBack = this.querySelector(".read-back");
    readBack.replaceChildren(...(read ? this.#explain(read, readings) : []));
    readBack.classList.toggle("hidden-visually", quiet);
    // A sentence that is too long for the field can wrap on top of it.
    const soFar = this.querySelector(".so-far");
    soFar.innerHTML = readings[0]?.picture ?? "";
    if (quiet && read) soFar.append(element("span", "", read.text || read.next));
    this.#button("turn").hidden = typed && !readings.length;
    this.#button("reject").hidden = quiet || !readings.length;
    this.#button("unchecked").hidden =
      !typed || readings.length > 0 || !this.#againstPerson || !table.data.typing;
    this.#choose(0);
  }

  #choose(index) {
    this.#chosen = index;
    const reading = this.#read?.readings[index];
    this.#strike(reading);
    const { numbers = [], rooms = [] } = reading ?? document.querySelector("house-board");
    const lights = { slots: numbers.map((number) => number - 1), values: rooms.map(String) };
    if (this.#read) document.querySelector("notes-sheet").point(lights);
    else lightClue();
    say([reading?.text]);
  }

  /** Shows the typed words with a line through those that the reading passes over: every second piece. */
  #strike(reading) {
    const passes = reading?.passed_over?.length > 0;
    this.#button("without").hidden = !passes;
    this.#button("without").classList.remove("nudged");
    this.toggleAttribute("data-passing", passes);
    this.querySelector(".struck")?.remove();
    if (!passes) return;
    const words = reading.pieces.map((piece, at) => (at % 2 ? element("s", "", piece) : piece));
    const advice = ` I left out: ${reading.passed_over.join(" ")}. If that is fine, use “Yes, ask that”.`;
    const spoken = element("span", "hidden-visually", advice);
    this.querySelector(".read-back").prepend(element("p", "struck", ...words, spoken));
  }

  #explain({ problem, next, suggestions = [] }, readings) {
    if (readings.length === 1) {
      return [
        element("p", "", element("span", "aside", "You’ll ask: "), element("strong", "", readings[0].text)),
      ];
    }
    if (readings.length) {
      const options = readings.map(({ text }, index) => {
        const radio = {
          type: "radio",
          name: "reading",
          checked: !index,
          onchange: () => this.#choose(index),
        };
        return element("label", "", Object.assign(element("input", ""), radio), text);
      });
      return [element("fieldset", "", element("legend", "aside", "Which do you mean?"), ...options)];
    }
    const near = suggestions.slice(0, MOST_READINGS).map((text) => {
      const onclick = () => act(this, () => this.#takeSuggestion(text));
      return Object.assign(element("button", "chip", text), { type: "button", onclick });
    });
    return [element("p", "problem", problem ?? next), ...near];
  }
}

customElements.define("question-box", QuestionBox);
