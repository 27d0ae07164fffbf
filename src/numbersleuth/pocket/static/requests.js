// What a server would do for a page: answer its requests, and tell it of changes.

import { during } from "./notices.js";
import { pack } from "./packs.js";
import { answer, started } from "./python.js";
import { records } from "./records.js";

const NO_BODY = new Uint8Array();
let sheets;

async function ask(method, path, body, forPage) {
  if (path.startsWith("/print")) {
    sheets ??= pack("sheets").then(files.add);
    await sheets;
  }
  const reply = await answer(method, path, body, forPage);
  return { ...reply, body: reply.packed ? files.blob(reply.packed) : files.link(reply.body) };
}

/** A page's HTML, and the path that it turned out to be at. */
export async function fetchPage(path) {
  const drawn = files.text(`page ${path}`);
  const { body, location } = drawn ? { body: files.link(drawn) } : await ask("GET", path, NO_BODY, true);
  return location ? fetchPage(location) : { html: body, path };
}

async function respond(path, { method = "GET", body: sent } = {}) {
  const bytes = new Uint8Array(await new Blob([sent ?? ""]).arrayBuffer());
  const { body, status, fileName } = await ask(method, path, bytes, false);
  const headers = fileName ? { "Content-Disposition": `attachment; filename="${fileName}"` } : {};
  return new Response(body, { status, headers });
}

/** As `fetch` does. What a page asked for while Python was starting is dropped if the player has `left` it. */
export async function send(path, options, left) {
  if (!left.aborted && document.body.matches(".starting")) {
    const leaving = new Promise((resolve) => left.addEventListener("abort", resolve));
    await during("busy", during("waiting", Promise.race([started, leaving])));
    if (left.aborted) return new Promise(() => {});
  }
  return during("busy", respond(path, options));
}

/** As much of a WebSocket as js/live.js uses. It is sent each snapshot whole, until the `signal` is aborted. */
export function listen(path, signal) {
  const socket = { readyState: WebSocket.OPEN };
  let pushing = Promise.resolve();
  let due = false;
  let last;

  async function push() {
    due = false;
    if (signal.aborted) return;
    const { body } = await ask("GET", path, NO_BODY, false);
    if (body !== last && !signal.aborted) socket.onmessage({ data: body });
    last = body;
  }

  function pushSoon() {
    if (!due) pushing = during("busy", pushing.then(push).catch(reportError));
    due = true;
  }

  records.addEventListener("change", pushSoon, { signal });
  pushSoon();
  return socket;
}
