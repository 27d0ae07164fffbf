// Says what someone else has done to this player's game, until they have seen it. Offers a way on in a long wait.

import { keep, recall } from "./storage.js";
import { table } from "./table.js";

const holder = table.root.querySelector(".news");
const words = holder.querySelector("p");
const key = `news ${table.livePath}`;
let seen = recall(key, 0);
let waiting = {};

function showNews() {
  const fresh = table.data.news.filter(([seq]) => seq > seen);
  const text = fresh.map(([, line]) => line).join(" ");
  holder.classList.toggle("empty", !text);
  holder.querySelector("button").hidden = !text;
  if (words.textContent !== text) words.textContent = text;
}

function timeWait() {
  const offer = table.root.querySelector("[data-after-seconds]");
  if (waiting.offer === offer && waiting.seq === table.data.seq) return;
  clearTimeout(waiting.timer);
  if (offer) offer.hidden = true;
  const timer = offer && setTimeout(() => offer.removeAttribute("hidden"), 1000 * offer.dataset.afterSeconds);
  waiting = { offer, seq: table.data.seq, timer };
}

holder.querySelector("button").onclick = () => {
  seen = table.data.seq;
  keep(key, seen);
  showNews();
};

for (const step of [showNews, timeWait]) table.addEventListener("update", step);
