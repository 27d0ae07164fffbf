// Starts the pocket edition, and fills in what its home page can't have been drawn with.

import { begin, frames } from "./frames.js";
import { makeOffline, outdated } from "./offline.js";
import { read, records } from "./records.js";

let listed = await read("home");
let offline = "soon";
let home;

function fillHome() {
  if (!home?.isConnected) return;
  const page = home.contentDocument;
  for (const badge of page.querySelectorAll("[data-offline]"))
    badge.hidden = badge.dataset.offline !== offline;
  for (const [name, [version, html]] of Object.entries(listed?.regions ?? {})) {
    const holder = page.querySelector(`[data-region="${name}"]:not([data-version="${version}"])`);
    if (!holder) continue;
    holder.innerHTML = html;
    holder.dataset.version = version;
  }
}

frames.addEventListener("shown", ({ detail: frame }) => {
  home = frame.site.here === "/" ? frame : undefined;
  fillHome();
});
records.addEventListener("change", async () => {
  listed = await read("home");
  fillHome();
});
// A new version is taken up on the way home, which is between games.
frames.addEventListener("going", (event) => {
  if (!outdated || event.detail !== "/") return;
  event.preventDefault();
  location.reload();
});

begin();
offline = (await makeOffline()) ? "yes" : "no";
fillHome();
