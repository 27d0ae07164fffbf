"""This tab's copy of the browser's records. Other tabs may change them at any time."""

import asyncio
import json
from collections.abc import Callable
from typing import Protocol, TypeVar

from ...games.core.fields import Json
from ...games.core.refusals import Illegal

T = TypeVar("T")

FORMAT = 1


class Storage(Protocol):
    """static/records.js. Records pass as JSON: an object of texts by name."""

    async def news(self) -> str:
        """The records that this tab has yet to see."""

    async def keep(self, records: str) -> bool:
        """False, with nothing kept, if another tab has kept something since the last `news`."""


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._kept: dict[str, str] = {}
        self._written: dict[str, str] = {}
        self._turn = asyncio.Lock()

    def text(self, name: str) -> str | None:
        return self._written.get(name) or self._kept.get(name)

    def read(self, name: str) -> Json | None:
        """Raises `Illegal` for a later version's record, so that it is never written over."""
        record: Json | None = json.loads(self.text(name) or "null")
        if record and record.pop("format") > FORMAT:
            raise Illegal("newer_match", "A newer Number Sleuth saved this. Open it with that one.")
        return record

    def count(self) -> int:
        return len(self._kept.keys() | self._written.keys())

    def write(self, name: str, record: Json) -> str:
        """Only from within `change`. Gives the record's `text`."""
        text = json.dumps({"format": FORMAT, **record}, separators=(",", ":"))
        if text != self.text(name):
            self._written[name] = text
        return text

    async def catch_up(self) -> None:
        async with self._turn:
            self._kept |= json.loads(await self._storage.news())

    async def change(self, step: Callable[[], T]) -> T:
        """Keep all that `step` writes, or none of it. If another tab gets in first, it is run again."""
        while True:
            async with self._turn:
                try:
                    result = step()
                finally:
                    written, self._written = self._written, {}
                if not written or await self._storage.keep(json.dumps(written)):
                    self._kept |= written
                    return result
            await self.catch_up()
