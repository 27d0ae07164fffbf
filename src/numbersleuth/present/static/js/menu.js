// The header's menu closes at a tap anywhere else, at Escape, and when it opens a dialog.

import { on } from "./forms.js";

const menu = document.querySelector(".menu");

export const closeMenu = () => menu.removeAttribute("open");

document.addEventListener("click", ({ target }) => {
  if (target.isConnected && !menu.contains(target)) closeMenu();
});
menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  closeMenu();
  menu.firstElementChild.focus();
});
on("click", ".menu [data-opens]", closeMenu);
