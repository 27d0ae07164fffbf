// The players on this device, and what each has earned. They are kept in the browser alone: see docs/learning.md.
//
// Another tab may have changed them, so everything starts from what is stored.

import { randomId } from "../api.js";
import { keep, recall } from "../storage.js";

export const PICTURES = "panda tiger koala penguin frog rabbit mouse lion duckling bear".split(" ");

const MOST_SEATS = 200;

const helpTaken = ({ shown, hints, tries }) => 1e6 * shown + hints + tries;
const least = (measure) => (one, other) => (measure(other) < measure(one) ? other : one);

/** What can be earned, and which of two to keep. */
const BETTER = {
  stars: Math.max,
  bests: least(({ turns }) => turns),
  beaten: (one) => one,
  days: least(helpTaken),
  met: (one) => one,
};

let unstored = { version: 1, current: null, players: [] }; // for a browser that refuses to store

const nameOf = (picture) => picture[0].toUpperCase() + picture.slice(1);
const sameName = (one, other) => one.localeCompare(other, undefined, { sensitivity: "accent" }) === 0;
const named = (players, name) => players.find((player) => sameName(player.name, name.trim()));

function freeName(players, wanted) {
  for (let count = 1; ; count++) {
    const name = count > 1 ? `${[...wanted].slice(0, 20).join("")} ${count}` : wanted;
    if (!named(players, name)) return name;
  }
}

/** With no name given, they go by their picture's. */
function add(all, name) {
  const unused = PICTURES.filter((picture) => !all.players.some((player) => player.picture === picture));
  const choice = unused.length ? unused : PICTURES;
  const picture = choice[Math.floor(Math.random() * choice.length)];
  const wanted = name ?? nameOf(picture);
  const player = { id: randomId(), name: freeName(all.players, wanted), chosen: Boolean(name), picture };
  all.players.push(player);
  all.current = player.id;
  return player;
}

/** Gives what `edit` does, once its changes are stored. There is always someone playing. */
function change(edit) {
  const all = recall("players", unstored);
  const before = JSON.stringify(all);
  const settle = () => {
    const player = all.players.find(({ id }) => id === all.current) ?? all.players[0] ?? add(all);
    all.current = player.id;
    return player;
  };
  const result = edit(all, settle());
  settle();
  unstored = all;
  if (JSON.stringify(all) !== before) keep("players", all);
  return result;
}

const withId = ({ players }, wanted) => players.find(({ id }) => id === wanted);

export const allPlayers = () => change(({ players }) => players);
export const currentPlayer = () => change((_, player) => player);
export const playerId = () => currentPlayer().id;
export const playerNamed = (name) => named(allPlayers(), name);

/** Whose a seat is. It is settled when the match is first seen, since they may change their name before it ends. */
export function playerAt(code, name) {
  const [seat, known] = [`${code} ${name}`, recall("seats", [])];
  const id = known.find((each) => each.seat === seat)?.id;
  if (id) return allPlayers().find((player) => player.id === id);
  const player = playerNamed(name);
  if (player) keep("seats", [{ seat, id: player.id }, ...known].slice(0, MOST_SEATS));
  return player;
}

export const addPlayer = () => change((all) => add(all));
export const choosePlayer = (id) => change((all) => Object.assign(all, { current: id }));
export const rename = (name) => change((_, player) => Object.assign(player, { name, chosen: true }));

/** Someone who goes by their picture's name takes the new one's. */
export const changePicture = (picture) =>
  change(({ players }, player) => {
    const others = players.filter((other) => other !== player);
    Object.assign(player, { picture, name: player.chosen ? player.name : freeName(others, nameOf(picture)) });
  });

export const deletePlayer = (gone) =>
  change((all) => Object.assign(all, { players: all.players.filter(({ id }) => id !== gone) }));

/** A name typed before a game says who is playing: someone known, the one with no name yet, or someone new. */
export const playAs = (name) =>
  change((all, player) => {
    const known = named(all.players, name);
    if (known) all.current = known.id;
    else if (player.chosen) add(all, name.trim());
    else Object.assign(player, { name: name.trim(), chosen: true });
  });

export const earned = (kind, player = currentPlayer()) => player[kind] ?? {};

function credit(player, kind, key, value) {
  const before = earned(kind, player)[key];
  const kept = before === undefined ? value : BETTER[kind](before, value);
  player[kind] = { ...player[kind], [key]: kept };
  return kept !== before;
}

/** Says whether it is better than what the player had. Nothing that has been earned is ever lowered. */
export const earn = (kind, key, value, id) =>
  change((all, player) => credit(withId(all, id) ?? player, kind, key, value));

const isBlank = (player) => !player.chosen && !Object.keys(BETTER).some((kind) => player[kind]);

/** Take in players from a file. One who is here already keeps the better of each thing. */
export const welcome = (arrivals) =>
  change((all) => {
    all.players = all.players.filter((player) => !isBlank(player));
    return arrivals.map((arrival) => {
      const { id, name, chosen, picture } = arrival;
      if (!withId(all, id)) all.players.push({ id, name: freeName(all.players, name), chosen, picture });
      const player = withId(all, id);
      for (const kind of Object.keys(BETTER)) {
        for (const [key, value] of Object.entries(earned(kind, arrival))) credit(player, kind, key, value);
      }
      return player;
    });
  });
