"""Clients that stop reading or stop sending are dropped, and hold up nobody."""

import socket

import psutil
import pytest

from tests.support import api
from tests.support.server import Server
from tests.support.sockets import open_socket, pushed
from tests.support.waiting import eventually

IMPATIENT = """
from numbersleuth.server import listening
from numbersleuth.server.guards import limits
from numbersleuth.server.live import sockets
limits.BODY_SECONDS = sockets.SEND_SECONDS = 2
listening.STALLED_SECONDS = 3
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), warm=False, prelude=IMPATIENT) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def test_a_client_that_stops_reading(server, http):
    fox, owl = api.codebreaker_pair(http, answers="automatic")
    with socket.socket() as deaf, open_socket(server, f"/api/matches/{owl.code}/live", owl.headers) as owls:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /m/{fox.code}/live HTTP/1.1\r\nHost: localhost\r\nCookie: sleuth={fox.token}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert deaf.recv(12) == b"HTTP/1.1 101"

        def connected():
            connections = psutil.Process(server.process.pid).net_connections()
            return deaf.getsockname() in [connection.raddr for connection in connections]

        assert connected()
        for turn, seat in enumerate((fox, owl) * 30):
            # Fox's page is told of these, which soon fills the buffers.
            fox.post("notes", {"cells": {f"idea:{n}": f"{turn:0300}" for n in range(300)}}).raise_for_status()
            seq = seat.play("guess", code="999")["seq"]
            pushed(owls, lambda view, seq=seq: view["seq"] == seq)
        eventually(lambda: not connected(), seconds=18)  # sooner than a missed ping could do it


def test_a_body_that_never_arrives(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as slow:
        slow.sendall(b"POST /api/matches HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50\r\n\r\n{")
        assert slow.recv(12) == b"HTTP/1.1 408"
