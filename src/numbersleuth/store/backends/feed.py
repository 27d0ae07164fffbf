"""The change feed: word that something has changed, never the change itself."""

import logging
import secrets
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection

from sqlalchemy import Connection, Engine

from ..errors import first_line

log = logging.getLogger(__name__)

# Called from any thread with the topics that changed, or None if anything may have.
Listener = Callable[[Collection[str] | None], None]

RETRY_SECONDS = 0.5


class Feed(ABC):
    """Tells this process of its own commits at once, and follows those of other processes."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._origin = secrets.token_hex(8)
        self._listener: Listener | None = None
        self._stopping = threading.Event()
        self._following = threading.Event()
        self._thread = threading.Thread(target=self._keep_following, name="feed", daemon=True)
        self._missed = False

    @abstractmethod
    def record(self, connection: Connection, topics: Collection[str]) -> None:
        """Tell other processes, if and when the connection's transaction commits."""

    @abstractmethod
    def _follow(self) -> None:
        """Call `_connected`, then pass on other processes' topics until stopped."""

    def committed(self, topics: Collection[str] | None) -> None:
        if listener := self._listener:
            listener(topics)

    def listen(self, listener: Listener) -> None:
        """The listener hears of every commit after this returns."""
        self._listener = listener
        self._thread.start()
        self._following.wait()

    def close(self) -> None:
        self._listener = None
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(1)

    def _connected(self) -> None:
        self._following.set()
        if self._missed:
            self._missed = False
            log.warning("The database is back.")
            self.committed(None)

    def _keep_following(self) -> None:
        while not self._stopping.is_set():
            try:
                self._follow()
            except Exception as error:  # whatever it is, giving up would freeze other processes' players
                if not self._missed:
                    log.warning("Lost touch with the database, and will keep trying: %s", first_line(error))
                self._missed = True
                self._following.set()
                self._stopping.wait(RETRY_SECONDS)
