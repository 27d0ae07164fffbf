import "../settings.js";
import { call } from "../api.js";
import { act, confirmed, fieldsOf, on } from "../forms.js";
import { linkTo } from "../links.js";
import { visit } from "../site.js";
import { forgetDesk, keepDesk, keptDesks } from "./kept.js";

const kept = document.querySelector("[data-kept]");

const dayOf = (when) => new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function listDesks() {
  const items = keptDesks().map(({ path, code, when }) => {
    const item = kept.querySelector("template").content.cloneNode(true);
    Object.assign(item.querySelector("a"), { href: linkTo(path), textContent: `${code}, ${dayOf(when)}` });
    item.querySelector("button").dataset.forget = path;
    return item;
  });
  kept.querySelector("ul").replaceChildren(...items);
  kept.hidden = !items.length;
}

function openDesk({ code, key }) {
  keepDesk({ path: `/desk/${key}`, code, when: Date.now() });
  visit(`/desk/${key}`);
}

on("submit", "main form", (form, event) => {
  event.preventDefault();
  act(form, async () => openDesk(await call("/api/lessons", fieldsOf(form))));
});

on("click", "[data-ready]", (button) =>
  act(button, async () => openDesk(await call("/api/lessons/ready", { ready: button.dataset.ready }))),
);

on("click", "[data-renews]", (button) => {
  const renew = async () => openDesk(await call(`/api/lessons/${button.dataset.renews}/key`, {}));
  if (confirmed(button)) act(button, renew);
});

on("click", "[data-forget]", (button) => {
  if (!confirmed(button)) return;
  forgetDesk(button.dataset.forget);
  listDesks();
});

for (const day of document.querySelectorAll("[data-when]")) day.textContent = dayOf(1000 * day.dataset.when);
addEventListener("pageshow", listDesks);
