"""When the database fails: what players are told, and what the log says."""

import logging
import time

from ...store.errors import StoreError

log = logging.getLogger(__name__)

FOR_PLAYERS = (
    "The game can’t reach its saved games just now. Nothing is lost. "
    "Try again soon, or tell whoever started Number Sleuth."
)
REPEAT_SECONDS = 60

_logged_at: dict[str, float] = {}


def report(error: StoreError) -> None:
    """The cause names files and hosts, so it goes to the log: once a minute, however many meet it."""
    now = time.monotonic()
    for message in [message for message, then in _logged_at.items() if now - then > REPEAT_SECONDS]:
        del _logged_at[message]
    if str(error) not in _logged_at:
        _logged_at[str(error)] = now
        log.error("%s", error)
