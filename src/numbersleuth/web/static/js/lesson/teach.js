import { call } from "../api.js";
import { act, fieldsOf, on } from "../forms.js";
import { forgetDesk, keepDesk, keptDesks } from "./kept.js";

const kept = document.querySelector("[data-kept]");

function listDesks() {
  const items = keptDesks().map(({ path, code, when }) => {
    const item = kept.querySelector("template").content.cloneNode(true);
    const day = new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    Object.assign(item.querySelector("a"), { href: path, textContent: `${code}, ${day}` });
    item.querySelector("button").dataset.forget = path;
    return item;
  });
  kept.querySelector("ul").replaceChildren(...items);
  kept.hidden = !items.length;
}

on("submit", "main form", (form, event) => {
  event.preventDefault();
  act(form, async () => {
    const { code, key } = await call("/api/lessons", fieldsOf(form));
    keepDesk({ path: `/desk/${key}`, code, when: Date.now() });
    location.assign(`/desk/${key}`);
  });
});

on("click", "[data-forget]", (button) => {
  forgetDesk(button.dataset.forget);
  listDesks();
});

addEventListener("pageshow", listDesks);
