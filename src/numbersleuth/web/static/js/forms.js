// Reading forms, and telling people what came of them.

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

/** Run a control's action, one at a time, and show the refusal if there is one. */
export async function act(control, action) {
  if (working.has(control)) return;
  working.add(control);
  tell();
  try {
    await action();
  } catch (refusal) {
    if (!refusal.code) throw refusal;
    tell(refusal.message);
  } finally {
    working.delete(control);
  }
}

/** The second half of a double tap. On a quick network it lands on whatever the first half led to. */
export const isSecondTap = (event) => event.detail > 1;

/** For a button with `data-confirm`: false on the first tap, which asks, and true on a second. */
export function confirmed(button) {
  const { confirm, confirming } = button.dataset;
  if (!confirm) return true;
  // Both halves of a double tap would otherwise count as asking and agreeing.
  if (confirming) return Date.now() - Number(confirming) > 350;
  const label = [...button.childNodes];
  button.dataset.confirming = Date.now();
  button.textContent = confirm;
  setTimeout(() => {
    delete button.dataset.confirming;
    button.replaceChildren(...label);
  }, 6000);
  return false;
}

/** Listen on the whole page, so that the handler outlives the regions that it serves. */
export function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handler(target, event);
  });
}
