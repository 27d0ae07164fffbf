// Proposing the class's next question. The dock is a match's own, but what it makes goes to the teacher.

import "../drafts.js";
import "../landing.js";
import "../moves.js";
import "../notes-sheet.js";
import "../viewport.js";
import { scrollCharts } from "../clues.js";
import { on, tell } from "../forms.js";
import { table } from "../table.js";
import { lessonCode, post, posted } from "./posts.js";

const { root } = table;

Object.assign(table, {
  api: (route) => `/api/lessons/${lessonCode}/team/${route}?`,
  async move(move) {
    await post("team/proposal", { move });
    table.dispatchEvent(new CustomEvent("moved", { detail: move }));
    posted("team/proposal");
  },
});

// The board starts from the class's notes. A team's own marks are only for thinking with.
root.querySelector("notes-sheet").show(JSON.parse(root.dataset.marks));
for (const button of root.querySelectorAll(".asking form:not(.naming) .primary")) {
  (button.querySelector("span") ?? button).textContent = "Send";
}
on("click", ".toast", () => tell());
addEventListener("load", scrollCharts);
