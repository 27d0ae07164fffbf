"""Opening the database, and the transactions that everything else runs in."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import Connection, exc, make_url

from . import schema
from .backends.backend import Backend
from .backends.postgres import Postgres
from .backends.sqlite import Sqlite, file_named
from .errors import StoreError

_BAD_URL = (
    "That is not a database URL that Number Sleuth can use. "
    "Give one like sqlite:///games.db or postgresql+psycopg://user:password@host/name."
)


def data_folder() -> Path:
    folder = Path(os.environ.get("NUMBERSLEUTH_DATA") or user_data_path("numbersleuth", appauthor=False))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        problem = f"The data folder {folder} can’t be made ({error.strerror})."
        raise StoreError(f"{problem} Set NUMBERSLEUTH_DATA to another folder.") from error
    return folder


def announce(connection: Connection, *topics: str) -> None:
    """Tell listeners about these topics once the connection's `writing` block has committed."""
    connection.info["topics"].update(topics)


def _backend(url: str | None) -> Backend:
    if url is None:
        return Sqlite(data_folder() / "numbersleuth.db")
    try:
        parsed = make_url(url.strip())
        match parsed.drivername:
            case "sqlite" | "sqlite+pysqlite":
                return Sqlite(file_named(url.strip()))
            case "postgres" | "postgresql" | "postgresql+psycopg":
                return Postgres(parsed)
    except OSError as error:
        raise StoreError(f"The database {error.filename} can’t be opened: {error.strerror}.") from error
    except (exc.ArgumentError, ValueError):
        pass  # the complaint may quote a password
    raise StoreError(_BAD_URL)


class Database:
    """An open, up-to-date database. Safe to share between threads. Any failure is a `StoreError`."""

    def __init__(self, url: str | None = None) -> None:
        self._backend = _backend(url)
        self.engine = self._backend.engine
        self.feed = self._backend.feed
        # With its write-ahead log, SQLite makes a reader wait for neither a writer nor a network.
        self.reads_can_wait = not isinstance(self._backend, Sqlite)
        try:
            with self._explained(), self._backend.starting() as connection:
                schema.upgrade(connection)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explained(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction. It is saved before anyone is told, and an exception undoes all of it."""
        topics: set[str] = set()
        with self._explained(), self._backend.transaction() as connection:
            info = connection.info  # out of reach once the connection is lost
            info["topics"] = topics
            try:
                yield connection
            finally:
                info.pop("topics", None)
            if topics:
                self.feed.record(connection, topics)
        if topics:
            self.feed.committed(topics)

    def close(self) -> None:
        self.feed.close()
        self.engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except exc.DBAPIError as error:
            raise self._backend.explain(error.orig or error) from error
        except exc.TimeoutError as error:
            raise StoreError("The database is too slow to keep up. Check its disk and its load.") from error
