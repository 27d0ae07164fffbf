"""The system's Firefox, driven over WebDriver BiDi, which it speaks with no driver in between."""

import base64
import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.support.server import free_port

PATIENCE = 90
# Firefox would otherwise call home. With these it reaches loopback and nothing else.
PREFERENCES = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False}


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = count(1)
        self.errors = []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **parameters):
        sent = next(self._ids)
        self._socket.send(json.dumps({"id": sent, "method": method, "params": parameters}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != sent:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def _act(self, kind, actions):
        self._call(
            "input.performActions",
            context=self._tab,
            actions=[{"type": kind, "id": kind, "actions": actions}],
        )

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def until(self, script):
        """The script's value, once it has one."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            reply = self._call(
                "script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=False
            )
            if value := reply.get("result", {}).get("value"):
                return value
            time.sleep(0.1)
        raise TimeoutError(script)

    def text(self, selector):
        return self.until(f"document.querySelector({json.dumps(selector)})?.textContent.trim()")

    def click(self, selector):
        middle = (
            "(({x, y, width, height}) => width && [x + width / 2, y + height / 2].map(Math.round).join())"
        )
        x, y = self.until(
            f"{middle}(document.querySelector({json.dumps(selector)}).getBoundingClientRect())"
        ).split(",")
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": int(x), "y": int(y)}, *press])

    def type(self, text):
        self._act("key", [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")])

    def screenshot(self):
        return base64.b64decode(self._call("browsingContext.captureScreenshot", context=self._tab)["data"])


@contextmanager
def firefox(profile):
    path = os.environ.get("NUMBERSLEUTH_FIREFOX") or shutil.which("firefox") or shutil.which("firefox-esr")
    if path is None:
        raise RuntimeError("Install Firefox, or set NUMBERSLEUTH_FIREFOX to its path.")
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [
        path,
        "--headless",
        "--no-remote",
        "--profile",
        profile,
        f"--remote-debugging-port={(port := free_port())}",
    ]
    environment = os.environ | {"HOME": str(profile)}
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True, env=environment
    ) as process:
        try:
            assert any("WebDriver BiDi listening" in line for line in process.stderr), "Firefox did not start"
            with connect(
                f"ws://127.0.0.1:{port}/session", max_size=None, open_timeout=PATIENCE, proxy=None
            ) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
