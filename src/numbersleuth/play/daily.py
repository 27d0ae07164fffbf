"""Daily puzzles as stored puzzles. An id says which day's it is, so each is made when it is first wanted."""

from contextlib import suppress

from ..games.coaching.daily import SERIES, Day
from ..games.core.fields import Json
from ..games.registry import find_coach, find_game
from .puzzles import record_of


def id_of(game: str, date: str) -> str:
    """From the names in an address. Raises `Malformed`."""
    return f"day{SERIES}.{find_game(game).key}.{Day.parse(date)}"


def named_by(puzzle_id: str) -> tuple[str, Day] | None:
    """The game and the day, if it is a daily puzzle's id."""
    with suppress(ValueError):
        _, game, date = puzzle_id.split(".")
        if id_of(game, date) == puzzle_id:
            return game, Day.parse(date)
    return None


def invent(game: str, day: Day) -> Json:
    """That day's puzzle, as it is stored. It is heavy work, for a worker process."""
    return record_of(*day.puzzle(find_coach(game))) | {"day": str(day)}
