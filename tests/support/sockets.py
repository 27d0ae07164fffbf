"""WebSocket clients of a test's server."""

import json

from websockets.sync.client import connect


def open_socket(server, path, headers=None, **options):
    address = server.url.replace("http", "ws") + path
    return connect(address, additional_headers=headers, proxy=None, open_timeout=120, **options)


def pushed(socket, wanted=lambda _: True):
    """The next push that is wanted."""
    while not wanted(push := json.loads(socket.recv(timeout=120))):
        pass
    return push
