import "./where/house-board.js";
import "./where/house-placer.js";

if (document.querySelector("main.match.pictured")) import("./where/guide.js");
if (document.querySelector("main.match")) import("./where/insisting.js");
