"""A server on Windows and macOS, with each one's ways simulated."""

import errno
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from itertools import product
from pathlib import Path

import httpx
import pytest

from numbersleuth.games.core.refusals import Illegal
from numbersleuth.server.app import FOLDERS
from numbersleuth.server.listening import listen
from tests.support import api
from tests.support.aborted_accepts import HANGS_UP
from tests.support.server import Server, free_port
from tests.support.waiting import eventually

BAD_REGISTRY = """
import mimetypes
for ending in (".css", ".js", ".otf", ".svg", ".ttf"):
    mimetypes.add_type("text/plain", ending)
"""


def test_files_have_their_true_types_whatever_the_system_says(tmp_path):
    one_of_each = {
        file.suffix: f"{path}/{file.relative_to(folder)}"
        for path, folder in FOLDERS.items()
        for file in Path(folder).rglob("*.*")
    }
    with Server(tmp_path, warm=False, prelude=BAD_REGISTRY) as server, server.client() as http:
        served = {ending: http.head(path).headers["content-type"] for ending, path in one_of_each.items()}
    assert {ending: kind.split(";")[0] for ending, kind in served.items()} == {
        ".css": "text/css",
        ".js": "text/javascript",
        ".otf": "font/otf",
        ".svg": "image/svg+xml",
        ".ttf": "font/ttf",
        ".txt": "text/plain",
    }


def answers(server):
    with suppress(httpx.TransportError), server.client() as http:
        return http.get("/healthz").is_success


def test_it_listens_again_after_a_device_hangs_up_while_connecting(tmp_path):
    prelude = "from tests.support import aborted_accepts\naborted_accepts.install()"
    with Server(tmp_path, warm=False, prelude=prelude) as server, server.client() as http:
        fox, owl = api.codebreaker_pair(http)
        for count in (1, 2):
            socket.create_connection(("127.0.0.1", server.port), source_address=(HANGS_UP, 0)).close()
            eventually(lambda count=count: server.log.read_text().count("Accept failed") == count)
            eventually(lambda: answers(server))
        fox.play("guess", code="456")
        assert [row["guess"] for row in owl.view()["history"]] == ["456"]
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0


@pytest.fixture
def lenient_system(monkeypatch):
    """Windows and macOS refuse a port only for the very same address."""
    bound = {}

    class Socket(socket.socket):
        def bind(self, address):
            if address in bound and bound[address].fileno() != -1:
                raise OSError(errno.EADDRINUSE, "Address already in use")
            bound[address] = self
            self.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
            super().bind(("127.0.0.1", address[1]))

    monkeypatch.setattr(socket, "socket", Socket)


@pytest.mark.parametrize(("first", "second"), list(product([False, True], repeat=2)))
def test_a_second_server_is_refused_with_or_without_lan(lenient_system, first, second):
    port = free_port()
    with listen(port, lan=first), pytest.raises(Illegal, match=f"Port {port} is in use"):
        listen(port, lan=second).close()
    listen(port, lan=second).close()


def test_a_restart_need_not_wait_for_the_last_connections_to_time_out():
    port = free_port()
    with listen(port, lan=False) as listener, socket.create_connection(("127.0.0.1", port)):
        listener.accept()[0].close()
    with socket.socket() as plain, pytest.raises(OSError, match="in use"):
        plain.bind(("127.0.0.1", port))
    listen(port, lan=False).close()


def test_without_typst_it_plays_and_says_why_it_cannot_print(tmp_path):
    prelude = "import sys\nsys.modules['typst'] = None"
    with Server(tmp_path, warm=False, prelude=prelude) as server, server.client() as http:
        fox, _ = api.codebreaker_pair(http)
        fox.play("guess", code="456")
        page = http.get("/print").raise_for_status().text
        assert "doesn’t have a program called Typst" in page
        assert "Download" not in page
        for path in ("/print/where/stand.pdf", "/print/where/stand.png"):
            refused = http.get(path)
            assert (refused.status_code, refused.json()["error"]) == (409, "no_typst")
    assert "Traceback" not in server.log.read_text()


def test_without_typst_the_command_lists_sheets_and_says_why_it_cannot_print(tmp_path):
    program = "import sys; sys.modules['typst'] = None; from numbersleuth.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", program, "print", "where"]
    assert "stand" in subprocess.check_output([*command, "--list"], text=True)
    done = subprocess.run([*command, "--output", tmp_path / "sheet.pdf"], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "doesn’t have a program called Typst" in done.stderr
    assert list(tmp_path.iterdir()) == []
