// Today's puzzle and a month of past days, with those that the current player has done.

import { element, icon } from "../element.js";
import { on } from "../forms.js";
import { linkTo } from "../links.js";
import { earned } from "../players/records.js";
import { dayOf, weekdayOf } from "./dates.js";

const root = document.querySelector(".daily");
const find = (selector) => root.querySelector(selector);
const { game } = root.dataset;
const inWords = (date, parts) => date.toLocaleDateString("en-GB", parts);
let monthsBack = 0;

function howItWent(date, days) {
  const result = days[`${game} ${dayOf(date)}`];
  return result && (result.shown ? { word: "Seen", picture: "eye" } : { word: "Solved", picture: "tick" });
}

function square(date, today, days) {
  if (date > today) return element("span", "", date.getDate());
  const done = howItWent(date, days);
  const link = element("a", `key ${done?.picture ?? ""}`, date.getDate(), done ? icon(done.picture) : "");
  const name = inWords(date, { weekday: "long", day: "numeric", month: "long" });
  link.href = linkTo(`/daily/${game}/${dayOf(date)}`);
  link.setAttribute("aria-label", done ? `${name}: ${done.word}` : name);
  if (dayOf(date) === dayOf(today)) link.classList.add("today");
  return link;
}

function drawMonth(today, days) {
  const dated = (day, months = 0) =>
    new Date(today.getFullYear(), today.getMonth() - monthsBack + months, day);
  const squares = Array.from({ length: dated(0, 1).getDate() }, (_, index) =>
    square(dated(index + 1), today, days),
  );
  squares[0].style.gridColumnStart = weekdayOf(dated(1)) + 1;
  find("[data-days]").replaceChildren(...squares);
  find("h2").textContent = inWords(dated(1), { month: "long", year: "numeric" });
  find("[data-months='1']").setAttribute("aria-disabled", !monthsBack);
}

function draw() {
  const [today, days] = [new Date(), earned("days")];
  find(".leaf small").textContent = inWords(today, { month: "short" });
  find(".leaf b").textContent = today.getDate();
  for (const kind of root.querySelectorAll("[data-weekday]")) {
    kind.hidden = Number(kind.dataset.weekday) !== weekdayOf(today);
  }
  const done = howItWent(today, days);
  find("[data-done]").hidden = !done;
  find("details").open ||= Object.keys(days).some((day) => day.startsWith(game)); // once it has a tick to show
  if (done) find("[data-done]").replaceChildren(icon(done.picture), ` ${done.word}`);
  drawMonth(today, days);
}

on("click", "[data-months]", ({ dataset }) => {
  monthsBack = Math.max(0, monthsBack - dataset.months);
  draw();
});
// A tablet may be woken the next morning with this page still on show.
document.addEventListener("visibilitychange", draw);
for (const type of ["pageshow", "storage"]) addEventListener(type, draw);
