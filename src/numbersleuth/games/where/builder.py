"""Questions built by tapping. A frame has blanks, each pick fills one, and together they make the tree.

    build(board, "number in place", ["8", "012"])    Is 8 in the top row?

A pick is short text that names a piece of a tree. The words on the buttons are in `present/games/where.py`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..core.phrases import counted
from ..core.refusals import Malformed
from .house import Board
from .question import Question
from .question import tree as t
from .question.maths import BITS, SIGNS, family
from .question.tree import every, inside, none, numbers, some


class Frame(NamedTuple):
    blanks: tuple[str, ...]
    claim: Callable[..., t.Claim]  # from the piece that was picked for each blank


def _sharing(a: t.Number, b: t.Number, same: t.Relation = "same room") -> t.Claim:
    return t.Is(t.Whole(t.Group(among=frozenset({int(a.value), int(b.value)}))), t.Mutual(same))


def _empty_rooms(how: t.How, count: int) -> t.Claim:
    if count == 1:  # which then reads "Is every room in use?", not "Is there no empty room?"
        return t.Is(t.Some(how, count, t.ROOMS), t.EMPTY)
    return t.Is(t.Tally(t.Group("room", (t.EMPTY,))), t.Compare(SIGNS[how], t.Number(count)))


FRAMES = {
    "number in place": Frame(("number", "place"), lambda number, area: t.Is(number, inside(area))),
    "number by number": Frame(("number", "relation", "number"), lambda a, by, b: t.Is(a, t.At(by, b))),
    "any in place": Frame(("kind", "place"), lambda kind, area: t.Is(some(kind), inside(area))),
    "kind in place": Frame(
        ("quantity", "kind", "place"), lambda so_many, kind, area: t.Is(so_many(kind), inside(area))
    ),
    "count in place": Frame(
        ("bound", "count", "place"),
        lambda how, count, area: t.Is(t.Some(how, count, t.NUMBERS), inside(area)),
    ),
    "count parity": Frame(
        ("parity", "place"), lambda parity, area: t.Is(t.Some(parity, 0, t.NUMBERS), inside(area))
    ),
    "count in any room": Frame(
        ("bound", "count", "kind"), lambda *how_many: t.Is(some(t.ROOMS), t.Holds(t.Some(*how_many)))
    ),
    "sum parity": Frame(
        ("place", "parity"), lambda area, parity: t.Is(t.Measure("sum", area), t.Kind(parity))
    ),
    "sum size": Frame(
        ("place", "size", "total"),
        lambda area, sign, total: t.Is(t.Measure("sum", area), t.Compare(sign, total)),
    ),
    "same room": Frame(("number", "number"), _sharing),
    "same part": Frame(("number", "number", "part"), _sharing),
    "alone": Frame(("number",), lambda number: t.Is(number, t.ALONE)),
    "place empty": Frame(("place",), lambda area: t.Is(area, t.EMPTY)),
    "empty rooms": Frame(("bound", "rooms"), _empty_rooms),
    "any room empty": Frame((), lambda: t.Is(some(t.ROOMS), t.EMPTY)),
}


def place_pick(rooms: frozenset[int]) -> str:
    """The rooms' digits, in order."""
    return "".join(map(str, sorted(rooms)))


@lru_cache(maxsize=32)
def pieces(board: Board) -> Mapping[str, Mapping[str, Any]]:
    """For each blank, the picks that suit this board and the piece of tree that each stands for."""
    hidden, half = range(1, board.numbers + 1), board.numbers // 2
    areas = (frozenset(BITS[mask]) for mask in range(1, 2**board.rooms - 1))  # any part of the house
    anywhere: dict[str, dict[str, Any]] = {
        "number": {str(number): t.Number(number) for number in hidden},
        "place": {place_pick(rooms): t.Area(rooms) for rooms in areas},
    }
    if board.theme == "picture":
        families: tuple[t.KindName, ...] = ("pet", "child", "parent", "grandparent")
        several = (name for name in families if len(family(name, board)) > 1)
        return anywhere | {"kind": {name: numbers(t.Kind(name)) for name in several}}
    kinds: tuple[t.KindName, ...] = ("even", "odd", "prime", "square", "power of 2")
    return {
        **anywhere,
        "kind": {
            **{name: numbers(t.Kind(name)) for name in kinds},
            "multiple of 3": numbers(t.Compare("multiple", t.Number(3))),
            "big": numbers(t.Compare(">", t.Number(half))),
            "small": numbers(t.Compare("<", t.Number(half + 1))),
        },
        "quantity": {
            "any": some,
            "all": every,
            "none": none,
            "at least 2": lambda group: t.Some("at least", 2, group),
            "exactly 1": lambda group: t.Some("exactly", 1, group),
        },
        "relation": {by: by for by in ("next to", "directly above", "directly below", "left", "right")},
        "bound": {how: how for how in SIGNS},
        "size": {str(how): sign for how, sign in SIGNS.items()},
        "count": {str(count): count for count in hidden},
        "rooms": {str(count): count for count in range(1, board.rooms)},
        "total": {str(total): t.Number(total) for total in range(1, sum(hidden) + 1)},
        "parity": {"even": "even", "odd": "odd"},
        "part": {part: f"same {part}" for part in ("room", "row", "column")},
    }


def build(board: Board, frame: str, picks: Sequence[str]) -> Question:
    """Raises `Malformed` unless the picks fill the frame's blanks on this board."""
    offered = pieces(board)
    if frame not in FRAMES or not offered.keys() >= set(FRAMES[frame].blanks):
        raise Malformed("bad_frame", f"This house has no question called “{frame[:30]}”.")
    blanks, claim = FRAMES[frame]
    if len(picks) != len(blanks):
        raise Malformed("bad_pick", f"That question takes {counted(len(blanks), 'pick')}, not {len(picks)}.")
    filled = list(zip(blanks, picks, strict=True))
    for blank, pick in filled:
        if pick not in offered[blank]:
            raise Malformed("bad_pick", f"“{pick[:30]}” can’t fill the gap for the {blank}.")
    if len(set(filled)) < len(filled):
        raise Malformed("bad_pick", "That question needs two different picks, not the same one twice.")
    return Question(board, claim(*(offered[blank][pick] for blank, pick in filled)))
