// What the shell says for itself: that it is busy, or that something is wrong.

const { body } = document;
const bar = document.querySelector(".notice");

const WORDS = {
  blocked:
    "This browser won’t save games here. You can play, but they will be lost if you close or reload this page.",
  full: "This device is full, so games aren’t being saved. You can play on. Free some space before you close this page.",
  "no signal":
    "Number Sleuth hasn’t finished downloading. Check the Wi-Fi, and keep this page open. It will carry on by itself.",
  "wrong file": "This page has to be on a website. To play from a folder, open number-sleuth.html instead.",
  "too old": document.getElementById("too-old").textContent,
  stopped:
    "Number Sleuth has stopped. This device may be short of memory. Close other tabs, then reload this page.",
};
const troubles = new Map();
const counts = new Map();

/** Say what the trouble with some part is, once. Null says that it is over. */
export function notice(part, trouble) {
  if ((troubles.get(part) ?? null) === trouble) return;
  troubles.set(part, trouble);
  bar.firstChild.textContent = [...troubles.values()].flatMap((each) => WORDS[each] ?? []).join(" ");
  bar.hidden = !bar.firstChild.textContent;
}

bar.lastChild.onclick = () => {
  bar.hidden = true;
};

/** How much of what is being downloaded has arrived. At 1, the wait goes on with no known end. */
export function showProgress(share) {
  for (const progress of document.querySelectorAll("progress")) {
    if (share < 1) progress.value = share;
    else progress.removeAttribute("value");
  }
}

function count(state, change) {
  counts.set(state, (counts.get(state) ?? 0) + change);
  if (state === "busy") body.setAttribute("aria-busy", counts.get(state) > 0);
  else body.classList.toggle(state, counts.get(state) > 0);
}

/** The shell is "starting", "busy", "waiting" or "thinking" until the work is done. shell.css shows which. */
export async function during(state, work) {
  count(state, 1);
  try {
    return await work;
  } finally {
    count(state, -1);
  }
}
