// The desk's dialog for one team: support it, pair it, rename it, move it or remove it.

import { element } from "../element.js";
import { act, fieldsOf, on, tell } from "../forms.js";
import { post, posted } from "./posts.js";

const dialog = document.querySelector("#team");
const support = dialog.querySelector("[data-route=support]");
let teams = [];
let lesson;
let chosen;
let drawn;

function rivalButton(team, rival) {
  const button = element("button", "chip", element("bdi", "", rival.name));
  Object.assign(button.dataset, {
    post: `teams/${team.id}/rival`,
    body: JSON.stringify({ rival: rival.id }),
  });
  const left = team.busy && rival.busy ? "both games" : "the game";
  if (team.busy || rival.busy) button.dataset.confirm = `Tap again to take them out of ${left}`;
  if (!lesson.pairing) {
    button.dataset.confirm = `Tap again to start round ${lesson.todays_round + 1}${lesson.paused ? " and end the pause" : ""}`;
  }
  return button;
}

function inWords({ size, hints, notes, voice, board_only: boardOnly }) {
  const set = [
    size && (size < 0 ? "smaller" : "bigger"),
    hints !== null && (hints ? "hints" : "no hints"),
    notes && "notes",
    voice && "read aloud",
    boardOnly && "board only",
  ];
  return set.filter(Boolean).join(", ") || "as the class";
}

function fillSupport(values) {
  for (const field of support.querySelectorAll("input")) {
    const value = values[field.name];
    field.checked = field.type === "checkbox" ? value : field.value === JSON.stringify(value);
  }
}

// Each change is sent after the one before, so that the last is the one that stays.
let saving = Promise.resolve();
support.onchange = () => {
  const [route, body] = [support.dataset.post, fieldsOf(support)];
  saving = saving.then(() =>
    act(support, async () => {
      await post(route, body);
      posted(route);
    }),
  );
};

function draw() {
  const team = teams.find(({ id }) => id === chosen);
  if (!team) return dialog.close();
  if (drawn === JSON.stringify([chosen, lesson])) return;
  drawn = JSON.stringify([chosen, lesson]);
  dialog.querySelector("h2").textContent = team.name;
  dialog.querySelector("[data-team-code]").textContent = team.code.match(/.{1,4}/g).join(" ");
  dialog.querySelector("[data-devices]").textContent = team.devices
    ? `It has ${team.devices} ${team.devices === 1 ? "device" : "devices"}.`
    : team.expected
      ? "It has not picked up a device yet."
      : "It has no device now, and its game is waiting.";
  dialog.querySelector("[data-supported]").textContent = inWords(team.support);
  dialog.querySelector("[data-takeover]").hidden = !team.busy;
  const others = teams.filter((other) => other !== team && !(team.busy && other.match === team.match));
  const rivals = [...others, { id: null, name: "The computer", busy: false }];
  for (const list of dialog.querySelectorAll(".rivals")) {
    const listed = rivals.filter(({ busy }) => busy === "busy" in list.dataset);
    list.replaceChildren(...listed.map((rival) => rivalButton(team, rival)));
    list.closest("details")?.toggleAttribute("hidden", !listed.length);
  }
}

export function showTeams(latest) {
  lesson = latest;
  teams = lesson.teams;
  if (dialog.open) draw();
}

on("click", "[data-team]", (button) => {
  chosen = Number(button.dataset.team);
  for (const control of dialog.querySelectorAll("[data-route]")) {
    control.dataset.post = `teams/${chosen}/${control.dataset.route}`;
  }
  const team = teams.find(({ id }) => id === chosen);
  if (!team) return;
  dialog.querySelector("[name=name]").value = team.name;
  fillSupport(team.support);
  dialog.querySelector("fieldset details").open = false;
  tell();
  dialog.showModal();
  draw();
});
