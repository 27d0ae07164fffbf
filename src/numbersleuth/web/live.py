"""Live updates. A snapshot is pushed over a WebSocket, or fetched from the same address by polling."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from ..games.refusals import Refusal
from ..games.typed import Json
from .site import site_of

REFUSED = 4000  # a close code: reconnecting will not help
SEND_SECONDS = 20


async def stream(
    socket: WebSocket, topics: Sequence[str], snapshot: Callable[[], Json], rest: float = 0
) -> None:
    """Send `snapshot()` now, and again whenever a topic's change alters it, until the client leaves.

    `snapshot` runs in a thread. Of its `regions`, only those that changed are sent again.
    `rest` is the least time between snapshots, for screens that watch many matches.
    """
    await socket.accept()
    tasks = [asyncio.create_task(job) for job in (_push(socket, topics, snapshot, rest), _until_gone(socket))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        # A client that has gone, or has stopped reading, is simply dropped.
        with suppress(WebSocketDisconnect, TimeoutError):
            done.pop().result()
    finally:
        for task in tasks:
            task.cancel()


async def refuse(socket: WebSocket, refusal: Refusal) -> None:
    await socket.send_json({"error": refusal.code, "message": refusal.message})
    await socket.close(REFUSED)


async def _until_gone(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


async def _push(socket: WebSocket, topics: Sequence[str], snapshot: Callable[[], Json], rest: float) -> None:
    sent: Json = {}
    with site_of(socket).hub.watch(*topics) as changed:
        while True:
            changed.clear()
            try:
                latest = await run_in_threadpool(snapshot)
            except Refusal as refusal:
                return await refuse(socket, refusal)
            if latest != sent:
                async with asyncio.timeout(SEND_SECONDS):
                    await socket.send_text(json.dumps(_news(sent, latest), separators=(",", ":")))
                sent = latest
            await asyncio.sleep(rest)
            await changed.wait()


def _news(sent: Json, latest: Json) -> Json:
    if "regions" not in sent:
        return latest
    regions = {
        name: region for name, region in latest["regions"].items() if sent["regions"].get(name) != region
    }
    return {**latest, "regions": regions}
