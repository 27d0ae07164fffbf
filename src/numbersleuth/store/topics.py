"""The names by which the change feed says what has changed."""

from ..play.matches import notes
from ..play.matches.match import Match

COMPUTER_TOPIC = "computer"  # a turn of the computer's has fallen due


def match_topic(code: str) -> str:
    return f"match:{code}"


def notes_topic(match: Match, seat: int) -> str:
    return f"notes:{match.code}:{notes.owner(match, seat)}"


def roster_topic(code: str) -> str:
    """Changes to a lesson itself."""
    return f"roster:{code}"


def lesson_topic(code: str) -> str:
    """Those, and all else that its desk shows: every move, and who is here."""
    return f"lesson:{code}"
