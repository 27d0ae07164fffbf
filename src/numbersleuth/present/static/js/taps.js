// The second half of a double tap does nothing, since it lands on whatever the first half led to.
// It is known by its time and place: on iOS a click's `detail` is always 1.

import { onLeaving } from "./site.js";

const DOUBLE_TAP = 450;
const SLIP = 10;
const CONTROLS = "button, a, summary";
// Each tap on one of these means something, however quickly it comes.
const REPEATING =
  ".key:not([data-move]), [data-cell], [data-letter], house-placer :is(.tray button, .room), [data-undo], [data-shuffle], [data-by]";

// It covers the spot, so that a second tap can't focus a field or open a list there either.
const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
let guarded = { until: 0 };

function guard(spot) {
  guarded = spot;
  const { left, top, width, height } = spot;
  for (const [side, size] of Object.entries({ left, top, width, height })) shield.style[side] = `${size}px`;
  if (!shield.isConnected) holdShield();
}

/** For something that has just appeared where a finger may be about to land. */
export function shieldBriefly(part) {
  const { left, top, width, height } = part.getBoundingClientRect();
  guard({ left, top, width, height, until: Date.now() + DOUBLE_TAP });
}

function holdShield() {
  if (Date.now() >= guarded.until) return shield.remove();
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (shield.parentNode !== front) front.append(shield);
  setTimeout(holdShield, 15);
}

/** When the finger touched. A slow tablet hears of a tap late, while it draws what the last one led to. */
const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

function isSecond(event) {
  const { clientX: x, clientY: y } = event;
  const { left, top, width, height, until } = guarded;
  return timeOf(event) < until && x >= left && x <= left + width && y >= top && y <= top + height;
}

addEventListener(
  "click",
  (event) => {
    if (!event.detail) return; // from a keyboard, or a label
    const until = timeOf(event) + DOUBLE_TAP;
    if (isSecond(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return guard({ ...guarded, until });
    }
    const control = event.target.closest(CONTROLS);
    if (!control || control.matches(REPEATING)) return;
    const { left, top, width, height } = control.getBoundingClientRect();
    guard({ left: left - SLIP, top: top - SLIP, width: width + 2 * SLIP, height: height + 2 * SLIP, until });
  },
  true,
);
addEventListener("mousedown", (event) => isSecond(event) && event.preventDefault(), true);
// A key that is held down is no second decision either.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);

// The first tap may lead to another page, quickly enough for the second to land there.
try {
  guard(JSON.parse(sessionStorage.getItem("tap")) ?? guarded);
  onLeaving(() => sessionStorage.setItem("tap", JSON.stringify(guarded)));
} catch {
  // Where storage is refused, each page guards only itself.
}
