"""A real `numbersleuth serve` process on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

NO_WARM_UP = "import numbersleuth.server.app\nnumbersleuth.server.app.WARM_UP_DELAY = 3600"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(
        self, folder: Path, *options: str, warm: bool = True, prelude: str = "", python=sys.executable
    ):
        """`prelude` is Python for the process to run first, to shorten a long wait. Warming up costs CPU."""
        self.prelude = prelude if warm else f"{prelude}\n{NO_WARM_UP}"
        self.python = python
        self.folder = folder
        self.options = options
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        self.process = None

    def launch(self):
        """Start the process, and don't wait for it."""
        after_prelude = f"{self.prelude}\nimport sys, numbersleuth.cli\nsys.exit(numbersleuth.cli.main())"
        program = ["-c", after_prelude] if self.prelude else ["-m", "numbersleuth"]
        command = [self.python, *program, "serve", "--port", str(self.port), "--no-browser"]
        environment = os.environ | {"NUMBERSLEUTH_DATA": str(self.folder)}
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, *self.options], env=environment, stdout=log, stderr=log
            )

    def start(self):
        self.launch()
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                httpx.get(f"{self.url}/healthz", timeout=60, verify=False).raise_for_status()
                return self
            except httpx.TransportError:
                time.sleep(0.1)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def client(self, **options):
        return httpx.Client(base_url=self.url, timeout=120, verify=False, **options)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
