"""Wakes the tasks of this process that are waiting on a topic."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from ...play.refusals import Busy

# Sockets that watch the same thing. A device that is turned away can poll.
DEVICE_SOCKETS = 8
AUDIENCE_SOCKETS = 600  # a full lesson has 480 devices


@dataclass(slots=True)
class _Audience:
    sockets: Counter[str | None] = field(default_factory=Counter)  # by token
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Hub:
    """A watcher is only ever told to look again, so a slow one builds up no backlog."""

    def __init__(self) -> None:
        self._watchers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._audiences: defaultdict[tuple[str, ...], _Audience] = defaultdict(_Audience)
        self.overviews = asyncio.Lock()  # screens that watch many matches are drawn one at a time

    @contextmanager
    def admit(self, topics: Sequence[str], token: str | None) -> Iterator[asyncio.Lock]:
        """Count a socket in, or raise `Busy`. An audience draws in turn, so a big one slows only itself."""
        audience = self._audiences[tuple(topics)]
        if audience.sockets.total() >= AUDIENCE_SOCKETS or (
            token and audience.sockets[token] >= DEVICE_SOCKETS
        ):
            raise Busy("too_many_sockets", "Too many pages are open on this game. Close some of them.")
        audience.sockets[token] += 1
        try:
            yield audience.turn
        finally:
            audience.sockets -= Counter([token])
            if not audience.sockets:
                del self._audiences[tuple(topics)]

    @contextmanager
    def watch(self, *topics: str) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        for topic in topics:
            self._watchers[topic].add(changed)
        try:
            yield changed
        finally:
            for topic in set(topics):
                self._watchers[topic].discard(changed)
                if not self._watchers[topic]:
                    del self._watchers[topic]

    def wake(self, topics: Collection[str] | None) -> None:
        """None wakes every watcher. Call it on the event loop."""
        for topic in self._watchers if topics is None else topics:
            for changed in self._watchers.get(topic, ()):
                changed.set()
