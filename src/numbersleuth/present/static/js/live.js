// Keeps a page up to date: by WebSocket where one gets through, and by polling the same address otherwise.

import { call, Refusal } from "./api.js";
import { listen, reload } from "./site.js";

const POLL = 1200;
// A socket can die without a word, so even a page that has one checks now and then.
const POLL_WITH_SOCKET = 25000;
const REFUSED = 4000;
// Any other refusal may pass, and loading the page again would only meet it again.
const LASTING = ["unknown_code", "unknown_link", "newer_match"];

/** Calls `update` with each snapshot, and `refused` if the page may no longer have them. Returns a way to ask for one. */
export function follow(path, update, refused = reload) {
  let socket;
  let heard = 0;
  let pushes = 0;
  let failures = 0;
  let polling = false;
  let stopped = false;
  const pushing = () => socket.readyState === WebSocket.OPEN;

  function receive(snapshot) {
    heard = Date.now();
    showOffline(false);
    update(snapshot);
  }

  function stop(refusal) {
    if (!stopped) refused(refusal);
    stopped = true;
  }

  function connect() {
    socket = listen(path);
    const sent = {};
    let data;
    socket.onmessage = (message) => {
      const { changes, ...push } = JSON.parse(message.data);
      if (push.error) return LASTING.includes(push.error) && stop(push);
      completeRegions(push.regions, sent);
      data = changes ? changed(data, changes) : push.data;
      failures = 0;
      pushes++;
      receive({ ...push, data });
    };
    socket.onclose = ({ code }) => {
      if (code !== REFUSED) setTimeout(connect, Math.min(30000, 500 * 2 ** failures++) * (1 + Math.random()));
    };
  }

  async function poll() {
    if (polling || stopped) return;
    polling = true;
    const before = pushes;
    try {
      const snapshot = await call(path);
      // A push that came meanwhile is at least as new.
      if (pushes === before) receive(snapshot);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (LASTING.includes(refusal.code)) stop(refusal);
      else showOffline(true);
    } finally {
      polling = false;
    }
  }

  connect();
  setInterval(() => {
    if (!document.hidden && (!pushing() || Date.now() - heard > POLL_WITH_SOCKET)) poll();
  }, POLL);
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  addEventListener("online", poll);
  addEventListener("pageshow", (event) => event.persisted && reload());

  /** After a change of the page's own: if no push has told of it soon, the socket is dead or absent. */
  return function expectNews() {
    setTimeout(() => Date.now() - heard > 1500 && poll(), 1000);
    if (!pushing()) poll();
  };
}

/** A long region may come as only its end, with the number of lines to keep from what the socket sent before. */
function completeRegions(regions, sent) {
  for (const [name, [version, html, kept]] of Object.entries(regions)) {
    sent[name] = kept ? sent[name].split("\n", kept).join("\n") + html : html;
    regions[name] = [version, sent[name]];
  }
}

/** `[value]` replaces. An object holds a change for each key that has one, and null removes. The old value is kept whole. */
function changed(old, change) {
  if (Array.isArray(change)) return change[0];
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, inner] of Object.entries(change)) {
    if (inner) copy[key] = changed(copy[key], inner);
    else delete copy[key];
  }
  return copy;
}

function showOffline(offline) {
  const notice = document.querySelector(".offline");
  if (notice) notice.hidden = !offline;
}

/** Swap in the regions that have changed. Open folds and focus carry over by `data-key`. Returns those swapped. */
export function swapRegions(regions) {
  const swapped = [];
  for (const [name, [version, html]] of Object.entries(regions)) {
    const holder = document.querySelector(`[data-region="${name}"]`);
    if (!holder || holder.dataset.version === version) continue;
    const keyed = (element) => holder.querySelector(`[data-key="${element.dataset.key}"]`);
    const open = [...holder.querySelectorAll("details[open][data-key]")];
    const focused = holder.contains(document.activeElement)
      ? document.activeElement.closest("[data-key]")
      : null;
    holder.innerHTML = html;
    holder.dataset.version = version;
    for (const fold of open) keyed(fold)?.setAttribute("open", "");
    const again = focused && keyed(focused);
    (again?.querySelector("summary") ?? again)?.focus({ preventScroll: true });
    swapped.push(holder);
  }
  return swapped;
}
