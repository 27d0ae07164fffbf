"""Heavy jobs run in a second worker, as they run in other processes on a server, so that no move waits."""

import pickle
import traceback
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from ..games.core.refusals import Refusal
from ..games.registry import find_coach, find_game
from ..play.jobs import P, T


class Thinker:
    """A `Lane`. `send` takes a job to the other worker's `work`, and brings back a JavaScript buffer."""

    def __init__(self, send: Callable[[bytes], Awaitable[Any]]) -> None:
        self._send = send

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        reply = await self._send(pickle.dumps(partial(job, *args, **kwargs)))
        result: T | Exception = pickle.loads(reply.to_bytes())
        if isinstance(result, Exception):
            raise result
        return result


def work(job: Any) -> bytes:
    try:
        return pickle.dumps(pickle.loads(job.to_bytes())())
    except Refusal as refusal:
        return pickle.dumps(refusal)
    except Exception:
        return pickle.dumps(RuntimeError(traceback.format_exc()))


def warm_up_reader(key: str, rules: Any) -> None:
    find_game(key).read(rules, "1")


def warm_up_coach(key: str) -> None:
    find_coach(key).warm_up()
