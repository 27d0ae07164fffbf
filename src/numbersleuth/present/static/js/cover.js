// Links marked `data-replace` leave no history, so Back never returns to the other side's secret.

import { on } from "./forms.js";
import { pathOf } from "./links.js";
import { visitInstead } from "./site.js";

on("click", "a[data-replace]", (link, event) => {
  event.preventDefault();
  visitInstead(pathOf(link));
});
