import { visitInstead } from "../site.js";
import { dayOf } from "./dates.js";

const { game } = document.querySelector("main").dataset;
addEventListener("pageshow", () => visitInstead(`/daily/${game}/${dayOf(new Date())}`));
