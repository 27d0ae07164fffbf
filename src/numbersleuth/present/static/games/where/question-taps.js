// Asking on the board. What is picked in the house, and the idea chosen in the dock, go to the server at every tap,
// and come back as a question with the blanks that can vary it.

import { call } from "../../js/api.js";
import { explain, on } from "../../js/forms.js";
import { table } from "../../js/table.js";
import "./house-board.js";
import "./question-box.js";

const box = document.querySelector("question-box");
const house = document.querySelector("house-board");
const fresh = () => ({ idea: "", picks: {}, turned: false });
let way = fresh();
let sent = 0;

function showBlanks(blanks = {}) {
  for (const strip of box.querySelectorAll("[data-blank]")) {
    const { offered, chosen } = blanks[strip.dataset.blank] ?? {};
    const wasHidden = strip.hidden;
    strip.hidden = !(offered?.length > 1);
    for (const button of offered ? strip.children : []) {
      button.hidden = !offered.includes(button.dataset.pick);
      button.setAttribute("aria-pressed", button.dataset.pick === chosen);
    }
    const pressed = wasHidden && strip.querySelector("[aria-pressed=true]");
    if (pressed) strip.scrollLeft = pressed.offsetLeft - (strip.clientWidth - pressed.offsetWidth) / 2;
  }
}

function showWay() {
  for (const button of box.querySelectorAll("[data-idea]")) {
    const { idea } = button.dataset;
    button.setAttribute("aria-pressed", idea === way.idea);
    // Someone is alone, and somewhere is empty, so the two share a place.
    const aboutOne = house.numbers.length === 1 && !house.rooms.length;
    if (idea === "alone" || idea === "empty") button.hidden = (idea === "alone") !== aboutOne;
  }
  box.querySelector("[data-turn]").setAttribute("aria-pressed", way.turned);
}

async function read() {
  const { numbers, rooms } = house;
  const mine = ++sent;
  const reply = await call(table.api("taps"), { numbers, rooms, ...way }, { retries: 1 });
  if (mine !== sent) return;
  showBlanks(reply.blanks);
  box.offer(reply.readings[0], box.dataset[numbers.length ? "nextRoom" : "nextAny"]);
}

function rebuild() {
  showWay();
  box.awaitTaps(read, explain);
}

function forget() {
  sent++;
  way = fresh();
  house.set({ numbers: [], rooms: [], picking: false });
  showBlanks();
  showWay();
}

house.addEventListener("picked", () => {
  if (house.sheet.choosing) return ["tapped", "offered"].includes(box.dataset.state) && box.form.reset();
  const aboutRooms = way.idea && way.idea !== "alone";
  if (aboutRooms ? house.numbers.length : house.numbers.length !== 1 || house.rooms.length) way.idea = "";
  if (house.picking) rebuild();
  else box.form.reset();
});

on("click", "question-box [data-ideas]", () => {
  house.set({});
  rebuild();
  box.querySelector("[data-idea]").focus();
});
on("click", "question-box [data-idea]", ({ dataset: { idea } }) => {
  way.idea = idea === way.idea ? "" : idea;
  if (idea !== "alone") house.set({ numbers: [] });
  rebuild();
});
on("click", "question-box [data-pick]", ({ dataset, parentNode }) => {
  way.picks[parentNode.dataset.blank] = dataset.pick;
  rebuild();
});
on("click", "question-box[data-state=tapped] [data-turn]", () => {
  way.turned = !way.turned;
  rebuild();
});
box.addEventListener("untapped", forget);

// On the projector, the other half of the class starts afresh.
let { seat } = table.data;
table.addEventListener("update", () => {
  if (seat !== table.data.seat) forget();
  seat = table.data.seat;
});
showWay();
