// The players' page: who is playing, their name and picture, what they have earned, and their file.

import { element } from "../element.js";
import { confirmed, on, tell } from "../forms.js";
import { forgetProgressOf } from "../puzzle-progress.js";
import { uploadTo } from "../upload.js";
import { portrait } from "./portrait.js";
import * as records from "./records.js";

const find = (selector) => document.querySelector(selector);
const FILE_NAME = "numbersleuth-players.json";
const field = find("[name=name]");

function choice(picture, label, data, pressed) {
  const button = element("button", "", portrait(picture), label);
  Object.assign(Object.assign(button, { type: "button" }).dataset, data);
  button.setAttribute("aria-pressed", pressed);
  return button;
}

function drawTrophies(card) {
  const { game } = card.dataset;
  const [stars, beaten, bests] = ["stars", "beaten", "bests"].map((kind) => records.earned(kind));
  const total = card.querySelector("[data-stages]");
  total.textContent = total.dataset.stages
    .split(" ")
    .reduce((sum, key) => sum + (stars[`${game} ${key}`] ?? 0), 0);
  for (const rival of card.querySelectorAll("[data-level]"))
    rival.querySelector("small").hidden = !rival.classList.toggle(
      "won",
      beaten[`${game} ${rival.dataset.level}`] === true,
    );
  const days = Object.entries(records.earned("days")).filter(
    ([key, day]) => key.startsWith(`${game} `) && !day.shown,
  );
  for (const line of card.querySelectorAll(".bests li")) {
    const words = line.dataset.preset ? bests[`${game} ${line.dataset.preset}`]?.words : days.length;
    line.hidden = !words;
    line.querySelector("b").textContent = words ?? "";
  }
}

function drawNames() {
  const { id, name } = records.currentPlayer();
  for (const old of document.querySelectorAll("[data-player]")) old.remove();
  const line = (player) =>
    choice(player.picture, element("bdi", "", player.name), { player: player.id }, player.id === id);
  find("[data-new]").before(...records.allPlayers().map(line));
  find("[data-delete]").dataset.confirm = `Tap again to delete ${name}, stars and all`;
  find("[data-delete] span")?.replaceChildren("Delete ", element("bdi", "", name));
}

function draw(focused) {
  const player = records.currentPlayer();
  field.value = player.name;
  drawNames();
  const option = (picture) =>
    choice(picture, element("span", "hidden-visually", picture), { picture }, picture === player.picture);
  find(".pictures").replaceChildren(...records.PICTURES.map(option));
  for (const card of document.querySelectorAll(".trophies")) drawTrophies(card);
  if (focused) find(`${focused} [aria-pressed=true]`).focus();
}

function report(words) {
  tell();
  find("[role=status]").textContent = words;
  draw();
  scrollTo(0, 0);
}

on("click", "[data-player]", ({ dataset }) => {
  records.choosePlayer(dataset.player);
  tell();
  draw(".line-of-players");
});
on("click", "[data-picture]", ({ dataset }) => {
  records.changePicture(dataset.picture);
  draw(".pictures");
});
on("click", "[data-new]", () => {
  records.addPlayer();
  report("");
  field.focus();
});

// Stored as it is typed, so that there is nothing to save and nothing to lose.
field.oninput = () => {
  const name = field.value
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const other = records.playerNamed(name);
  const taken = other && other.id !== records.playerId();
  tell(taken ? `${other.name} is here already. Add a letter, or tap their picture.` : "");
  if (/[\p{L}\p{N}\p{S}\p{P}]/u.test(name) && !taken) records.rename(name);
  drawNames();
};
field.onfocus = () => records.currentPlayer().chosen || setTimeout(() => field.select());
on("submit", ".looks", (_, event) => {
  event.preventDefault();
  field.blur();
});

on("click", "[data-delete]", (button) => {
  if (!confirmed(button)) return;
  const { id, name } = records.currentPlayer();
  records.deletePlayer(id);
  forgetProgressOf(id);
  report(`${name} has been deleted.`);
});

on("click", "[data-export]", () => {
  const file = { format: "numbersleuth-players", version: 1, players: records.allPlayers() };
  // In ASCII, which no editor's choice of encoding can spoil.
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = JSON.stringify(file, null, 2).replace(/[^\n -~]/g, escaped);
  const href = URL.createObjectURL(new Blob([text, "\n"], { type: "application/json" }));
  Object.assign(element("a", ""), { href, download: FILE_NAME }).click();
  report(`Look for ${FILE_NAME} in your downloads.`);
});

on("change", "[type=file]", () => report(""));
uploadTo("/players/read", "This file is too big to be a file of players.", ({ players }) => {
  const names = records.welcome(players).map(({ name }) => name);
  report(`Welcome, ${new Intl.ListFormat("en-GB").format(names)}!`);
});

for (const type of ["pageshow", "storage"]) addEventListener(type, () => field.matches(":focus") || draw());
draw();
