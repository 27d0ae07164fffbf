// Takes a pupil's page wherever the lesson goes. Every page has it, apart from the teacher's.

import { call } from "../api.js";
import { element } from "../element.js";
import { act, confirmed, on } from "../forms.js";
import { linkTo } from "../links.js";
import { follow, swapRegions } from "../live.js";
import { here, reload, visitInstead } from "../site.js";
import { keep, recall } from "../storage.js";
import { lessonCode, posted } from "./posts.js";

const REMEMBERED = 3 * 3600 * 1000; // a tab left open overnight is no longer in the lesson

const lobby = document.querySelector(".lobby");
const prompt = document.querySelector("[data-prompt]")?.dataset.prompt;
const match = lessonCode && !prompt && document.querySelector("main.match")?.dataset.code;
const kept = recall("lesson", {});
// Pages that know nothing of lessons go by where this device last was.
const { code, visited } = lessonCode
  ? { code: lessonCode, visited: prompt ?? match }
  : Date.now() - kept.when < REMEMBERED && kept;
const wayBack = document.querySelector(".to-lesson");

function remember(inTeam) {
  if (inTeam && lessonCode) keep("lesson", { code, visited, when: Date.now() });
  if (!inTeam && recall("lesson", {}).code === code) keep("lesson", null);
}

function coverWhile(paused) {
  const cover = document.querySelector("#paused");
  // Escape closes any dialog in the end.
  cover.onclose = paused ? () => cover.showModal() : null;
  if (paused && !cover.open) cover.showModal();
  else if (!paused) cover.close();
}

function leadBack({ standing, paused, playing, rematch, prompt: asked }) {
  const why =
    (paused && "Paused: eyes on your teacher") ||
    (asked && "Your teacher has a question") ||
    (playing && "Your game is waiting") ||
    (rematch && "A rematch?");
  wayBack.hidden = standing !== "in";
  wayBack.href = linkTo(`/l/${code}`);
  wayBack.replaceChildren(why ? element("span", "aside", why) : "", "Back to your lesson");
}

function destination(data) {
  if (data.prompt ? data.prompt !== visited : prompt) return `/l/${code}`;
  if (data.playing && data.playing !== visited) return `/m/${data.playing}`;
  const takenOut = match && !data.match;
  const changed = lobby && data.standing !== lobby.dataset.standing;
  return takenOut || changed ? `/l/${code}` : null;
}

function show({ regions, data }) {
  remember(data.standing === "in");
  const next = destination(data);
  // A reload keeps what has been typed.
  if (next) return next === here ? reload() : visitInstead(next);
  // A page on which to type a code stays open: it is how a device gets to another lesson.
  if (!lobby && !document.querySelector("form[action$='/join']"))
    coverWhile(data.paused && data.standing === "in");
  if (!lessonCode) return leadBack(data);
  swapRegions(regions);
  for (const field of document.querySelectorAll("[data-needs-typing]")) {
    field.hidden = !data.typing;
    field.control.disabled = !data.typing;
  }
}

// A page of the lesson's own may have been reloaded just as the lesson went.
const lost = document.querySelector("[data-problem]") && new RegExp(`^/([mr]/|l/${code})`).test(here);

function ended() {
  // It is forgotten only once the pupil has been told, since a match's own reload can overtake the way there.
  if (here === "/ended") return remember(false);
  if (lessonCode || lost) return visitInstead("/ended");
  coverWhile(false);
  wayBack.hidden = false;
  wayBack.href = linkTo("/ended");
  wayBack.textContent = "Your lesson has ended";
}

on("click", "[data-leaves-team]", (button) => {
  if (!confirmed(button)) return;
  act(button, async () => {
    await call(`/api/lessons/${code}/team/leave`, {});
    posted("team/leave");
  });
});

if (code) document.addEventListener("posted", follow(`/l/${code}/live`, show, ended));
