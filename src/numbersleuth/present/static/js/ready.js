// Modules run in order, and this is the last. Until it has run, a tap on a button would be lost.

import "./taps.js";
import "./typed.js";

document.body.classList.remove("unready");
