"""The system's Firefox, driven over WebDriver BiDi, which it speaks with no driver in between."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.support.driven import PATIENCE, Driven
from tests.support.server import free_port

# Firefox would otherwise call home. With these it reaches loopback and nothing else.
PREFERENCES = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False}


class Firefox(Driven):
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

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def value_of(self, script):
        target = {"context": self._tab}
        reply = self._call("script.evaluate", expression=script, target=target, awaitPromise=False)
        return reply.get("result", {}).get("value")

    def perform(self, source):
        self._call("input.performActions", context=self._tab, actions=[source])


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
