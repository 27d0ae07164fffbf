"""Opening the database, and the transactions that everything else runs in."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import Connection, create_engine, event

from . import schema
from .feed import Feed


def default_url() -> str:
    folder = Path(os.environ.get("NUMBERSLEUTH_DATA") or user_data_path("numbersleuth", appauthor=False))
    folder.mkdir(parents=True, exist_ok=True)
    return f"sqlite:///{folder / 'numbersleuth.db'}"


def announce(connection: Connection, *topics: str) -> None:
    """Tell listeners about these topics once the connection's `writing` block has committed."""
    connection.info["topics"].update(topics)


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `writing` begins its own transactions
    for pragma in ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


class Database:
    """An open, up-to-date database. Safe to share between threads."""

    def __init__(self, url: str | None = None) -> None:
        self.engine = create_engine(url or default_url(), pool_size=8, max_overflow=8)
        event.listen(self.engine, "connect", _prepare_sqlite)
        # SQLite's writers would otherwise queue by sleeping and retrying.
        self._one_writer = threading.Lock()
        self.feed = Feed(self.engine)
        with self.writing() as connection:
            schema.upgrade(connection)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction. It is saved before anyone is told, and an exception undoes all of it."""
        topics: set[str] = set()
        with self._one_writer, self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            connection.info["topics"] = topics
            try:
                yield connection
            finally:
                del connection.info["topics"]
            if topics:
                self.feed.record(connection, topics)
        if topics:
            self.feed.committed(topics)

    def close(self) -> None:
        self.feed.close()
        self.engine.dispose()
