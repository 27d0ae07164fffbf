// Puzzles and reviews draw houses too, but only a match has a form to ask with.

import "./question-box.js";
import "./question-taps.js";
