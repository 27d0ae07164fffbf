// The projector follows the desk. A new scene needs other boards and scripts, so it loads a new page.

import "../dialogs.js";
import "./posts.js";
import { follow, swapRegions } from "../live.js";
import { here, reload } from "../site.js";

const scene = document.querySelector("meta[name=scene]").content;
let show = ({ regions }) => swapRegions(regions);

/** For a scene that does more with a snapshot than swap it in. */
export function showWith(handler) {
  show = handler;
}

export const expectNews = follow(`${here}/live`, (snapshot) =>
  snapshot.data.scene === scene ? show(snapshot) : reload(),
);
document.addEventListener("posted", expectNews);
