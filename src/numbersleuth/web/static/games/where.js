import "../js/notes-sheet.js";
import "./where/claim-order.js";
import "./where/house-notes.js";
import "./where/house-placer.js";

// Puzzles and reviews draw houses too, but only a match has questions to ask and answer.
if (document.querySelector("main.match")) {
  import("./where/answering.js");
  import("./where/question-box.js");
  import("./where/question-builder.js");
}
