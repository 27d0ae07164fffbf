"""What each kind of database supplies."""

from contextlib import AbstractContextManager
from typing import Protocol

from sqlalchemy import Connection, Engine

from ..errors import StoreError
from .feed import Feed


class Backend(Protocol):
    @property
    def engine(self) -> Engine: ...

    @property
    def feed(self) -> Feed: ...

    def transaction(self) -> AbstractContextManager[Connection]:
        """A transaction in which to write."""

    def starting(self) -> AbstractContextManager[Connection]:
        """A transaction in which to migrate. Processes that start together take turns at it."""

    def explain(self, error: BaseException) -> StoreError:
        """What a driver's error means for whoever runs the server."""
