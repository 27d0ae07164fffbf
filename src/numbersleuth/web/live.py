"""Live updates. A snapshot is pushed over a WebSocket, or fetched from the same address by polling."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from ..games.typed import Json
from ..store.errors import StoreError
from .outages import report
from .site import site_of

SEND_SECONDS = 20
RETRY_SECONDS = 1.0
_STEPS_BACK = (512, 2048, 8192)


async def stream(
    socket: WebSocket, topics: Sequence[str], snapshot: Callable[[], Json], rest: float = 0
) -> None:
    """Send `snapshot()` now, and again whenever a topic's change alters it, until the client leaves.

    `snapshot` only reads, and may raise a `Refusal` to end the stream. Of its `regions`, only what has
    changed is sent again. `rest` is the least time between snapshots, for screens that watch many matches.
    """
    with site_of(socket).hub.watch(*topics) as changed:
        # Before accepting, so that a refusal is never lost to a client that leaves at once.
        latest = await run_in_threadpool(snapshot)
        await socket.accept()
        jobs = (_push(socket, changed, latest, snapshot, rest), _until_gone(socket))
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
    socket: WebSocket, changed: asyncio.Event, latest: Json, snapshot: Callable[[], Json], rest: float
) -> None:
    # A player's snapshot is brief. Unless it can wait, a thread only adds a fight for the interpreter.
    in_thread = rest or site_of(socket).matches.database.reads_can_wait
    sent: Json = {}
    while True:
        if latest != sent:
            async with asyncio.timeout(SEND_SECONDS):
                await socket.send_text(to_json(_news(sent, latest)).decode())
        sent = latest
        if rest:
            await asyncio.sleep(rest)
        await changed.wait()
        changed.clear()
        try:
            latest = await run_in_threadpool(snapshot) if in_thread else snapshot()
        except StoreError as error:
            report(error)
            await asyncio.sleep(RETRY_SECONDS)
            changed.set()


def _news(sent: Json, latest: Json) -> Json:
    if "regions" not in sent:
        return latest
    before = sent["regions"]
    changed = ((name, region) for name, region in latest["regions"].items() if before.get(name) != region)
    regions = {name: _shortened(before.get(name, ("", ""))[1], *region) for name, region in changed}
    return {**latest, "regions": regions}


def _shortened(before: str, version: str, html: str) -> tuple[str, str] | tuple[str, str, int]:
    """A chart grows at its end. A third item says how many lines to keep of what was sent before."""
    for step in _STEPS_BACK:
        cut = before.rfind("\n", 0, max(0, len(before) - step))
        if cut > 0 and html.startswith(before[:cut]):
            return version, html[cut:], before.count("\n", 0, cut) + 1
    return version, html
