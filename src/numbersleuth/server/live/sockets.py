"""Live updates. A snapshot is pushed over a WebSocket, or fetched from the same address by polling."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from ...games.core.fields import Json
from ...store.errors import StoreError
from ..site import site_of
from ..work.callers import Caller
from ..work.database_outages import report
from .updates import news

SEND_SECONDS = 20
RETRY_SECONDS = 1.0
BRIEF_SECONDS = 0.02  # of CPU, over which a snapshot is not drawn on the event loop again
OVERVIEWS_SHARE = 0.1  # of the server's time, for all the screens that watch many matches
LONGEST_PAUSE = 0.3  # that one of them can cause the others


async def stream(
    socket: WebSocket, topics: Sequence[str], snapshot: Callable[[], Json], rest: float = 0
) -> None:
    """Send `snapshot()` now, and again whenever a topic's change alters it, until the client leaves.

    `snapshot` only reads, and may raise a `Refusal` to end the stream. Of its `regions` and `data`, only what
    has changed is sent again. `rest` is the least time between snapshots, for screens that watch many
    matches. Raises `Busy` if too many sockets are watching these topics already.
    """
    site, cost = site_of(socket), 0.0

    def timed() -> Json:
        nonlocal cost
        began = time.thread_time()
        drawn = snapshot()
        cost = time.thread_time() - began
        return drawn

    async def draw_overview() -> Json:
        await site.hub.overviews.acquire()
        try:
            return await run_in_threadpool(timed)
        finally:
            pause = min(cost / OVERVIEWS_SHARE - cost, LONGEST_PAUSE)
            asyncio.get_running_loop().call_later(pause, site.hub.overviews.release)

    async def draw() -> Json:
        async with turn:
            if site.matches.database.reads_can_wait or cost > BRIEF_SECONDS:
                return await run_in_threadpool(timed)
            # For a brief one, a thread only adds a fight for the interpreter. Other work goes in between.
            await asyncio.sleep(0)
            return timed()

    with site.hub.admit(topics, Caller.of(socket).token) as turn, site.hub.watch(*topics) as changed:
        # Before accepting, so that a refusal is never lost to a client that leaves at once.
        async with turn:
            latest = await run_in_threadpool(timed)
        await socket.accept()
        jobs = (_push(socket, changed, latest, draw_overview if rest else draw, rest), _until_gone(socket))
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            # A client that has gone, or has stopped reading, is simply dropped.
            with suppress(WebSocketDisconnect, TimeoutError):
                done.pop().result()
        finally:
            for task in tasks:
                task.cancel()


async def _until_gone(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


async def _push(
    socket: WebSocket, changed: asyncio.Event, latest: Json, draw: Callable[[], Awaitable[Json]], rest: float
) -> None:
    sent: Json = {}
    while True:
        if latest != sent:
            async with asyncio.timeout(SEND_SECONDS):
                await socket.send_text(to_json(news(sent, latest)).decode())
        sent = latest
        if rest:
            await asyncio.sleep(rest)
        await changed.wait()
        changed.clear()
        try:
            latest = await draw()
        except StoreError as error:
            report(error)
            await asyncio.sleep(RETRY_SECONDS)
            changed.set()
