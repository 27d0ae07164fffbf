// A board of many buttons is one stop for the Tab key, and the arrows move about in it.

const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function middle(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

export function steerByArrows(holder, selector) {
  const usable = () =>
    [...holder.querySelectorAll(`${selector}:enabled`)].filter((each) => each.offsetParent);
  let current;

  function keepOneStop() {
    const buttons = usable();
    if (!buttons.includes(current)) current = buttons[0];
    for (const button of holder.querySelectorAll(selector))
      button.tabIndex = current && button !== current ? -1 : 0;
  }

  // Which buttons can be used changes with the screen, so look again before each Tab.
  addEventListener("keydown", ({ key }) => key === "Tab" && keepOneStop(), true);
  holder.addEventListener("focusin", ({ target }) => {
    if (target.matches(selector)) current = target;
  });
  holder.addEventListener("keydown", (event) => {
    if (!(event.key in WAYS) || !event.target.matches(selector)) return;
    event.preventDefault();
    event.stopPropagation();
    const [[x, y], [dx, dy]] = [middle(event.target), WAYS[event.key]];
    const ahead = usable().flatMap((button) => {
      const [across, down] = [middle(button)[0] - x, middle(button)[1] - y];
      const along = across * dx + down * dy;
      return along > 4 ? [{ button, cost: along + 4 * Math.abs(across * dy + down * dx) }] : [];
    });
    ahead.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
  });
}
