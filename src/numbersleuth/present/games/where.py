"""Which Number Where's page data: the buttons of "Build a question", and "Things you can ask"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ...games.where.builder import pieces, place_pick
from ...games.where.house import Board, Theme
from ...games.where.question.maths import FAMILIES, family
from ...games.where.question.read_back.names import KINDS


@dataclass(frozen=True, slots=True)
class Choice:
    """A button that fills a blank with `pick`. The last three fields say how to draw it."""

    pick: str
    words: str
    number: int | None = None
    rooms: tuple[int, ...] = ()
    members: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class FrameLabel:
    """How one of the builder's frames is shown. Each `{blank}` of the sentence names a list of choices."""

    topic: str
    frame: str
    sentence: str
    picture: tuple[str, ...] = ()  # the drawings that stand for its topic

    @property
    def parts(self) -> list[str]:
        """Fixed words at even positions, and the names of blanks at odd ones."""
        return re.split(r"[{}]", self.sentence)


FRAME_LABELS = {
    "numbers": (
        FrameLabel("Places", "number in place", "Is {number} in {place}?"),
        FrameLabel("Places", "number by number", "Is {number} {relation} {number}?"),
        FrameLabel("Kinds", "kind in place", "Are {quantity} of {kind} in {place}?"),
        FrameLabel("Counts", "count in place", "Are there {bound} {count} numbers in {place}?"),
        FrameLabel("Counts", "count parity", "Is there an {parity} number of numbers in {place}?"),
        FrameLabel("Counts", "count in any room", "Does any room have {bound} {count} of {kind}?"),
        FrameLabel("Sums", "sum parity", "Is the sum of {place} {parity}?"),
        FrameLabel("Sums", "sum size", "Is the sum of {place} {size} {total}?"),
        FrameLabel("Sharing", "same part", "Are {number} and {number} in the same {part}?"),
        FrameLabel("Sharing", "alone", "Is {number} alone in its room?"),
        FrameLabel("Empty", "place empty", "Is {place} empty?"),
        FrameLabel("Empty", "empty rooms", "Are there {bound} {rooms} empty rooms?"),
        FrameLabel("Empty", "any room empty", "Is any room empty?"),
    ),
    "picture": (
        FrameLabel("Where", "number in place", "Is {number} in {place}?", ("cast-7", "room-3")),
        FrameLabel("Any", "any in place", "Are any of {kind} in {place}?", ("cast-7", "cast-8", "room-0")),
        FrameLabel(
            "Together", "same room", "Are {number} and {number} in the same room?", ("cast-1", "cast-8")
        ),
        FrameLabel("Alone", "alone", "Is {number} alone?", ("cast-2",)),
        FrameLabel("Empty", "place empty", "Is {place} empty?", ("room-1",)),
    ),
}


@lru_cache(maxsize=32)
def choices(board: Board) -> dict[str, tuple[Choice, ...]]:
    """The buttons for each blank, on this board."""
    labels = {
        "relation": {"left": "further left than", "right": "further right than"},
        "size": {"fewer than": "less than"},
    }
    plain = {
        blank: tuple(Choice(pick, labels.get(blank, {}).get(pick, pick)) for pick in picks)
        for blank, picks in pieces(board).items()
    }
    return plain | {
        "number": tuple(Choice(str(n), board.number_name(n), n) for n in range(1, board.numbers + 1)),
        "place": _places(board),
        "kind": _kinds(board, pieces(board)["kind"]),
    }


def _places(board: Board) -> tuple[Choice, ...]:
    areas = {board.room_name(room): frozenset({room}) for room in range(board.rooms)}
    if board.theme == "picture":
        areas |= {"the upstairs rooms": board.row(0), "the downstairs rooms": board.row(1)}
    else:
        areas |= {"the top row": board.row(0), "the bottom row": board.row(1)}
        areas |= {f"the {name} column": board.column(i) for i, name in enumerate(board.column_names)}
        if len(board.corners) < board.rooms:
            areas["the corners"] = board.corners
    return tuple(
        Choice(place_pick(rooms), words, rooms=tuple(sorted(rooms))) for words, rooms in areas.items()
    )


def _kinds(board: Board, picks: Iterable[str]) -> tuple[Choice, ...]:
    plurals = {
        **{str(kind): many for kind, (_, _, many) in KINDS.items()},
        "power of 2": "powers of two",
        "multiple of 3": "multiples of 3",
        "big": f"numbers greater than {board.numbers // 2}",
        "small": f"numbers less than {board.numbers // 2 + 1}",
    }
    drawn = {str(kind): tuple(sorted(family(kind, board))) for kind in FAMILIES if board.theme == "picture"}
    return tuple(Choice(pick, f"the {plurals[pick]}", members=drawn.get(pick, ())) for pick in picks)


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    intro: str
    examples: tuple[str, ...]
    theme: Theme = "numbers"


# From first questions to clever ones.
EXAMPLES = (
    Section(
        "First questions",
        "Pick a number and a part of the house. Don’t worry about spelling.",
        (
            "Is 5 in the top left?",
            "Is 3 upstairs?",
            "Is 8 in a corner?",
            "Is 2 on the left or in the middle?",
            "Is the bottom right empty?",
        ),
    ),
    Section(
        "Turn it round",
        "A Yes keeps your turn, so ask the way that is more likely to get one.",
        (
            "Is 8 outside the top left?",
            "Is 4 anywhere but the bottom row?",
            "Are 1 and 2 in different rooms?",
            "Is there something in the top middle?",
        ),
    ),
    Section(
        "Neighbours",
        "Ask where one number is from another. Rooms are next to each other if they share a wall.",
        (
            "Is 3 in the same room as 7?",
            "Are 1 and 8 next to each other?",
            "Is 6 directly above 2?",
            "Is 4 further left than 5?",
            "Is 7 all by itself?",
        ),
    ),
    Section(
        "Kinds of number",
        "Ask about many numbers at once.",
        (
            "Is there an even number in the top right?",
            "Are all the primes upstairs?",
            "Is a multiple of 3 in the left column?",
            "Is any number bigger than 5 in a corner?",
            "Is 2 sharing with an odd number?",
        ),
    ),
    Section(
        "Counting",
        "Say “exactly”, “at least” or “at most”, so that there is no doubt.",
        (
            "Are there at least 3 numbers in the bottom row?",
            "Are exactly 2 rooms empty?",
            "Does any room have more than 2 numbers?",
            "Are there more odds than evens on the top row?",
            "Does every column have a prime?",
        ),
    ),
    Section(
        "Adding and multiplying",
        "An empty room adds up to 0, and its product is 1.",
        (
            "Is the sum of the top row even?",
            "Do the corners add up to more than 20?",
            "Is the product of the left column a multiple of 4?",
            "Is the biggest number in the bottom row odd?",
            "Does the top row add up to more than the bottom row?",
        ),
    ),
    Section(
        "And, or, if",
        "Join two questions into one. “Or” gets a Yes when either part is true, or both are.",
        (
            "Is 1 on top and 2 on the bottom?",
            "Is 3 outside the top left or is 5 outside the bottom row?",
            "Is neither 6 nor 7 in the middle column?",
            "If 4 is upstairs, is 8 upstairs too?",
        ),
    ),
    Section(
        "Clever ones",
        "Make up your own. The computer shows what it thinks you mean before you ask.",
        (
            "Is there a room with two numbers that add up to 9?",
            "Is 7 the only prime in its row?",
            "Does any number share a room with its double?",
            "Do all three columns have different sums?",
            "Is there a room whose sum is a square number?",
            "Is exactly one of 1, 2 and 3 in a corner?",
        ),
    ),
    Section(
        "In the picture house",
        "Ask about the family, the pets and their rooms.",
        (
            "Is the cat upstairs?",
            "Is Grandma in the kitchen with a pet?",
            "Is anyone in the garage?",
            "Are the children in the same room?",
            "Are all the grown-ups downstairs?",
            "Is the dog next door to Dad?",
        ),
        theme="picture",
    ),
)
