// <match-replay>: steps through one side's moves, showing what was known before each, and its rating.

import "./notes-sheet.js";
import { call } from "./api.js";
import { element } from "./element.js";
import { explain } from "./forms.js";
import { linkTo } from "./links.js";
import { drawAdvice, drawRating, drawStars, Ratings } from "./ratings.js";
import { rename, visit } from "./site.js";
import { StepPlayer, stepsOfProof } from "./steps.js";

class MatchReplay extends HTMLElement {
  #trails;
  #trail;
  #step = 0;
  #ratings;
  #watcher;
  #player;

  connectedCallback() {
    this.large = this.classList.contains("large");
    this.#trails = [...this.querySelectorAll("[data-steps]")].map((list) => ({
      list,
      rows: [...list.querySelectorAll(".row")],
      steps: JSON.parse(list.dataset.steps),
    }));
    this.#ratings = new Ratings(this.dataset.review, (seq, rating) => this.#rated(seq, rating));
    this.#player = new StepPlayer(
      this.querySelector(".helping"),
      this.querySelector("notes-sheet"),
      ".moves .row",
    );
    this.addEventListener("closed", () => this.#showKnown());
    this.addEventListener("click", (event) => this.#tapped(event));
    document.addEventListener("keydown", this.#pressed);
    const opening = this.#trails.find(({ steps }) => steps.some(this.#isOpening));
    this.show(opening ?? this.#trails[0], opening?.steps.findIndex(this.#isOpening) ?? 0);
    if (!this.large) this.#rateRowsInSight();
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#pressed);
    this.#watcher?.disconnect();
  }

  #isOpening = ({ seq }) => seq === Number(this.dataset.move);

  get #now() {
    return this.#trail.steps[this.#step];
  }

  /** Just before a move, or `after` the last one. */
  get #moment() {
    const { seq } = this.#now;
    return { move: seq ?? this.#trail.steps.at(-2).seq, after: !seq };
  }

  #part(name) {
    return this.querySelector(`[data-${name}]`);
  }

  show(trail, wanted) {
    const step = Math.max(0, Math.min(wanted, trail.rows.length));
    if (trail === this.#trail && step === this.#step) return;
    this.#player.close();
    if (trail !== this.#trail) this.#layBoard(trail);
    this.#trail = trail;
    this.#step = step;
    this.classList.remove("side-0", "side-1");
    this.classList.add(`side-${trail.list.dataset.side}`);
    this.classList.toggle("covered", this.large);
    this.querySelector(".message").textContent = "";
    this.#showPlace();
    this.#showKnown();
    this.#showMove();
    this.#scrollToStep();
  }

  /** With a handicap, each side has a board of its own size. */
  #layBoard(trail) {
    const board = this.querySelectorAll("[data-board]")[this.#trails.indexOf(trail)];
    if (!board) return;
    this.#player.sheet.replaceWith(document.importNode(board.content, true));
    this.#player.sheet = this.querySelector("notes-sheet");
  }

  #scrollToStep() {
    const { rows } = this.#trail;
    this.#scrollTo(rows[this.large ? this.#step - 1 : this.#step] ?? rows.at(-1));
  }

  #showPlace() {
    const { rows, list } = this.#trail;
    for (const [index, other] of this.#trails.entries()) {
      other.list.hidden = other.list !== list;
      this.querySelector(`[data-trail="${index}"]`).setAttribute("aria-pressed", other.list === list);
    }
    for (const [step, row] of rows.entries()) {
      row.setAttribute("aria-current", step === this.#step ? "step" : "false");
      row.parentNode.hidden = this.large && step >= this.#step;
    }
    this.querySelector(".nothing")?.toggleAttribute("hidden", this.#step > 0);
    this.#part("title").textContent = this.#now.title;
    this.querySelector("[data-by='-1']").setAttribute("aria-disabled", this.#step === 0);
    this.querySelector("[data-by='1']").setAttribute("aria-disabled", this.#step === rows.length);
    const [x, y] = this.#now.point;
    this.querySelector(".here").setAttribute("cx", `${x}%`);
    this.querySelector(".here").setAttribute("cy", `${y}%`);
  }

  /** Only the list scrolls: the page stays where the reader has put it. */
  #scrollTo(row) {
    const box = this.querySelector(".moves");
    box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
  }

  #showKnown() {
    const marks = {};
    for (const [slot, values] of (this.#now.possible ?? []).entries()) {
      for (const value of this.#trail.list.dataset.values) {
        marks[`${slot}:${value}`] = values === value ? "yes" : values.includes(value) ? "" : "no";
      }
    }
    this.querySelector("notes-sheet").show(marks);
    this.#lightQuestion();
    this.#part("left").textContent = this.#now.left;
  }

  #lightQuestion() {
    const lights = this.#trail.rows[this.#step]?.dataset.lights;
    this.querySelector("notes-sheet").point(JSON.parse(lights ?? "{}"));
  }

  #showMove() {
    const { seq, unrated, tries, turning } = this.#now;
    const { rows, list } = this.#trail;
    const chosen = seq
      ? element("div", rows[this.#step].className, ...rows[this.#step].cloneNode(true).children)
      : list.nextElementSibling.content.cloneNode(true);
    chosen.querySelector(".stars")?.remove();
    this.#part("played").replaceChildren(chosen);
    this.#part("turning").textContent = turning;
    this.#part("turning").parentNode.hidden = !turning;
    this.#part("try")?.toggleAttribute("hidden", !tries);
    const study = `/r/${this.dataset.review}/study?${new URLSearchParams(this.#moment)}`;
    this.#part("study")?.setAttribute("href", linkTo(study));
    // So that Back from the study board comes to the same question.
    const keepPlace = () => rename(`/r/${this.dataset.review}?move=${this.#moment.move}`);
    Object.assign(this.#part("study") ?? {}, { onclick: keepPlace });
    const waiting = seq ? [element("p", "aside", unrated ?? "Thinking about this one…")] : [];
    this.querySelector(".rating").replaceChildren(...waiting);
    this.querySelector(".advice").replaceChildren();
    if (seq && !unrated) this.#ratings.want(seq, { first: true });
  }

  #rateRowsInSight() {
    this.#watcher = new IntersectionObserver((changes) => {
      for (const { target, isIntersecting } of changes) {
        if (isIntersecting) this.#ratings.want(Number(target.dataset.seq));
      }
    });
    for (const { rows, steps } of this.#trails) {
      for (const row of rows.filter((_, step) => !steps[step].unrated)) this.#watcher.observe(row);
    }
  }

  #rated(seq, rating) {
    if (rating.choice) this.querySelector(`[data-seq="${seq}"] .stars`).replaceChildren(...drawStars(rating));
    if (seq !== this.#now.seq) return;
    const drawn = rating.choice ? drawRating(rating) : [element("p", "aside", rating.message)];
    this.querySelector(".rating").replaceChildren(...drawn);
    if (rating.choice) this.querySelector(".advice").replaceChildren(...drawAdvice(rating));
    if (this.large) this.#scrollToStep();
  }

  #tapped(event) {
    const control = event.target.closest("button:not(.helping *)");
    const { by, step, trail, cell, reveal } = control?.dataset ?? {};
    if (by) this.show(this.#trail, this.#step + Number(by));
    else if (step) this.#jump(Number(step));
    else if (trail) this.show(this.#trails[trail], this.#step);
    else if (reveal === "") this.#reveal();
    else if (control?.matches("[data-try]")) this.#attempt(() => this.#tryFromHere());
    else if (cell) this.#attempt(() => this.#why(...cell.split(":")));
  }

  #jump(step) {
    this.show(this.#trail, step);
    this.querySelector(".moment").scrollIntoView({ block: "nearest" });
  }

  #reveal() {
    const focused = document.activeElement === this.#part("reveal");
    this.classList.remove("covered");
    this.#scrollToStep();
    if (focused) this.querySelector("[data-by='1']").focus();
  }

  // A presenter's clicker sends PageDown and PageUp.
  #pressed = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select")) return;
    const move = (by) => () => this.show(this.#trail, this.#step + by);
    const reveal = () => this.#reveal();
    const onwards = this.classList.contains("covered") ? reveal : move(1);
    const onProjector = this.large && { ArrowDown: reveal, PageDown: onwards, PageUp: move(-1) };
    const action = { ArrowLeft: move(-1), ArrowRight: move(1), ...onProjector }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  };

  async #attempt(action) {
    try {
      await action();
    } catch (refusal) {
      explain(refusal, (text) => this.querySelector(".message").replaceChildren(text));
    }
  }

  async #why(slot, value) {
    const now = this.#now;
    const query = new URLSearchParams({ ...this.#moment, slot, value });
    const proof = await call(`/r/${this.dataset.review}/proof?${query}`);
    if (now !== this.#now) return;
    // A proof starts from a clean board, and fills in only the marks that it needs.
    if (proof.holds === null) this.#showKnown();
    else this.querySelector("notes-sheet").show({});
    this.#player.play(stepsOfProof(proof, slot, value));
    this.querySelector(".known").scrollIntoView({ block: "end" });
  }

  async #tryFromHere() {
    const button = this.#part("try");
    button.disabled = true;
    try {
      const { code } = await call(`/api/reviews/${this.dataset.review}/tries`, { before: this.#now.seq });
      visit(`/m/${code}`);
    } finally {
      button.disabled = false;
    }
  }
}

customElements.define("match-replay", MatchReplay);
