"""Wakes the tasks of this process that are waiting on a topic."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager


class Hub:
    """A watcher is only ever told to look again, so a slow one builds up no backlog."""

    def __init__(self) -> None:
        self._watchers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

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
