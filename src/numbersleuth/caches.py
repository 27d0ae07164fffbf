"""A bounded cache that threads can share."""

import sys
from collections.abc import Hashable
from contextlib import suppress
from operator import itemgetter
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


def cache_size(for_classes: int, *, for_one_device: int) -> int:
    """The second is for Python in a browser, which has one player and little memory."""
    return for_one_device if sys.platform == "emscripten" else for_classes


class SharedCache(Generic[K, V]):
    """Forgets what was used longest ago, once its entries weigh over `most`."""

    def __init__(self, most: int) -> None:
        self._entries: LRUCache[K, tuple[V, int]] = LRUCache(most, itemgetter(1))
        self._lock = Lock()

    def get(self, key: K) -> V | None:
        with self._lock:
            return self._entries.get(key, (None,))[0]

    def put(self, key: K, value: V, weight: int = 1) -> None:
        with self._lock, suppress(ValueError):  # too heavy to keep at all
            self._entries[key] = value, weight
