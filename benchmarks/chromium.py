"""Chromium as a player has it. Playwright would hold up each worker, and keep copies of downloads."""

import json
import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from itertools import count

import httpx
import psutil
from websockets.sync.client import connect

from tests.support.browser import PHONE, chromium_path
from tests.support.server import free_port

QUIET = "gpu quic background-networking component-update sync"
RUNNING_SECONDS = 0.0025  # in each spell of a slowed browser


class Tab:
    def __init__(self, socket):
        self._socket = socket
        self._ids = count(1)

    def send(self, method, **parameters):
        sent = next(self._ids)
        self._socket.send(json.dumps({"id": sent, "method": method, "params": parameters}))
        while (reply := json.loads(self._socket.recv(600))).get("id") != sent:
            pass
        assert "error" not in reply, reply
        assert "exceptionDetails" not in reply["result"], reply
        return reply["result"]

    def value_of(self, script):
        reply = self.send("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        return reply["result"].get("value")


@contextmanager
def started(profile):
    """The one tab of a new browser, as on a phone, which keeps its storage in that folder."""
    port = free_port()
    options = [
        "--headless",
        "--no-first-run",
        "--no-proxy-server",
        *(f"--disable-{each}" for each in QUIET.split()),
    ]
    options += [
        f"--user-data-dir={profile}",
        f"--remote-debugging-port={port}",
        *["--no-sandbox"] * (os.geteuid() == 0),
    ]
    with subprocess.Popen(
        [chromium_path(whole=True), *options, "about:blank"], stderr=subprocess.DEVNULL
    ) as process:
        try:
            time.sleep(3)  # for the browser's own start
            targets = httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json()
            (address,) = (each["webSocketDebuggerUrl"] for each in targets if each["type"] == "page")
            with connect(address, max_size=None, proxy=None, ping_interval=None) as socket:
                tab = Tab(socket)
                size = {"width": PHONE[0], "height": PHONE[1], "deviceScaleFactor": 1}
                tab.send("Emulation.setDeviceMetricsOverride", **size, mobile=True)
                yield tab
        finally:
            helpers = browser_processes()
            process.terminate()
            psutil.wait_procs(helpers, 10)


def browser_processes(kind=""):
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "chrom" in process.name() and kind in " ".join(process.cmdline()):
                found.append(process)
    return found


@contextmanager
def in_background(step):
    done = threading.Event()

    def repeat():
        while not done.is_set():
            step()

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def slowed():
    """Stops the browser three quarters of the time. Its own throttle would leave workers at full speed."""
    processes = browser_processes()

    def spell():
        for sent, seconds in (signal.SIGSTOP, 3 * RUNNING_SECONDS), (signal.SIGCONT, RUNNING_SECONDS):
            for process in processes:
                with suppress(psutil.Error):
                    process.send_signal(sent)
            time.sleep(seconds)

    return in_background(spell)
