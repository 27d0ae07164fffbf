"""Listening on a port, and running the app there."""

import errno
import os
import socket

import uvicorn

from ..games.refusals import Illegal
from ..store.database import Database
from .app import create_app
from .site import Settings


def listen(port: int, lan: bool) -> socket.socket:
    """Raises a refusal that says what to do if the port can't be had."""
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as error:
        reason = (
            "is in use"
            if error.errno == errno.EADDRINUSE
            else f"can’t be used ({os.strerror(error.errno or 0)})"
        )
        raise Illegal(
            "busy_port", f"Port {port} {reason}. Choose another, such as --port {port % 60000 + 1}."
        ) from None


def run(listener: socket.socket, database: Database, settings: Settings) -> None:
    """Serve until interrupted."""
    config = uvicorn.Config(
        create_app(database, settings),
        log_level="warning",
        access_log=False,  # addresses can hold private links
        server_header=False,
        ws_per_message_deflate=False,  # it costs memory and time for each socket
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
