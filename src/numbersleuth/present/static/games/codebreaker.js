import "../js/digit-pad.js";
import "../js/notes-sheet.js";
