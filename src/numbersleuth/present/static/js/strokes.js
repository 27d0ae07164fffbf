// A stroke of the pencil across the notes. It takes in each mark that it passes, or, where the marks lie in
// rooms, the same number in each room that it passes.

const SLIP = 24; // a tap that slides less than this is still a tap
const STEP = 10; // a quick stroke reports few points

export function watchStrokes(sheet, finished) {
  let struck = false;
  sheet.addEventListener(
    "click",
    (event) => struck && event.detail && event.stopImmediatePropagation(),
    true,
  );
  // Left to the browser, a quick stroke is a fling, and the next tap only stops it.
  sheet.addEventListener(
    "touchmove",
    (event) => event.target.closest(".mark:enabled") && event.preventDefault(),
    { passive: false },
  );
  sheet.addEventListener("pointerdown", (down) => {
    struck = false;
    const first = down.target.closest(".mark:enabled");
    if (!first || !down.isPrimary) return;
    const passed = new Set([first]);
    const listening = new AbortController();
    const listen = (type, handler) => addEventListener(type, handler, { signal: listening.signal });
    let last = down;

    function markAt(x, y) {
      const there = document.elementFromPoint(x, y);
      if (!first.closest("[data-value]"))
        return first.closest("notes-sheet").contains(there) && there.closest(".mark");
      const slot = first.dataset.cell.split(":")[0];
      return there?.closest("[data-value]")?.querySelector(`[data-cell^="${slot}:"]`);
    }

    function end() {
      listening.abort();
      for (const mark of passed) mark.classList.remove("struck");
    }

    listen("pointermove", (move) => {
      const [dx, dy] = [move.clientX - last.clientX, move.clientY - last.clientY];
      if (last === down && Math.hypot(dx, dy) < SLIP) return;
      const steps = Math.ceil(Math.hypot(dx, dy) / STEP);
      for (let step = 1; step <= steps; step++) {
        const mark = markAt(last.clientX + (dx * step) / steps, last.clientY + (dy * step) / steps);
        if (mark && !mark.disabled) passed.add(mark);
      }
      last = move;
      if (passed.size > 1) for (const mark of passed) mark.classList.add("struck");
    });
    listen("pointercancel", end);
    listen("pointerup", () => {
      end();
      struck = passed.size > 1;
      if (struck) finished([...passed].flatMap((mark) => mark.dataset.cell.split(" ")));
    });
  });
}
