// The study board's dialogs: pasting clues, changing the rules, and sharing.

import "../dialogs.js";
import "../settings.js";
import { pocketAddress } from "../copy-link.js";
import { act, fieldsOf, on } from "../forms.js";
import { visit } from "../site.js";
import { keep, recall } from "../storage.js";
import { table } from "../table.js";
import { change, consult, pathTo, position } from "./position.js";

const { root } = table;
const paste = document.getElementById("paste");
const pasted = paste.querySelector("textarea");
const DRAFT = `draft /study/${root.dataset.game} paste`;

// It outlasts the page, since clues that don't fit may need other rules.
function setPasted(text) {
  pasted.value = text;
  keep(DRAFT, text || null);
}

pasted.value = recall(DRAFT, "");
pasted.oninput = () => keep(DRAFT, pasted.value || null);

on("submit", "#paste form", (_, event) => {
  event.preventDefault();
  act(root, async () => {
    const text = pasted.value;
    await change({ type: "paste", text });
    if (pasted.value === text) setPasted("");
    paste.close();
  });
});

// A question's field has room for one question and no answer, so whole clues go where they can be read.
on("paste", ".asking input", (_, event) => {
  const text = event.clipboardData.getData("text").trim();
  if (!/\n|=\s*\S/.test(text)) return;
  event.preventDefault();
  setPasted([pasted.value, text].filter(Boolean).join("\n"));
  paste.showModal();
});

on("submit", "#rules form", (form, event) => {
  event.preventDefault();
  const keeping = event.submitter?.value !== "fresh";
  act(root, async () => {
    const { preset, options = {} } = fieldsOf(form);
    const reply = await consult("rules", { preset, options, keeping });
    if (reply) visit(reply.path);
  });
});

const site = root.dataset.site || pocketAddress();

document.getElementById("share").addEventListener("opening", ({ target }) => {
  for (const link of target.querySelectorAll("copy-link")) {
    link.querySelector("input").value = site + (link.parentNode.dataset.path ?? pathTo(position.at));
    link.querySelector("[role=status]").textContent = "";
  }
});
