// Takes a pupil's page wherever the lesson goes: from the lobby, a match, a puzzle, a review or the rules.

import { element } from "../element.js";
import { follow, swapRegions } from "../live.js";
import { lessonCode } from "./posts.js";

const REMEMBERED = 3 * 3600 * 1000; // a tab left open overnight is no longer in the lesson

const lobby = document.querySelector(".lobby");
const match = document.querySelector("main.match[data-code]")?.dataset.code;
// Pages that know nothing of lessons go by where this tab last was.
const { code, visited } = lessonCode ? { code: lessonCode, visited: match } : lessonOfTab();

function lessonOfTab() {
  try {
    const kept = JSON.parse(sessionStorage.getItem("lesson"));
    return Date.now() - kept.when < REMEMBERED ? kept : {};
  } catch {
    return {};
  }
}

function remember(inTeam) {
  try {
    if (inTeam) sessionStorage.setItem("lesson", JSON.stringify({ code, visited, when: Date.now() }));
    else sessionStorage.removeItem("lesson");
  } catch {
    // The lobby and matches follow without it.
  }
}

function coverWhile(paused) {
  let cover = document.querySelector("#paused");
  if (!cover && paused) {
    cover = element("dialog", "", element("h1", "", "Paused: eyes on your teacher"));
    Object.assign(cover, { id: "paused", oncancel: (event) => event.preventDefault() });
    Object.assign(cover.style, { padding: "3rem 1rem", textAlign: "center", outline: "none" });
    cover.setAttribute("aria-label", "Paused");
    document.body.append(cover);
  }
  if (paused && !cover.open) cover.showModal();
  else if (!paused) cover?.close();
}

function destination(data) {
  if (data.playing && data.playing !== visited) return `/m/${data.playing}`;
  const takenOut = match && !data.match;
  const changed = lobby && data.standing !== lobby.dataset.standing;
  return takenOut || changed ? `/l/${code}` : null;
}

function show({ regions, data }) {
  if (lessonCode) remember(data.standing === "in");
  const next = destination(data);
  if (next) return location.replace(next);
  if (!lobby) coverWhile(data.paused && data.standing === "in");
  if (!lessonCode) return;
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
