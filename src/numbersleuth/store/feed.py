"""The change feed: word that something has changed, never the change itself."""

import secrets
import threading
from collections.abc import Callable, Collection

from sqlalchemy import Connection, Engine, delete, func, insert, select

from .tables import changes

# Called from any thread with the topics that changed, or None if anything may have.
Listener = Callable[[Collection[str] | None], None]

POLL_SECONDS = 0.2
KEPT_CHANGES = 5000


class Feed:
    """Tells this process of its own commits at once, and polls for those of other processes."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._origin = secrets.token_hex(8)
        self._listener: Listener | None = None
        self._stopping = threading.Event()

    def record(self, connection: Connection, topics: Collection[str]) -> None:
        """Tell other processes, if and when the connection's transaction commits."""
        row = {"origin": self._origin, "topics": " ".join(topics)}
        newest = connection.execute(insert(changes), row).lastrowid
        if newest % KEPT_CHANGES == 0:
            connection.execute(delete(changes).where(changes.c.id < newest - KEPT_CHANGES))

    def committed(self, topics: Collection[str] | None) -> None:
        if self._listener:
            self._listener(topics)

    def listen(self, listener: Listener) -> None:
        self._listener = listener
        with self._engine.connect() as connection:
            newest = connection.scalar(select(func.max(changes.c.id))) or 0
        threading.Thread(target=self._poll, args=(newest,), name="feed", daemon=True).start()

    def close(self) -> None:
        self._listener = None
        self._stopping.set()

    def _poll(self, seen: int) -> None:
        while not self._stopping.wait(POLL_SECONDS):
            with self._engine.connect() as connection:
                rows = connection.execute(select(changes).where(changes.c.id > seen).order_by("id")).all()
            if rows and rows[0].id > seen + 1:
                self.committed(None)
            for row in rows:
                seen = row.id
                if row.origin != self._origin:
                    self.committed(row.topics.split())
