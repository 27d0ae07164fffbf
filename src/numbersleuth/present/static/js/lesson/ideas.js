// A team's list of proposed questions. It lives in the seat's notebook, so every team-mate's device has it.

import { call, Refusal, randomId } from "../api.js";
import { act, on } from "../forms.js";
import { table } from "../table.js";

const PREFIX = "idea:";
const MOST = 20;

const dialog = document.querySelector("#ideas");
const list = dialog.querySelector(".ideas");
const form = dialog.querySelector(".idea-form");
const opener = document.querySelector(".ideas-button");
const draft = table.root.querySelector(".asking input:not([type=hidden], [type=radio])");
const anyWords = "anyWords" in form.dataset;
let drawn;
let used;
let offered = "";

const ideas = () => Object.entries(table.notebook.under(PREFIX)).sort(([a], [b]) => (a < b ? -1 : 1));
const drop = (id) => table.notebook.write(PREFIX, { [id]: "" });

function draw() {
  const now = ideas();
  if (drawn === JSON.stringify(now)) return;
  drawn = JSON.stringify(now);
  const items = now.map(([id, text]) => {
    const item = dialog.querySelector("template").content.firstElementChild.cloneNode(true);
    item.dataset.idea = id;
    item.firstElementChild.textContent = text;
    item.querySelector("[data-use]").setAttribute("aria-label", `Use it: ${text}`);
    item.querySelector("[data-drop]").setAttribute("aria-label", `Rub out ${text}`);
    return item;
  });
  list.replaceChildren(...items);
  Object.assign(opener.querySelector(".badge"), { textContent: now.length, hidden: !now.length });
  opener.setAttribute("aria-label", now.length ? `Team ideas: ${now.length}` : "Team ideas");
}

function arrange() {
  const tapOnly = anyWords && !table.data.typing;
  form.elements.idea.readOnly = tapOnly;
  form.elements.idea.placeholder = tapOnly ? "Tap one out first, then save it here" : "Type an idea";
}

/** Where any words may be asked, they are kept as typed. Elsewhere a slip is caught now. */
async function checked(text) {
  if (!text) throw new Refusal("empty", "Put an idea in the box first.");
  if (ideas().length >= MOST) throw new Refusal("full", `You have ${MOST} ideas already. Rub one out first.`);
  if (anyWords) return text;
  const { readings, problem } = await call(table.api("readings"), { text });
  if (!readings.length) throw new Refusal("not_understood", problem);
  return text;
}

form.onsubmit = (event) => {
  event.preventDefault();
  act(form, async () => {
    const text = await checked(form.elements.idea.value.trim());
    const id = `${Date.now().toString(36)}-${randomId().slice(0, 8)}`;
    if (!ideas().some(([, other]) => other === text)) table.notebook.write(PREFIX, { [id]: text });
    if (draft.value.trim() === text) draft.form.reset();
    form.reset();
  });
};

// It goes into the ask form and no further, so that it is read back and checked like any other.
on("click", "[data-use]", ({ parentNode: item }) => {
  used = { id: item.dataset.idea, text: item.firstElementChild.textContent };
  dialog.close();
  draft.value = used.text;
  draft.dispatchEvent(new Event("input", { bubbles: true }));
  draft.form.querySelector(".primary").focus();
});
on("click", "[data-drop]", ({ parentNode: item }) => drop(item.dataset.idea));

table.addEventListener("moved", ({ detail: move }) => {
  if (move.type === form.dataset.asking && used?.text === draft.value) drop(used.id);
});

dialog.addEventListener("opening", () => {
  const fresh = draft.value && !ideas().some(([, text]) => text === draft.value);
  const { idea } = form.elements;
  if (!fresh || !(idea.readOnly || ["", offered].includes(idea.value))) return;
  offered = draft.value;
  idea.value = offered;
});
table.notebook.addEventListener("change", draw);
table.addEventListener("update", arrange);
draw();
arrange();
