// Takes a pupil's page wherever the lesson goes: from the lobby, a match, a puzzle or a review.

import { element } from "../element.js";
import { follow, swapRegions } from "../live.js";
import { lessonCode } from "./posts.js";

const REMEMBERED = 3 * 3600 * 1000; // a tab left open overnight is no longer in the lesson

const lobby = document.querySelector(".lobby");
const match = document.querySelector("main.match[data-code]")?.dataset.code;
const code = lessonCode ?? lessonOfTab();
let latest;

function lessonOfTab() {
  try {
    const { code, when } = JSON.parse(sessionStorage.getItem("lesson"));
    return Date.now() - when < REMEMBERED ? code : undefined;
  } catch {
    return undefined;
  }
}

function remember(inTeam) {
  try {
    if (inTeam) sessionStorage.setItem("lesson", JSON.stringify({ code, when: Date.now() }));
    else sessionStorage.removeItem("lesson");
  } catch {
    // The lobby and matches follow without it.
  }
}

/** Puzzles and reviews know nothing of lessons, so a pause covers them. */
function coverWhile(paused) {
  let cover = document.querySelector("#paused");
  if (!cover && paused) {
    cover = element("dialog", "", element("h2", "", "Paused: eyes on your teacher"));
    Object.assign(cover, { id: "paused", ariaLabel: "Paused", oncancel: (event) => event.preventDefault() });
    document.body.append(cover);
  }
  if (paused && !cover.open) cover.showModal();
  else if (!paused) cover?.close();
}

function destination(data) {
  if (data.playing && data.playing !== match) return `/m/${data.playing}`;
  const takenOut = match && (data.standing !== "in" || (latest?.match === match && !data.match));
  const changed = lobby && data.standing !== lobby.dataset.standing;
  return takenOut || changed ? `/l/${code}` : null;
}

function show({ regions, data }) {
  remember(data.standing === "in");
  const next = destination(data);
  latest = data;
  if (next) return location.replace(next);
  if (!lessonCode) return coverWhile(data.paused && data.standing === "in");
  swapRegions(regions);
  for (const field of document.querySelectorAll("[data-needs-typing]")) {
    field.hidden = !data.typing;
    field.control.disabled = !data.typing;
  }
}

function ended() {
  remember(false);
  if (lessonCode) location.replace(`/l/${code}`);
  else coverWhile(false);
}

if (code) document.addEventListener("posted", follow(`/l/${code}/live`, show, ended));
