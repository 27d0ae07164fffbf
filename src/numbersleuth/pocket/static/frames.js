// Going to another page would end the workers. So each page is shown in a new frame, where its scripts start
// afresh as they do on a server, and its path is this page's fragment.

import { followLinks } from "./links.js";
import { during } from "./notices.js";
import { fetchPage, listen, send } from "./requests.js";

const holder = document.querySelector("main");
let current;
let journeys = 0;

/** Fires "going", which may be cancelled, with the path to come. Then fires "shown" with the new frame. */
export const frames = new EventTarget();
const tell = (type, detail) => frames.dispatchEvent(new CustomEvent(type, { detail, cancelable: true }));

const pathInAddress = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");
const sayLeaving = () => current?.contentWindow.dispatchEvent(new Event("leaving"));

function retire() {
  sayLeaving();
  current.left.abort();
  current.removeAttribute("id");
  current.contentDocument.documentElement.inert = true;
}

async function show({ html, path }, wasReloaded) {
  const frame = Object.assign(document.createElement("iframe"), {
    srcdoc: html,
    left: new AbortController(),
  });
  const { signal } = frame.left;
  const going = (how) => (to) => signal.aborted || go(to ?? path, how);
  frame.site = {
    here: path.split("?")[0],
    wasReloaded,
    send: (to, options) => send(to, options, signal),
    listen: (live) => listen(live, signal),
    visit: going({ push: true }),
    visitAside: going({ push: true, aside: true }),
    visitInstead: going({}),
    rename(to) {
      if (signal.aborted || path !== pathInAddress()) return; // the player is on the way to another page
      path = to;
      history.replaceState(history.state, "", `#${path}`);
    },
    reload: () => going({ wasReloaded: true })(),
  };
  if (current) retire();
  current = frame;
  holder.prepend(frame); // under the last page, until it is ready
  await new Promise((resolve) => {
    frame.onload = resolve;
    signal.onabort = resolve;
  });
  if (signal.aborted) return;
  const page = frame.contentDocument;
  followLinks(frame);
  if (history.state?.aside) offerWayBack(page);
  document.title = frame.title = page.title;
  frame.id = "page";
  tell("shown", frame);
  frame.contentWindow.scrollTo(0, history.state?.scrolled ?? 0);
  while (frame.nextSibling) frame.nextSibling.remove();
  frame.contentWindow.focus();
  page.querySelector("[autofocus]")?.focus();
}

/** A server opens the rules in another tab. Here that would start another Python. */
function offerWayBack(page) {
  const link = page.querySelector("[data-way-back]");
  link.hidden = false;
  link.onclick = (event) => {
    event.preventDefault();
    history.back();
  };
}

async function travel(path, { push, aside, wasReloaded }) {
  const journey = ++journeys;
  const page = await fetchPage(path);
  if (journey !== journeys) return;
  if (push && page.path !== pathInAddress()) {
    history.replaceState({ ...history.state, scrolled: current.contentWindow.scrollY }, "");
    history.pushState({ aside }, "", `#${page.path}`);
  } else if (page.path !== pathInAddress()) history.replaceState(null, "", `#${page.path}`);
  if (tell("going", page.path)) await show(page, wasReloaded);
}

const go = (path, how) => during("busy", during("waiting", travel(path, how)));

addEventListener("popstate", () => go(pathInAddress(), {}));
addEventListener("pagehide", sayLeaving);
// A frame isn't told when a phone's keyboard comes up.
for (const type of ["resize", "scroll"]) {
  visualViewport.addEventListener(type, () =>
    current?.contentWindow.visualViewport.dispatchEvent(new Event(type)),
  );
}

export function begin() {
  go(pathInAddress(), { wasReloaded: performance.getEntriesByType("navigation")[0]?.type === "reload" });
}
