// Safari doesn't shrink a page for its keyboard: it slides the page up, and the status line goes off the top.

const KEYBOARD = 120; // browsers' own bars take less than this

function fit() {
  const { height, offsetTop, scale } = parent.visualViewport; // the pocket edition's pages are in a frame
  const raised = Math.abs(scale - 1) < 0.05 && document.documentElement.clientHeight - height > KEYBOARD;
  document.body.classList.toggle("keyboard-up", raised);
  document.body.style.setProperty("--seen-height", `${height}px`);
  document.body.style.setProperty("--seen-top", `${offsetTop}px`);
}

for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, fit);
