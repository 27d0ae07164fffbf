// Starts a stage from a button's `data-stage`, which is "game/stage".

import { call } from "../api.js";
import { act, on } from "../forms.js";
import { currentPlayer, earn } from "../players/records.js";
import { visit, visitInstead } from "../site.js";

on("click", "button[data-stage]", (button) =>
  act(document.body, async () => {
    button.setAttribute("aria-busy", true);
    try {
      const { code } = await call(`/learn/${button.dataset.stage}`, { name: currentPlayer().name });
      earn("met", button.dataset.stage.split("/")[0], true);
      // From any stage, Back leads to where the first was started.
      (button.closest(".in-match") ? visitInstead : visit)(`/m/${code}`);
    } finally {
      button.removeAttribute("aria-busy");
    }
  }),
);
