// Notes about whatever is picked in the house: crossing it off, tagging a place, and linking two numbers.
//
// A tag's cell is "tag:ROOMS:FACET", and holds its words. A link's is "link:3-5", and holds "together" or "apart".

import { element } from "../../js/element.js";

const FACETS = ["parity", "sum", "count", "own"];

export class Pencil {
  #house;
  #open = false;
  #links;

  constructor(house) {
    this.#house = house;
    this.sheet = house.closest("notes-sheet");
    house.addEventListener("click", ({ target }) => this.#tapped(target.closest("button")));
    house.addEventListener("change", ({ target }) => this.#write(this.#cell(target), target.value.trim()));
    this.sheet.addEventListener("painted", () => this.draw());
  }

  /** What can be noted about the things that are picked, if anything. */
  get #job() {
    const { numbers, rooms } = this.#house;
    if (this.sheet.choosing) return undefined;
    if (numbers.length && rooms.length) return "cross";
    if (numbers.length === 2) return "link";
    return this.#house.querySelector(`[data-tags="${rooms.join("")}"]`) ? "tag" : undefined;
  }

  #cell({ dataset }) {
    const { numbers, rooms } = this.#house;
    return dataset.tag ? `tag:${rooms.join("")}:${dataset.tag}` : `link:${[...numbers].sort().join("-")}`;
  }

  #write(cell, value) {
    if ((this.sheet.marks[cell] ?? "") !== value) this.sheet.write({ [cell]: value });
  }

  #tapped(button) {
    const { pencil, tag, link } = button?.dataset ?? {};
    const { numbers, rooms } = this.#house;
    if (pencil === "cross")
      this.sheet.crossOff(numbers.flatMap((n) => rooms.map((room) => `${n - 1}:${room}`)));
    if (tag || link) {
      const again = button.getAttribute("aria-pressed") === "true";
      this.#write(this.#cell(button), again ? "" : (link ?? button.textContent));
    }
    if (link || pencil === "cross" || pencil === "done") this.#house.clear();
    else if (pencil) {
      this.#open = true;
      this.draw();
      this.#house.querySelector("[data-pencil=done]").focus();
    }
  }

  draw() {
    const [house, job] = [this.#house, this.#job];
    this.#open &&= ["tag", "link"].includes(job);
    // With no question to make, there is nothing else that picking could be for.
    const open = this.#open || (job !== "cross" && Boolean(job) && !document.querySelector("question-box"));
    const tool = open
      ? "done"
      : (job ?? (house.picking && !document.querySelector("question-box") ? "done" : ""));
    house.toggleAttribute("data-noting", open);
    for (const button of house.querySelectorAll(".corner button"))
      button.hidden = (button.dataset.pencil ?? "") !== tool;
    for (const tools of house.querySelectorAll(".pencil-case"))
      tools.hidden = !open || tools.dataset.for !== job;
    for (const control of open ? house.querySelectorAll("[data-tag], [data-link]") : []) {
      const noted = this.sheet.marks[this.#cell(control)] ?? "";
      if (control.matches("input:not(:focus)")) control.value = noted;
      if (control.matches("button"))
        control.setAttribute("aria-pressed", noted === (control.dataset.link ?? control.textContent));
    }
    this.#drawTags();
    this.#drawLinks();
  }

  #drawTags() {
    for (const holder of this.#house.querySelectorAll("[data-tags]")) {
      const rooms = holder.dataset.tags;
      const tags = FACETS.map((facet) => this.sheet.marks[`tag:${rooms}:${facet}`]).filter(Boolean);
      if (holder.textContent !== tags.join(""))
        holder.replaceChildren(...tags.map((tag) => element("span", "", tag)));
      const button = this.#house.querySelector(`[data-rooms="${rooms}"]`);
      button.setAttribute("aria-label", [button.dataset.name, ...tags].join(", "));
    }
  }

  #drawLinks() {
    const links = Object.entries(this.sheet.marks).filter(([cell, how]) => /^link:\d-\d$/.test(cell) && how);
    if (this.#links === String(links.sort())) return;
    this.#links = String(links);
    const part = (selector) => this.#house.querySelector(selector);
    const items = links.flatMap(([cell, how]) => {
      const pair = [cell[5], cell[7]].map((number) => part(`[data-number="${number}"]`));
      const sign = part(`[data-link="${how === "apart" ? how : "together"}"] .icon`).cloneNode(true);
      if (!pair.every(Boolean)) return [];
      const [first, second] = pair.map((button) => button.firstElementChild.cloneNode(true));
      const item = element("li", how === "apart" ? how : "together", first, sign, second);
      item.setAttribute("aria-label", `${pair[0].dataset.name} and ${pair[1].dataset.name}: ${how}`);
      return [item];
    });
    part(".number-links").replaceChildren(...items);
  }
}
