// “How do you know?”: what a team has picked and written outlasts a reload, until it is sent.

import { act } from "../forms.js";
import { canSpeak, say, sayAgain, turnVoice } from "../speech.js";
import { keep, recall } from "../storage.js";
import { lessonCode, post, posted } from "./posts.js";

const main = document.querySelector("main");
const form = main.querySelector("form");
const { sentence } = form.elements;
const boxes = [...form.querySelectorAll("[name=clues]")];
const about = `${lessonCode} ${main.dataset.team} ${main.dataset.prompt}`;

const answer = () => ({
  clues: boxes.filter((box) => box.checked).map((box) => Number(box.value)),
  sentence: sentence.disabled ? "" : sentence.value,
});

// One place for it, so that a tablet never holds more than one sentence.
const draft = recall("explanation", {});
if (draft.about === about) {
  sentence.value = draft.sentence;
  for (const box of boxes) box.checked = draft.clues.includes(Number(box.value));
} else keep("explanation", null);

form.oninput = () => keep("explanation", { about, ...answer() });
form.onsubmit = (event) => {
  event.preventDefault();
  act(form, async () => {
    await post("team/explanation", { round: Number(form.dataset.round), ...answer() });
    keep("explanation", null);
    posted("team/explanation");
    main.lastElementChild.scrollIntoView({ block: "start" });
  });
};

const reader = document.querySelector("[data-reads]");
Object.assign(reader, { hidden: !canSpeak, onclick: sayAgain });
turnVoice("atOnce" in reader.dataset, { lasting: false });
say([reader.dataset.reads]);
