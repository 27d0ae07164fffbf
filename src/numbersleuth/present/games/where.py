"""Which Number Where's page data: the buttons that vary a question, its lights, and "Things you can ask"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ...games.coaching.facts import Fact
from ...games.core.fields import Json
from ...games.where import builder
from ...games.where.asked import Asked
from ...games.where.house import Board, Theme
from ...games.where.question.number_sets import candidates


@dataclass(frozen=True, slots=True)
class Label:
    """A button's words, and the picture that stands for them: an icon, a sign, some pieces or a plan."""

    words: str
    icon: str = ""
    sign: str = ""
    members: tuple[int, ...] = ()
    rooms: tuple[int, ...] = ()


TURN = Label("Not", icon="not")
BLANK_NAMES = {
    "amount": "How many",
    "total": "The total",
    "factor": "A multiple of",
    "relation": "How they are placed",
    "sum": "What the sum is",
    "count": "What the count is",
    "share": "How many of them",
    "empty rooms": "How many rooms",
    "kind": "Which kind",
}
_PICKS = {
    "=": Label("exactly", sign="="),
    ">": Label("more", sign=">"),
    "<": Label("less", sign="<"),
    "any": Label("any", sign="●○○"),
    "all": Label("all", sign="●●●"),
    "even": Label("even", sign="2 4 6"),
    "odd": Label("odd", sign="1 3 5"),
    "prime": Label("prime", sign="2 3 5"),
    "multiple": Label("multiple", sign="×"),
    "same room": Label("together", icon="together"),
    "next to": Label("next to", icon="next-to"),
    "directly above": Label("above", sign="↑"),
    "directly below": Label("below", sign="↓"),
    "left": Label("left of", sign="←"),
    "right": Label("right of", sign="→"),
}
_KINDS = {"power of 2": "powers of 2", "multiple of 3": "threes", "child": "children"} | {
    kind: f"{kind}s" for kind in ("prime", "square", "pet", "parent", "grandparent")
}


def idea_labels(board: Board) -> dict[str, Label]:
    first_kind = candidates(next(iter(builder.kinds(board).values())), board)
    labels = {
        "sum": Label("Sum", sign="+"),
        "count": Label("Count", sign="•••"),
        "kind": Label("Kind", members=first_kind[:3]),
        "empty": Label("Empty", icon="empty"),
        "alone": Label("Alone", icon="alone"),
    }
    return {idea: labels[idea] for idea in builder.ideas(board)}


@lru_cache(maxsize=32)
def blanks(board: Board) -> dict[str, dict[str, Label | None]]:
    """Every pick that each blank might offer, in the order of `BLANK_NAMES`. An amount is its own label."""
    labels = _PICKS | {
        "same row": Label("same row", rooms=tuple(board.row(0))),
        "same column": Label("same column", rooms=tuple(board.column(0))),
    }
    kinds = {
        kind: Label(_KINDS.get(kind, kind), members=candidates(group, board))
        for kind, group in builder.kinds(board).items()
    }
    offered = builder.every_pick(board)
    return {
        blank: {pick: (kinds if blank == "kind" else labels).get(pick) for pick in offered[blank]}
        for blank in BLANK_NAMES
        if blank in offered
    }


def lights(asked: Asked) -> Json:
    rooms, numbers = asked.meaning.focus() if asked.meaning else (frozenset(), frozenset())
    return {"slots": sorted(number - 1 for number in numbers), "values": sorted(map(str, rooms))}


def mark_for(asked: Asked, answer: bool) -> Fact | None:
    """The one mark that writes an answer down, if the question was only whether someone is in a room."""
    ways = [(asked.meaning, answer), (asked.meaning.negated(), not answer)] if asked.meaning else []
    for meaning, holds in ways:
        if placed := meaning.placement():
            return Fact(placed[0] - 1, str(placed[1]), holds)
    return None


def adds_to_words(asked: Asked) -> bool:
    """Whether the read-back is more than the same words over again."""
    said, read = (re.findall(r"\w+", str(words).lower()) for words in (asked.text, asked.meaning))
    return asked.meaning is not None and said != read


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
