// Links marked `data-replace` leave no history, so Back never returns to the other side's secret.

import { on } from "./forms.js";

on("click", "a[data-replace]", (link, event) => {
  event.preventDefault();
  location.replace(link.href);
});
