import "../js/notes-sheet.js";
import "./where/house-notes.js";
import "./where/house-placer.js";

if (document.querySelector("main.match")) import("./where/answering.js");
