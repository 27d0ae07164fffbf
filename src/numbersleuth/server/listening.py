"""Listening on a port, and running the app there."""

import asyncio
import errno
import mimetypes
import os
import socket
import sys
from contextlib import suppress

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from ..games.core.refusals import Illegal
from ..store.database import Database
from .app import create_app
from .guards import limits
from .site import Settings

OPEN_FILES = 10_240
STALLED_SECONDS = 30
HERE, EVERYWHERE = "127.0.0.1", "0.0.0.0"
# Python would ask the system, and some Windows programs register scripts as text, which no browser will run.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".otf": "font/otf",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def listen(port: int, lan: bool) -> socket.socket:
    """Raises a refusal that says what to do if the port can't be had."""
    try:
        # Windows and macOS would let a server with --lan and one without share the port.
        _require_free(HERE if lan else EVERYWHERE, port)
        listener = socket.create_server((EVERYWHERE if lan else HERE, port), backlog=2048)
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


def _require_free(host: str, port: int) -> None:
    """It doesn't listen, so nobody can connect and no firewall asks for permission."""
    with socket.socket() as probe:
        # This overlooks a stopped server's last connections. On Windows it would overlook a running server.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
        probe.bind((host, port))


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


class _ListeningAgain(uvicorn.Server):
    """Windows' event loop closes the listener when a device hangs up while connecting (cpython#93821)."""

    def __init__(self, config: uvicorn.Config, listener: socket.socket, settings: Settings) -> None:
        super().__init__(config)
        self._listener = listener
        self._settings = settings

    async def on_tick(self, counter: int) -> bool:
        if self._listener.fileno() == -1:
            with suppress(Illegal):  # the next tick tries again
                self._listener = listen(self._settings.port, self._settings.lan)
                loop = asyncio.get_running_loop()
                self.servers = [
                    await loop.create_server(self._protocol, sock=self._listener, backlog=self.config.backlog)
                ]
        return await super().on_tick(counter)

    def _protocol(self) -> asyncio.Protocol:
        return _BoundedHeaders(self.config, self.server_state, self.lifespan.state)


def run(listener: socket.socket, database: Database, settings: Settings) -> None:
    """Serve until interrupted."""
    allow_many_connections()
    for ending, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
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
    _ListeningAgain(config, listener, settings).run([listener])
