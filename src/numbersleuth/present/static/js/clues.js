// The clues beside the board: the latest stays in sight, and a small screen can unfold more of them.

import { on } from "./forms.js";

const root = document.querySelector("main");

export function scrollCharts() {
  for (const chart of root.querySelectorAll(".match:not([data-shows=answer]) .clues .panel")) {
    chart.scrollTop = chart.scrollHeight;
    chart.querySelector(".pointed")?.scrollIntoView({ block: "nearest" });
  }
}

/** "log", "jot" or "mine", or nothing to fold it away again. */
export function unfold(part = "") {
  root.dataset.unfolded = part;
  for (const button of root.querySelectorAll("[data-unfold]")) {
    button.setAttribute("aria-pressed", button.dataset.unfold === part);
  }
}

on("click", "[data-unfold]", ({ dataset }) => {
  unfold(dataset.unfold === root.dataset.unfolded ? "" : dataset.unfold);
  scrollCharts();
  if (root.dataset.unfolded === "jot") root.querySelector("[data-jot]").focus();
});
// A question that is begun needs its dock.
on("click", ".board :is([data-number], [data-rooms], [data-letter]), [data-hint]", () => unfold());
unfold();
