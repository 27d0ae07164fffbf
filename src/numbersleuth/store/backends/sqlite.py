"""SQLite: one file, shared by the processes of one machine."""

import re
import sqlite3
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, Connection, bindparam, create_engine, delete, event, func, select

from ..errors import StoreError, first_line
from ..tables import changes
from .feed import Feed

POLL_SECONDS = 0.2
KEPT_CHANGES = 5000
WAIT_SECONDS = 10
CHECK_SECONDS = 0.5
SMALLEST_FILE = 512
OLDEST_VERSION = (3, 35)  # the first with RETURNING and DROP COLUMN

_SINCE = select(changes).where(changes.c.id > bindparam("seen")).order_by(changes.c.id)
_DAMAGED = "is damaged, or is not a database. It has been left as it is. Restore a backup, or move it away"
_MEANINGS = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_FULL: "can’t grow, because its disk is full. Free some space",
    sqlite3.SQLITE_IOERR: "can’t be written or read. Check that its disk isn’t full or failing",
    sqlite3.SQLITE_READONLY: "is read-only. Allow writing to it and to its folder, or choose another",
    sqlite3.SQLITE_CANTOPEN: "can’t be opened. Check that its folder exists, and isn’t read-only",
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that program",
}


class PolledFeed(Feed):
    def record(self, connection: Connection, topics: Collection[str]) -> None:
        row = self._origin, " ".join(topics)
        newest = connection.exec_driver_sql(
            "INSERT INTO changes (origin, topics) VALUES (?, ?)", row
        ).lastrowid
        if newest % KEPT_CHANGES == 0:
            connection.execute(delete(changes).where(changes.c.id < newest - KEPT_CHANGES))

    def _follow(self) -> None:
        with self._engine.connect() as connection:
            seen = connection.scalar(select(func.max(changes.c.id))) or 0
            self._connected()
            while not self._stopping.wait(POLL_SECONDS):
                rows = connection.execute(_SINCE, {"seen": seen}).all()
                if rows and rows[0].id > seen + 1:
                    self.committed(None)
                for row in rows:
                    seen = row.id
                    if row.origin != self._origin:
                        self.committed(row.topics.split())


def file_named(url: str) -> Path:
    """The file in a SQLite URL. People paste paths into these, so `?` and `%` may be part of a name."""
    host, _, written = url.partition("://")[2].partition("/")
    if host or written in ("", ":memory:") or re.search(r"\?\w+=[^/]*$", written):
        raise StoreError("A SQLite URL names a file and nothing more, as in sqlite:///games.db.")
    whole = Path(written).expanduser()
    # Version 1.0 kept its games in the file that the path names as far as its first `?`.
    cut = Path(unquote(written.partition("?")[0])).expanduser()
    for file in (whole, cut):
        if file.is_file():
            return file
    folder = whole.parent if whole.parent.is_dir() else Path(_unescaped(str(whole.parent)))
    return folder / _unescaped(whole.name)


def _unescaped(text: str) -> str:
    try:
        return unquote(text, errors="strict")
    except UnicodeDecodeError:
        return text


class Sqlite:
    def __init__(self, path: Path) -> None:
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            found, needed = (".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, OLDEST_VERSION))
            raise StoreError(
                f"This Python has SQLite {found}, and Number Sleuth needs {needed} or newer. "
                "Update Python or this computer’s SQLite, or give --database a PostgreSQL URL."
            )
        self._path = path.expanduser().absolute()
        # There is a connection for every thread that may want one. The busiest are reused first.
        self.engine = create_engine(
            URL.create("sqlite", database=str(self._path)),
            connect_args={"timeout": WAIT_SECONDS},
            pool_size=48,
            pool_use_lifo=True,
            hide_parameters=True,
        )
        event.listen(self.engine, "connect", _prepare)
        self.feed = PolledFeed(self.engine)
        # Writers would otherwise queue by sleeping and retrying.
        self._one_writer = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        if not self._one_writer.acquire(timeout=WAIT_SECONDS):
            raise self._problem(_MEANINGS[sqlite3.SQLITE_BUSY])
        try:
            with self.engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._one_writer.release()

    @contextmanager
    def starting(self) -> Iterator[Connection]:
        try:
            if self._path.is_file() and not _looks_sound(self._path):
                raise self._problem(_DAMAGED)
            self._use_write_ahead_log()
        except (sqlite3.Error, OSError) as error:
            raise self.explain(error) from error
        with self.transaction() as connection:
            yield connection
            # This writes nothing, but a read-only file refuses it now and not at the first move.
            connection.execute(delete(changes).where(changes.c.id < 0))

    def explain(self, error: BaseException) -> StoreError:
        return self._problem(_MEANINGS.get(_kind(error)) or f"can’t be used: {first_line(error)}")

    def _problem(self, meaning: str) -> StoreError:
        return StoreError(f"The database {self._path} {meaning}.")

    def _use_write_ahead_log(self) -> None:
        """The file remembers this. SQLite won't wait for the lock that it needs, so we do."""
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            try:
                with closing(sqlite3.connect(self._path)) as connection:
                    connection.execute("PRAGMA journal_mode=WAL")
                return
            except sqlite3.OperationalError as error:
                if _kind(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `transaction` begins its own
    # Without fullfsync, macOS calls a write done while it is still in the drive's cache.
    for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _kind(error: BaseException) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


def _looks_sound(path: Path) -> bool:
    """Look for damage without writing. A big file is checked only for as long as a start can wait."""
    if 0 < path.stat().st_size < SMALLEST_FILE:
        return False
    deadline = time.monotonic() + CHECK_SECONDS
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        connection.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
        try:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
        except sqlite3.OperationalError as error:
            # A journal left by a crash has to be rolled back first, which takes a writer.
            if _kind(error) in (sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_READONLY):
                return True
            raise
