"""What any one request may hold. It is checked before a route sees it. docs/hosting.md lists the limits."""

import asyncio
import json
import math
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..errors import refusal_response

BODY_BYTES = 128 * 1024
SAVED_MATCH_PATH = "/api/reviews/load"
PLAYERS_PATH = "/players/read"
FILE_PATHS = (SAVED_MATCH_PATH, PLAYERS_PATH)  # their routes take the body with `spooled`
BODY_SECONDS = 60
ADDRESS_BYTES = 8 * 1024
HEADER_BYTES = 128 * 1024
FRAME_BYTES = 4 * 1024  # a device has nothing to say on its WebSocket
NESTING = 64

_QUICK_BYTES = 8 * 1024
# PostgreSQL can't store a NUL, and UTF-8 can't hold half of a surrogate pair.
_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")


class OverLimit(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code, self.message = status, code, message


class Limits:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        try:
            _check_address(scope)
            if scope.get("method") not in (None, "GET", "HEAD") and scope["path"] not in FILE_PATHS:
                receive = _replaying(await _checked_body(Request(scope, receive)), receive)
            return await self._app(scope, receive, send)
        except ClientDisconnect:
            return None
        except OverLimit as over:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            response = refusal_response(Request(scope), over.status, over.code, over.message)
            return await response(scope, receive, send)


@asynccontextmanager
async def spooled(request: Request, most: int) -> AsyncIterator[Path]:
    """A big body as a file, so that those which are waiting for a worker take no memory."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "body")
        with path.open("wb") as file:
            await _take_body(request, most, file.write)
        yield path


def _check_address(scope: Scope) -> None:
    if len(scope["raw_path"]) + len(scope["query_string"]) > ADDRESS_BYTES:
        raise OverLimit(414, "address_too_long", "That address is too long. Start again from the home page.")
    if "\x00" in scope["path"] or b"%00" in scope["query_string"]:
        raise _not_text()


async def _take_body(request: Request, most: int, keep: Callable[[bytes], object]) -> None:
    too_big = OverLimit(413, "too_big", f"That is too much to send at once. The most is {most // 1024:,} KB.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_big
    size = 0
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                if (size := size + len(chunk)) > most:
                    raise too_big
                keep(chunk)
    except TimeoutError:
        raise OverLimit(408, "too_slow", "That took too long to arrive. Try again.") from None


async def _checked_body(request: Request) -> bytes:
    body = bytearray()
    await _take_body(request, BODY_BYTES, body.extend)
    if len(body) > _QUICK_BYTES:
        await run_in_threadpool(_check_json, body)
    else:
        _check_json(body)
    return bytes(body)


def _check_json(body: bytearray) -> None:
    """Refuse what Python reads as JSON but nothing else can. A route explains what isn't JSON at all."""
    too_deep = OverLimit(422, "too_deep", f"JSON can be nested {NESTING} deep at most.")
    try:
        level: list[Any] = [json.loads(body)]
    except RecursionError:
        raise too_deep from None
    except ValueError:
        return
    depth = 0
    while level:
        depth += 1
        inner: list[Any] = []
        for value in level:
            if isinstance(value, dict | list):
                if depth > NESTING:
                    raise too_deep
                inner += (*value, *value.values()) if isinstance(value, dict) else value
            elif isinstance(value, str) and _NOT_TEXT.search(value):
                raise _not_text()
            elif isinstance(value, float) and not math.isfinite(value):
                raise OverLimit(422, "bad_number", "A number can’t be NaN or infinite.")
        level = inner


def _not_text() -> OverLimit:
    return OverLimit(422, "bad_text", "That has a broken character in it. Type it again.")


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
