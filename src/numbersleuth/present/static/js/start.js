// Starts a match from a button's `data-start`, and from the settings if the page has any.

import "./dialogs.js";
import { call } from "./api.js";
import { act, fieldsOf, on } from "./forms.js";
import { aimAtNextStage } from "./paths/starting.js";
import { allPlayers, currentPlayer, earn, earned, playAs, playerNamed } from "./players/records.js";
import { changedIn } from "./settings.js";
import { reload, visit } from "./site.js";

const USUAL_GROUP = 3;
const lineUp = document.querySelector(".line-up"); // the home page's rivals

/** Of the elements with this data attribute, show only those where it has this value. */
function showOnly(name, value) {
  for (const each of document.querySelectorAll(`[data-${name}]`)) each.hidden = each.dataset[name] !== value;
}

/** Everyone on this device. An empty name will be generated. */
function namesOf({ name = "", others = "", players }, seats) {
  const typed = others.split(/[,;，、،]/).map((other) => other.trim());
  const names = [name.trim(), ...typed.filter(Boolean)];
  const wanted = seats === "players" ? players : seats;
  // With no name of their own given, whoever typed a whole list is on it.
  if (!names[0] && names.length > (wanted ?? 2)) names.shift();
  const count = Math.max(names.length, wanted ?? (names.every(Boolean) && names[1] ? 2 : USUAL_GROUP));
  return Array.from({ length: count }, (_, index) => names[index] ?? "");
}

/** The players on this device fill the gaps in the names, starting with whoever is playing now. */
function withPlayers(names) {
  const typed = names.map((name) => playerNamed(name)?.id);
  const others = allPlayers().filter(({ id }) => id !== currentPlayer().id);
  const free = [currentPlayer(), ...others].filter(({ id }) => !typed.includes(id));
  return names.map((name) => name || (free.shift()?.name ?? ""));
}

on("click", "[data-start]", (button) =>
  act(document.body, async () => {
    const { computer, sharers, ...start } = JSON.parse(button.dataset.start);
    const offer = document.getElementById(button.dataset.offers);
    const rival = lineUp?.elements.level.value; // whoever picks one has come to play
    const newcomer = offer && !rival && !earned("met")[start.game];
    if (newcomer && aimAtNextStage(offer.querySelector("[data-path]"))) return offer.showModal();
    const fields = fieldsOf(button.form);
    const { level, others, players, handicap, ...settings } = fields;
    const match = { ...settings, ...(computer && { level }), ...start };
    if (start.mode === "versus") match.handicap = handicap;
    if (rival) Object.assign(match, { mode: "versus" }, fieldsOf(lineUp));
    const typed = sharers ? namesOf(fields, sharers) : [fields.name?.trim() ?? ""];
    [match.name, ...match.shared_with] = withPlayers(typed);
    const { code } = await call("/api/matches", match);
    if (typed[0]) playAs(typed[0]);
    earn("met", match.game, true);
    visit(`/m/${code}`);
  }),
);

function showChosen(form) {
  const { title } = form.elements.preset.selectedOptions[0].dataset;
  const changed = changedIn(form);
  const size = fieldsOf(form).options ? "Your own rules" : title;
  form.querySelector("[data-chosen]").textContent = [size, ...changed].join(" · ");
  showOnly("preset", form.elements.preset.value);
  document.querySelector("[data-size]").textContent =
    form.elements.preset.selectedIndex || size !== title ? `: ${size}` : "";
}

if (lineUp) {
  lineUp.onchange = () => showOnly("rival", lineUp.elements.level.value);
  // Safari's Back button restores the home page as it was, without the games or the lesson joined since.
  addEventListener("pageshow", (event) => (event.persisted ? reload() : lineUp.onchange()));
}

const settings = document.querySelector(".start form");
if (settings) {
  on("change", ".start form", showChosen);
  settings.elements.name.placeholder = currentPlayer().name;
  settings.onsubmit = (event) => event.preventDefault();
  addEventListener("pageshow", () => showChosen(settings));
}
