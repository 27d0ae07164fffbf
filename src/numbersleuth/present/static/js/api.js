// Talking to the server.

import { send } from "./site.js";

export class Refusal extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// crypto.randomUUID needs HTTPS, which a school's network doesn't have.
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

const PATIENCE = 15000;

// A desk or a projector acts by the key in its link, and never by the device's cookie.
const key = document.querySelector("meta[name=bearer]")?.content;
const bearer = key && { Authorization: `Bearer ${key}` };

async function attempt(path, body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const response = await send(path, {
      method: body === undefined ? "GET" : "POST",
      headers: { "Content-Type": "application/json", "X-Sleuth-Page": "1", ...bearer },
      body: JSON.stringify(body),
      signal: giveUp.signal,
    });
    const reply = response.status === 204 ? {} : await response.json();
    if (response.ok) return reply;
    throw new Refusal(reply.error, reply.message);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("offline", "Can’t reach the game just now. Check the Wi-Fi, then try again.");
  } finally {
    clearTimeout(timer);
  }
}

/** GET, or POST if there is a body. Throws a Refusal. Ask for retries only where a repeat is harmless. */
export async function call(path, body, { retries = 0 } = {}) {
  for (let tried = 0; ; tried++) {
    try {
      return await attempt(path, body);
    } catch (refusal) {
      if (refusal.code !== "offline" || tried >= retries) throw refusal;
      await sleep(500 * 2 ** tried);
    }
  }
}

let probing;

/** Resolves once the server answers again. */
export function whenReachable() {
  async function probe() {
    do await sleep(2000);
    while (!(await call("/healthz").catch(() => null)));
    probing = undefined;
  }
  probing ??= probe();
  return probing;
}
