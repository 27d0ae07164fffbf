"""Questions built by tapping: sentences with blanks. The reader gives each finished sentence its meaning."""

import re
from dataclasses import dataclass
from functools import lru_cache

from .house import Board


@dataclass(frozen=True, slots=True)
class Choice:
    """One way to fill a blank. The other fields say how to draw it, where it has a picture."""

    words: str
    number: int | None = None
    rooms: tuple[int, ...] = ()
    members: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Frame:
    """A sentence in which each `{blank}` names a list of choices."""

    topic: str
    sentence: str
    picture: tuple[str, ...] = ()  # the drawings that stand for its topic

    @property
    def parts(self) -> list[str]:
        """Fixed words at even positions, and the names of blanks at odd ones."""
        return re.split(r"[{}]", self.sentence)


_NUMBER_FRAMES = (
    Frame("Places", "Is {number} in {place}?"),
    Frame("Places", "Is {number} {relation} {number}?"),
    Frame("Kinds", "Are {quantity} of {kind} in {place}?"),
    Frame("Counts", "Are there {bound} {count} numbers in {place}?"),
    Frame("Counts", "Is there an {parity} number of numbers in {place}?"),
    Frame("Counts", "Does any room have {bound} {count} of {kind}?"),
    Frame("Sums", "Is the sum of {place} {parity}?"),
    Frame("Sums", "Is the sum of {place} {size} {total}?"),
    Frame("Sharing", "Are {number} and {number} in the same {part}?"),
    Frame("Sharing", "Is {number} alone in its room?"),
    Frame("Empty", "Is {place} empty?"),
    Frame("Empty", "Are there {bound} {rooms} empty rooms?"),
    Frame("Empty", "Is any room empty?"),
)
_PICTURE_FRAMES = (
    Frame("Where", "Is {number} in {place}?", ("cast-7", "room-3")),
    Frame("Any", "Are any of {kind} in {place}?", ("cast-7", "cast-8", "room-0")),
    Frame("Together", "Are {number} and {number} in the same room?", ("cast-1", "cast-8")),
    Frame("Alone", "Is {number} alone?", ("cast-2",)),
    Frame("Empty", "Is {place} empty?", ("room-1",)),
)
_PICTURE_KINDS = {
    "the pets": (7, 8),
    "the children": (5, 6),
    "the parents": (3, 4),
    "the grandparents": (1, 2),
}


def frames(board: Board) -> tuple[Frame, ...]:
    return _PICTURE_FRAMES if board.theme == "picture" else _NUMBER_FRAMES


def _words(*words: object) -> tuple[Choice, ...]:
    return tuple(Choice(str(each)) for each in words)


def _places(board: Board) -> tuple[Choice, ...]:
    areas = {board.room_name(room): frozenset({room}) for room in range(board.rooms)}
    if board.theme == "picture":
        areas |= {"the upstairs rooms": board.row(0), "the downstairs rooms": board.row(1)}
    else:
        areas |= {"the top row": board.row(0), "the bottom row": board.row(1)}
        areas |= {f"the {name} column": board.column(i) for i, name in enumerate(board.column_names)}
        if len(board.corners) < board.rooms:
            areas["the corners"] = board.corners
    return tuple(Choice(words, rooms=tuple(sorted(rooms))) for words, rooms in areas.items())


def _kinds(board: Board) -> tuple[Choice, ...]:
    if board.theme == "picture":
        return tuple(Choice(words, members=members) for words, members in _PICTURE_KINDS.items())
    half = board.numbers // 2
    kinds = ("even numbers", "odd numbers", "primes", "square numbers", "powers of two", "multiples of 3")
    return _words(
        *(f"the {kind}" for kind in (*kinds, f"numbers greater than {half}", f"numbers less than {half + 1}"))
    )


@lru_cache(maxsize=32)
def choices(board: Board) -> dict[str, tuple[Choice, ...]]:
    """What each blank can be filled with, on this board."""
    numbers = range(1, board.numbers + 1)
    return {
        "number": tuple(Choice(board.number_name(number), number) for number in numbers),
        "place": _places(board),
        "kind": _kinds(board),
        "quantity": _words("any", "all", "none", "at least 2", "exactly 1"),
        "relation": _words(
            "next to", "directly above", "directly below", "further left than", "further right than"
        ),
        "bound": _words("exactly", "at least", "at most", "more than", "fewer than"),
        "size": _words("exactly", "at least", "at most", "more than", "less than"),
        "count": _words(*numbers),
        "rooms": _words(*range(1, board.rooms)),
        "total": _words(*range(1, sum(numbers) + 1)),
        "parity": _words("even", "odd"),
        "part": _words("room", "row", "column"),
    }
