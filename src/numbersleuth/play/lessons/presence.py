"""Which devices have one of a lesson's pages open. A team that has none is not paired."""

import time

from sqlalchemy import Connection

from ...store import lesson_rows
from ...store.database import announce
from ...store.lesson_rows import DeviceRow
from .. import keys
from ..match import lesson_topic
from ..matches import Matches
from . import rounds
from .lesson import LIVE_SECONDS, changing, is_live

RENEW_SECONDS = LIVE_SECONDS / 3


def _signed_in(connection: Connection, code: str, token: str) -> DeviceRow | None:
    device = lesson_rows.find_device(connection, keys.tidy_code(code), keys.digest(token))
    return None if device is None or device.signed_out else device


def see(matches: Matches, code: str, token: str, unless_within: float = RENEW_SECONDS) -> None:
    """Note that the device is here. If it wasn't before, its team is fitted into the round."""
    with matches.database.reading() as connection:
        device = _signed_in(connection, code, token)
    if device is None or is_live(device, unless_within):
        return
    with changing(matches, code) as lesson:
        lesson_rows.see_device(lesson.connection, device, time.time())
        if not is_live(device):
            announce(lesson.connection, lesson_topic(lesson.code))
            rounds.pair_waiting(lesson)


def miss(matches: Matches, code: str, token: str, seconds: float) -> None:
    """Its page closed that long ago. Unless another has opened since, the device has gone."""
    with changing(matches, code) as lesson:
        if (device := _signed_in(lesson.connection, code, token)) and not is_live(device, seconds):
            lesson_rows.see_device(lesson.connection, device, 0)
            announce(lesson.connection, lesson_topic(lesson.code))
