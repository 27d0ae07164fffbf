// Folded settings, from game_picker.html. They start as the page says, and show their values while folded.

import { fieldsOf, on } from "./forms.js";

/** Each list that has been changed from “As usual”, in words. */
export function changedIn(settings) {
  return [...settings.querySelectorAll("select:is([name^='options.'], [name=answers], [name=handicap])")]
    .filter((field) => field.value)
    .map((field) => `${field.parentNode.firstChild.textContent.trim()}: ${field.selectedOptions[0].text}`);
}

/** A form's custom rules, as an address has them. */
export const optionsText = (form) =>
  [...form.querySelectorAll("select[name^='options.']:enabled")]
    .filter((field) => field.value)
    .map((field) => `${field.name.split(".")[1]}=${JSON.parse(field.value)}`)
    .join();

/** An address or a program may have asked for a rule or a value that the lists don't offer. */
function choose(settings, name, value) {
  const fields = settings.querySelector("fieldset .fields");
  let field = fields.querySelector(`[name="options.${name}"]`);
  if (!field) {
    const label = fields.appendChild(fields.firstElementChild.cloneNode(true));
    label.firstChild.textContent = name;
    field = Object.assign(label.querySelector("select"), { name: `options.${name}`, length: 1 });
  }
  const json = JSON.stringify(value);
  if (![...field.options].some((each) => each.value === json)) field.add(new Option(value ?? "none", json));
  field.value = json;
}

/** Where one list chooses both the game and its preset, only that game's rules are shown and sent. */
function show(settings) {
  const { chosen } = settings.closest("form").elements;
  settings.hidden = Boolean(chosen) && JSON.parse(chosen.value).game !== settings.dataset.game;
  for (const field of settings.querySelectorAll("select")) field.disabled = settings.hidden;
  settings.querySelector("[data-chosen]").textContent = changedIn(settings).join(" · ");
}

/** A preset that has been changed no longer says what its rules are, and a link to other pages takes them along. */
function follow(form) {
  const options = optionsText(form);
  for (const option of form.querySelectorAll("select:is([name=preset], [name=chosen]) option")) {
    option.dataset.usual ??= option.text;
    const changed = `${option.dataset.title}, changed`;
    option.text = options && option.selected ? changed : option.dataset.usual;
  }
  for (const link of document.querySelectorAll("a[data-takes-rules]")) {
    const { game, preset } = fieldsOf(form);
    const query = new URLSearchParams({ game, preset, ...(options && { options }) });
    link.setAttribute("href", `${link.getAttribute("href").split("?")[0]}?${query}`);
  }
}

const all = [...document.querySelectorAll(".settings[data-options]")];

function showAll() {
  all.forEach(show);
  new Set(all.map((settings) => settings.closest("form"))).forEach(follow);
}

for (const settings of all) {
  for (const option of Object.entries(JSON.parse(settings.dataset.options))) choose(settings, ...option);
}
showAll();
on("change", "form", showAll);
addEventListener("pageshow", showAll);
