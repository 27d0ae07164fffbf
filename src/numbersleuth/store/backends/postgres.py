"""PostgreSQL: any number of processes, on any number of machines."""

import textwrap
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, func, select, text

from ..errors import StoreError, first_line
from .feed import Feed

CHANNEL = "numbersleuth"
PAYLOAD_LIMIT = 7000  # NOTIFY takes under 8,000 bytes
MIGRATION_LOCK = 0x534C45555448
WAIT_SECONDS = 10

# A server that vanishes without a word is noticed within about twenty seconds.
_CONNECTING = {
    "application_name": "numbersleuth",
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 20_000,
}
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :payload)")


class NotifiedFeed(Feed):
    def record(self, connection: Connection, topics: Collection[str]) -> None:
        for part in textwrap.wrap(" ".join(topics), PAYLOAD_LIMIT, break_on_hyphens=False):
            connection.execute(_NOTIFY, {"payload": f"{self._origin} {part}"})

    def _follow(self) -> None:
        with closing(self._engine.raw_connection()) as pooled:
            connection: Any = pooled.driver_connection
            pooled.detach()
            try:
                connection.autocommit = True
                connection.execute(f"LISTEN {CHANNEL}")
                self._connected()
                while not self._stopping.is_set():
                    for notice in connection.notifies(timeout=0.25):
                        origin, _, topics = notice.payload.partition(" ")
                        if origin != self._origin:
                            self.committed(topics.split())
            finally:
                pooled.invalidate()


class Postgres:
    def __init__(self, url: URL) -> None:
        self._name = url.set(query={}).render_as_string(hide_password=True)
        try:
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                connect_args={name: value for name, value in _CONNECTING.items() if name not in url.query},
                pool_size=10,
                max_overflow=5,
                pool_timeout=WAIT_SECONDS,
                pool_pre_ping=True,  # so that a restart costs no request once it is over
                hide_parameters=True,
            )
        except ImportError as error:
            message = "PostgreSQL needs the extra numbersleuth[postgres]. Run: pip install 'psycopg[binary]'"
            raise StoreError(message) from error
        event.listen(self.engine, "connect", _prepare)
        self.feed = NotifiedFeed(self.engine)

    def transaction(self) -> AbstractContextManager[Connection]:
        return self.engine.begin()

    @contextmanager
    def starting(self) -> Iterator[Connection]:
        with self.transaction() as connection:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            yield connection

    def explain(self, error: BaseException) -> StoreError:
        # Only an error that the server itself reported has a state.
        advice = "" if getattr(error, "sqlstate", None) else " Check the URL, and that PostgreSQL is running."
        return StoreError(f"The database {self._name} can’t be used: {first_line(error)}.{advice}")


def _prepare(connection: Any, _record: object) -> None:
    """A process that freezes while it holds a match must not hold it for ever."""
    connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
    connection.commit()
