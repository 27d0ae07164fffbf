// Reading forms, and telling people what came of them.

import { whenReachable } from "./api.js";

/** A form's fields as an object. `a.b` nests, `data-json` values are parsed, and blank selects are left out. */
export function fieldsOf(form) {
  const fields = {};
  for (const field of form?.elements ?? []) {
    const unchosen = field.type === "radio" ? !field.checked : field.tagName === "SELECT" && !field.value;
    if (!field.name || field.disabled || unchosen) continue;
    let value = field.type === "checkbox" ? field.checked : field.value;
    if ("json" in field.dataset) value = JSON.parse(value);
    const [outer, inner] = field.name.split(".");
    fields[outer] = inner ? { ...fields[outer], [inner]: value } : value;
  }
  return fields;
}

/** Show a message where it will be seen: in the open dialog if there is one. An empty one clears it. */
export function tell(text = "") {
  for (const message of document.querySelectorAll(".message")) message.textContent = "";
  const message =
    document.querySelector("dialog[open] .message") ??
    document.querySelector("main > .message, main > form .message");
  if (!text || !message) return;
  message.textContent = text;
  message.scrollIntoView({ block: "nearest" });
}

const working = new WeakSet();

/** Show a refusal. One that says the game is out of reach goes when that stops being true. */
export function explain(refusal, show = tell) {
  if (!refusal.code) throw refusal;
  show(refusal.message);
  if (!["offline", "storage"].includes(refusal.code)) return;
  whenReachable().then(() => {
    for (const message of document.querySelectorAll(".message")) {
      if (message.textContent === refusal.message) message.textContent = "";
    }
  });
}

/** Run a control's action, one at a time, and show the refusal if there is one. */
export async function act(control, action) {
  if (working.has(control)) return;
  working.add(control);
  tell();
  try {
    await action();
  } catch (refusal) {
    explain(refusal);
  } finally {
    working.delete(control);
  }
}

const THINKING_TWICE = 350; // a quicker second press of a key is a slip
const ARMED_FOR = 6000;
let armed;

function disarm() {
  if (!armed) return;
  const { button, label, timer } = armed;
  clearTimeout(timer);
  delete button.dataset.confirming;
  button.replaceChildren(...label);
  armed = undefined;
}

/** For a button with `data-confirm`: false on the first tap, which asks, and true on a second. */
export function confirmed(button) {
  if (!button.dataset.confirm) return true;
  if (armed?.button === button) {
    const meant = Date.now() - armed.at > THINKING_TWICE;
    if (meant) disarm();
    return meant;
  }
  disarm();
  armed = { button, label: [...button.childNodes], at: Date.now(), timer: setTimeout(disarm, ARMED_FOR) };
  button.dataset.confirming = "";
  button.textContent = button.dataset.confirm;
  return false;
}

// Turning to anything else is a No.
document.addEventListener("click", ({ target }) => armed?.button.contains(target) || disarm(), true);
document.addEventListener("close", disarm, true);

/** Listen on the whole page, so that the handler outlives the regions that it serves. */
export function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handler(target, event);
  });
}
