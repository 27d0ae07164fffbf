// Turns forms and buttons with `data-move` into moves. A button's own `data-move` adds to its form's.

import "./dialogs.js";
import { call, Refusal } from "./api.js";
import { act, confirmed, fieldsOf, on } from "./forms.js";
import { visit } from "./site.js";
import { symbolsOf } from "./symbols.js";
import { table } from "./table.js";

let warnedOf;

/** Send an asking move, unless there is a reason to think twice that hasn't been given yet. */
export async function ask(move) {
  if (table.data.duty !== "ask")
    throw new Refusal("not_your_turn", "It isn’t your turn to ask yet. Keep it ready!");
  if (warnedOf !== JSON.stringify(move)) {
    for (const warning of table.warnings) {
      const words = await warning(move);
      if (!words) continue;
      warnedOf = JSON.stringify(move);
      throw new Refusal("think_twice", `${words} Send it again if you are sure.`);
    }
  }
  warnedOf = undefined;
  await table.move(move);
}

// Where one question can be typed in many ways, the server says what the words come to.
table.warnings.push(async (move) => {
  const { repeat: field, reads } = document.querySelector("[data-repeat]")?.dataset ?? {};
  let words = move[field];
  if (!words || !table.data.asked.length) return;
  if (reads !== undefined)
    words = (await call(table.api("readings"), { text: words })).readings[0]?.text ?? "";
  const repeat = table.data.asked.find((asked) => symbolsOf(asked) === symbolsOf(words));
  return repeat && `You have already tried “${repeat}”.`;
});

on("submit", "form[data-move]", (form, event) => {
  event.preventDefault();
  const extra = JSON.parse(event.submitter?.dataset.move ?? "{}");
  const move = { ...JSON.parse(form.dataset.move), ...fieldsOf(form), ...extra };
  act(form, async () => {
    try {
      await ("asks" in form.dataset ? ask(move) : table.move(move));
    } catch (refusal) {
      form.dispatchEvent(new CustomEvent("refused", { detail: { refusal, move }, bubbles: true }));
      throw refusal;
    }
    form.reset();
    form.closest("dialog, details.correction")?.dispatchEvent(new Event("done", { bubbles: true }));
  });
});

on("done", "dialog", (dialog) => dialog.close());
on("done", "details", (fold) => fold.removeAttribute("open"));

on("click", "button[type=button][data-move]", (button) => {
  if (confirmed(button)) act(button, () => table.move(JSON.parse(button.dataset.move), button.dataset.seat));
});

on("submit", "form[data-adds-player]", (form, event) => {
  event.preventDefault();
  act(form, async () => {
    await call(table.api("players"), fieldsOf(form));
    form.reset();
    table.dispatchEvent(new CustomEvent("moved", { detail: { type: "join" } }));
  });
});

on("click", "[data-rematch]", (button) =>
  act(button, async () => {
    const { code } = await call(table.api("rematch"), {}, { retries: 2 });
    visit(`/m/${code}`);
  }),
);
