"""What the browsers that are driven by WebDriver share. Clicks and keys are the driver's, not a script's."""

import json
import time
from abc import ABC, abstractmethod

PATIENCE = 90
# A page takes two quick taps on one spot for a double tap.
BETWEEN_TAPS = 0.5

MIDDLE_IF_IN_REACH = """(control => {
    if (!control || control.ownerDocument.querySelector(".unready")) return null;
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2].map(Math.round);
    return control.contains(control.ownerDocument.elementFromPoint(...middle)) ? middle.join() : null;
})"""


class Driven(ABC):
    page = "document"  # a script for it. The pocket edition's is in a frame.

    @abstractmethod
    def goto(self, url): ...

    @abstractmethod
    def value_of(self, script):
        """None while there is no page to run it."""

    @abstractmethod
    def perform(self, source):
        """Carry out one input source's WebDriver actions."""

    def until(self, script):
        """The script's value, once it has one."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if value := self.value_of(script):
                return value
            time.sleep(0.1)
        raise TimeoutError(script)

    def text(self, selector):
        return self.until(f"{self.page}.querySelector({json.dumps(selector)})?.textContent.trim()")

    def click(self, *selectors):
        """Click each in turn, as keys of one pad are."""
        time.sleep(BETWEEN_TAPS)
        for selector in selectors:
            x, y = self.until(
                f"{MIDDLE_IF_IN_REACH}({self.page}.querySelector({json.dumps(selector)}))"
            ).split(",")
            press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            actions = [{"type": "pointerMove", "x": int(x), "y": int(y)}, *press]
            self.perform({"type": "pointer", "id": "mouse", "actions": actions})

    def type(self, text):
        actions = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.perform({"type": "key", "id": "keyboard", "actions": actions})
