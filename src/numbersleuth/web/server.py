"""Listening on a port, and running the app there."""

import errno
import os
import socket
import sys
from contextlib import suppress

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from ..games.refusals import Illegal
from ..store.database import Database
from . import limits
from .app import create_app
from .site import Settings

OPEN_FILES = 10_240
STALLED_SECONDS = 30


def listen(port: int, lan: bool) -> socket.socket:
    """Raises a refusal that says what to do if the port can't be had."""
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as error:
        reason = (
            "is in use"
            if error.errno == errno.EADDRINUSE
            else f"can’t be used ({os.strerror(error.errno or 0)})"
        )
        other = port % 60000 + 1 if port >= 1024 else 8000
        raise Illegal("busy_port", f"Port {port} {reason}. Choose another, such as --port {other}.") from None
    # Connections inherit these.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing a connection waits for it to drain, which it never does if the client has stopped reading.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)
    return listener


def allow_many_connections() -> None:
    """A shell's usual 256 or 1,024 open files are too few for a school."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class _BoundedHeaders(HttpToolsProtocol):
    """Uvicorn's fast parser would gather headers without end."""

    _header_bytes: int | None = None  # None outside a request's headers

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._header_bytes is not None and not self.transport.is_closing():
            self._header_bytes += len(data)
            if self._header_bytes > limits.HEADER_BYTES:
                self.send_400_response("The request's headers are too long.")

    def on_message_begin(self) -> None:
        self._header_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        super().on_headers_complete()


def run(listener: socket.socket, database: Database, settings: Settings) -> None:
    """Serve until interrupted."""
    allow_many_connections()
    config = uvicorn.Config(
        create_app(database, settings),
        http=_BoundedHeaders,
        log_level="warning",
        access_log=False,  # addresses can hold private links
        server_header=False,
        ws_max_size=limits.FRAME_BYTES,
        ws_per_message_deflate=False,  # it costs memory and time for each socket
        timeout_keep_alive=75,  # longer than a proxy keeps its own, and than most turns
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
