// Puzzles and reviews draw houses too, but only a match has a form to ask with.

import "./claim-order.js";
import "./question-box.js";
import "./question-builder.js";
