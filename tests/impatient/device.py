"""One browser in one pair of hands. In the pocket edition, it is one tab."""

import time
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

from playwright.sync_api import Error

from tests.impatient import screens
from tests.support.browser import PHONE

PATIENCE = 45  # seconds before a wait counts as being stuck
THINKING_TWICE = 0.5


class Stuck(Exception):
    """Play can't go on."""


class Device:
    def __init__(self, devices, name, size, beside=None):
        """With `beside`, this is another tab of that device's browser."""
        self.name = name
        self.sight = None
        self._devices = devices
        self._size = {"width": size[0], "height": size[1]}
        if beside:
            self._open_tab(beside.page)
        else:
            self.page = devices.new(size, secure=False)
            self.page.context.add_init_script(path=Path(__file__).with_name("probe.js"))
        self.context = self.page.context
        self._has_touch = beside._has_touch if beside else size == PHONE

    def _open_tab(self, beside):
        self.page = self._devices.new_tab(beside)
        self.page.set_viewport_size(self._size)

    @property
    def away(self):
        return self.page.is_closed()

    @property
    def address(self):
        """The path and the query. The pocket edition has them in the fragment."""
        url = urlsplit(self.page.url)
        return url.fragment if url.fragment.startswith("/") else url._replace(scheme="", netloc="").geturl()

    @property
    def path(self):
        return urlsplit(self.address).path

    @property
    def token(self):
        """A desk or a projector acts by the key in its page, and any other device by its cookie."""
        return (self.sight and self.sight.key) or next((c["value"] for c in self.context.cookies()), None)

    def look(self):
        """What the page shows, once it has loaded and has had its replies."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(Error):  # the page may be replaced in mid-look
                if seen := self.page.evaluate("known => impatient.look(known)", screens.KNOWN):
                    self.sight = SimpleNamespace(**seen)
                    return self.sight
            self.wait(0.03)
        raise Stuck(f"{self.name}’s page never came to rest")

    def wait(self, seconds):
        self.page.wait_for_timeout(1000 * seconds)

    def go(self, path):
        if self.away:
            self._open_tab(self.page)
        self._travel(lambda: self.page.goto(path, wait_until="commit"))

    def reload(self):
        self._travel(lambda: self.page.reload(wait_until="commit"))

    def back(self):
        self._travel(lambda: self.page.go_back(wait_until="commit"))

    def _travel(self, start):
        try:
            start()
        except Error as error:
            if "interrupted" not in error.message and "ERR_ABORTED" not in error.message:
                raise  # it was not the page itself going somewhere else
        self.look()

    @property
    def tab(self):
        return getattr(self.page, "tab", self.page)

    # Impatient hands, which take a control from the last look

    def _aim(self, control):
        with suppress(Error):
            return self.page.evaluate("index => impatient.aim(index)", control["index"])

    def tap(self, control, clicks=(1,)):
        """`clicks` is each click's `detail`: a double tap is (1, 2) on a computer, and (1, 1) on iOS."""
        if not (point := self._aim(control)):
            return
        if clicks == (1,) and self._has_touch:
            self.page.touchscreen.tap(*point)
        else:
            self.page.mouse.move(*point)
            for count in clicks:
                self.wait(0.08 * (len(clicks) - 1))
                self.page.mouse.down(click_count=count)
                self.page.mouse.up(click_count=count)

    def choose(self, control, option):
        with suppress(Error):
            chooser = self.page.evaluate_handle("index => impatient.control(index)", control["index"])
            chooser.as_element().select_option(index=option, timeout=2000)

    # Careful hands, which know what they are after

    def press(self, selector, needed=True):
        """Tap the first such control that is on show. Says whether there was one."""
        control = self.page.locator(f"{selector} >> visible=true").first
        if not needed and not control.count():
            return False
        control.click()
        self.look()
        return True

    def confirm(self, selector):
        """For a button that asks first."""
        self.press(selector)
        self.wait(THINKING_TWICE)
        self.press(f"{selector}{screens.ROLES['armed']}", needed=False)
