// The header's menu closes at a tap anywhere else, at Escape, and when it opens a dialog.

import { on } from "./forms.js";

const menu = document.querySelector(".menu");

export const closeMenu = () => menu.removeAttribute("open");

document.addEventListener("click", ({ target }) => {
  if (target.isConnected && !menu.contains(target)) closeMenu();
});
// The menu half covers the board, and the tap that puts it away is not meant as a mark.
menu.addEventListener("toggle", () => {
  for (const sheet of document.querySelectorAll("notes-sheet")) sheet.inert = menu.open;
});
menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  closeMenu();
  menu.firstElementChild.focus();
});
on("click", ".menu [data-opens]", closeMenu);
