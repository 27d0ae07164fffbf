// <house-placer>: put every number in a room, by tapping it and then the room, by dragging, or by shuffling.

import { tell } from "../../js/forms.js";

const DRAG_AFTER = 8;
const SQUARES_IN_LINE = 3;
const FEWEST_SQUARES = 6;
const capital = (text) => text[0].toUpperCase() + text.slice(1);

class HousePlacer extends HTMLElement {
  #picked = 0;

  connectedCallback() {
    this.buttons = [...this.querySelector(".tray").children];
    this.rooms = [...this.querySelectorAll(".room")];
    this.capacity = Number(this.dataset.capacity) || Infinity;
    this.onclick = ({ target }) => {
      const button = target.closest("button");
      if (this.rooms.includes(button)) this.#place(this.#picked, this.rooms.indexOf(button));
      else if (this.buttons.includes(button)) this.#pick(this.buttons.indexOf(button));
      else if (button?.matches("[data-shuffle]")) this.#shuffle();
    };
    this.onpointerdown = (event) => this.#drag(event);
    this.input = this.querySelector("input");
    this.input.addEventListener("restored", () =>
      this.fill([...this.input.value].map((room) => (room === "-" ? null : Number(room)))),
    );
    this.ondragstart = () => false;
    this.closest("form")?.addEventListener("submit", (event) => this.#requireAll(event));
    this.fill([]);
  }

  /** `places[i]` is the room of number i + 1, where it has one. */
  fill(places) {
    this.places = this.buttons.map((_, index) => places[index] ?? null);
    this.#pick(Math.max(0, this.places.indexOf(null)));
  }

  #pick(index, justPlaced) {
    this.#picked = index;
    this.#draw(justPlaced);
  }

  #inside(room) {
    return this.places.flatMap((place, index) => (place === room ? [index] : []));
  }

  #place(index, room) {
    if (this.places[index] !== room && this.#inside(room).length >= this.capacity) {
      return tell(`${capital(this.rooms[room].dataset.name)} is full. It has space for ${this.capacity}.`);
    }
    tell();
    this.places[index] = room;
    const next = [this.places.indexOf(null, index), this.places.indexOf(null), index].find(
      (each) => each >= 0,
    );
    this.#pick(next, index);
  }

  #shuffle() {
    const random = () => crypto.getRandomValues(new Uint32Array(1))[0] % this.rooms.length;
    do this.places = this.places.map(random);
    while (this.rooms.some((_, room) => this.#inside(room).length > this.capacity));
    tell();
    this.#draw();
  }

  #requireAll(event) {
    const missing = this.buttons.filter((_, index) => this.places[index] === null);
    if (!missing.length) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    tell(
      `Still to place: ${missing.map((button) => button.dataset.name).join(", ")}. Pick one, then tap a room.`,
    );
  }

  #piece(index) {
    const piece = this.buttons[index].firstElementChild.cloneNode(true);
    piece.dataset.number = index + 1;
    return piece;
  }

  #draw(justPlaced) {
    this.input.value = this.places.join("");
    this.input.dataset.draft = this.places.map((room) => room ?? "-").join("");
    if (this.input.value) this.input.dispatchEvent(new Event("input", { bubbles: true }));
    this.buttons.forEach((button, index) => {
      button.setAttribute("aria-pressed", index === this.#picked);
      button.classList.toggle("placed", this.places[index] !== null);
    });
    this.rooms.forEach((button, room) => {
      const inside = this.#inside(room);
      const pieces = inside.map((index) => this.#piece(index));
      pieces[inside.indexOf(justPlaced)]?.classList.add("settling");
      const needed = Math.max(
        FEWEST_SQUARES,
        Math.ceil((inside.length + 1) / SQUARES_IN_LINE) * SQUARES_IN_LINE,
      );
      const spare = (this.capacity < Infinity ? this.capacity : needed) - inside.length;
      const squares = Array.from({ length: spare }, () =>
        Object.assign(document.createElement("span"), { className: "square" }),
      );
      button.querySelector(".squares").replaceChildren(...pieces, ...squares);
      const names = inside.map((index) => this.buttons[index].dataset.name).join(", ") || "nothing";
      const picked = this.buttons[this.#picked].dataset.name;
      button.firstElementChild.textContent = `Put ${picked} in ${button.dataset.name}, which has ${names}`;
    });
  }

  #drag(down) {
    const source = down.target.closest("[data-number]");
    if (!source || !down.isPrimary) return;
    const index = source.dataset.number - 1;
    const listening = new AbortController();
    const listen = (type, handler) => addEventListener(type, handler, { signal: listening.signal });
    let ghost;
    const end = () => {
      listening.abort();
      ghost?.remove();
    };
    listen("pointermove", ({ clientX, clientY }) => {
      if (!ghost && Math.hypot(clientX - down.clientX, clientY - down.clientY) < DRAG_AFTER) return;
      ghost ??= this.appendChild(this.#piece(index));
      ghost.classList.add("ghost");
      Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
    });
    listen("pointercancel", end);
    listen("pointerup", ({ clientX, clientY }) => {
      end();
      const room = this.rooms.indexOf(document.elementFromPoint(clientX, clientY)?.closest(".room"));
      if (ghost && room >= 0) this.#place(index, room);
    });
  }
}

customElements.define("house-placer", HousePlacer);
