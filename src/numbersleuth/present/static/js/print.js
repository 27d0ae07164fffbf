// The page of sheets. A PDF is fetched, and not linked to, so that waiting and refusals show in place.

import { Refusal } from "./api.js";
import { act, fieldsOf, on } from "./forms.js";
import { optionsText } from "./settings.js";
import { send, visitInstead } from "./site.js";
import { keep, recall } from "./storage.js";

const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/i;
const forAll = document.querySelector(".for-all");

const usualPaper = USES_LETTER.test(navigator.language) ? "letter" : "a4";
const remembered = recall("printing", { paper: usualPaper, heading: "" });
forAll.elements.paper.value = JSON.stringify(remembered.paper);
if (forAll.elements.heading) {
  forAll.elements.heading.value = remembered.heading;
  forAll.querySelector("details").open = Boolean(remembered.heading);
}

const query = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value));

function shared() {
  const { paper, heading } = fieldsOf(forAll);
  return { paper, heading };
}

forAll.oninput = () => keep("printing", shared());
forAll.onsubmit = (event) => event.preventDefault();
forAll.elements.preset.onchange = () => {
  const { game, preset } = fieldsOf(forAll);
  visitInstead(`/print?${query({ game, preset, options: optionsText(forAll) })}`);
};

async function fetchSheet(form) {
  // A sheet that doesn’t suit the chosen size is printed for a size of its own.
  const options = "suited" in form.dataset && optionsText(forAll);
  try {
    const response = await send(`${form.dataset.pdf}?${query({ ...fieldsOf(form), ...shared(), options })}`);
    if (response.ok)
      return [response.headers.get("Content-Disposition").split('"')[1], await response.blob()];
    const { error, message } = await response.json();
    throw new Refusal(error, message);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("offline", "Can’t reach Number Sleuth just now. Check the Wi-Fi, then try again.");
  }
}

async function download(form) {
  const status = form.querySelector("[role=status]");
  status.textContent = "Making your PDF…";
  try {
    const [name, file] = await fetchSheet(form);
    // The link stays, for a browser that won't start a download by itself.
    const link = Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(file),
      download: name,
      text: "Save it again",
    });
    status.replaceChildren("It’s ready. ", link);
    link.click();
  } catch (refusal) {
    status.textContent = "";
    throw refusal;
  }
}

on("submit", ".sheet", (form, event) => {
  event.preventDefault();
  act(form, () => download(form));
});

// A browser can't point at a wrong field while it is folded away.
document.addEventListener(
  "invalid",
  ({ target }) => target.closest("details")?.setAttribute("open", ""),
  true,
);
