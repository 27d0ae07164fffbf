"""Small changes to a question that leave it the player's own: another test, bound, place or number."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..house import Board
from ..question import tree as t
from ..question.maths import FAMILIES, SIGNS
from ..question.type_check import PICKS, is_definite, type_of
from ..solver.repertoire import named_areas

Change = tuple[float, Any]  # how far it strays from the original, and the new node

_NEAR, _FAR = 1.0, 2.0
_TABLES = (5, 3, 4)  # the times tables that a child can check at a glance
_KINDS: tuple[t.KindName, ...] = ("even", "odd", "prime", "square")
_RELATIONS: tuple[tuple[t.Relation, ...], ...] = (
    ("same room", "same column", "same row"),
    ("next to", "beside", "diagonal", "opposite corner"),
    ("above", "directly above"),
    ("below", "directly below"),
    ("left", "directly left"),
    ("right", "directly right"),
)
_STEPS = (1, 2, 3, 5, 8)


def variations(node: Any, board: Board, amount: bool = False) -> Iterator[Change]:
    """The node with one thing changed, perhaps unsoundly. With `amount`, its numerals are plain amounts."""
    yield from _changed(node, board, amount)
    for name in node.__match_args__:
        value, inner = getattr(node, name), _is_amount(node, name, amount)
        if isinstance(value, tuple):
            for index, part in enumerate(value):
                for far, new in variations(part, board, inner):
                    yield far, replace(node, **{name: (*value[:index], new, *value[index + 1 :])})
        elif isinstance(value, t.Node):
            for far, new in variations(value, board, inner):
                yield far, replace(node, **{name: new})


def _is_amount(node: t.Node, part: str, amount: bool) -> bool:
    """Whether that part of the node is about a sum, a count or the like."""
    match node:
        case t.Is(subject):
            return part == "test" and type_of(subject) == "amount"
        case t.Has(measure):
            return measure not in PICKS
        case t.Calc(operation):
            return not operation.endswith("steps")
    return amount and isinstance(node, t.Not | t.Mix | t.Compare | t.Several)


def _changed(node: t.Node, board: Board, amount: bool) -> Iterator[Change]:
    match node:
        case t.Number(value) if amount:
            yield from ((_NEAR, t.Number(other)) for other in _amounts_near(value))
        case t.Number(value):
            yield from ((_FAR, t.Number(n)) for n in range(1, board.numbers + 1) if n != value)
        case t.Area(rooms):
            for area in named_areas(board):
                if area != rooms:
                    yield _FAR - 0.5 * bool(area & rooms), t.Area(area)
        case t.Kind(name) if name in FAMILIES:
            yield from ((_FAR, t.Kind(other)) for other in FAMILIES if other != name)
        case t.Kind(name):
            if amount:
                yield from ((_NEAR / 2, t.bound("multiple", table)) for table in _TABLES)
            yield from ((_FAR, t.Kind(other)) for other in _KINDS if other != name)
        case t.Compare("multiple", t.Number(value)):
            yield from ((_NEAR / 2, t.bound("multiple", table)) for table in (*_TABLES, 2) if table != value)
        case t.Compare("=", to) if amount and is_definite(to):
            yield from ((_NEAR, t.Compare(sign, to)) for sign in ("<", ">"))
        case t.Compare("<" | ">" | "<=" | ">=", t.Measure() | t.Tally() as to):
            yield _FAR, t.Compare("=", to)
        case t.At(relation) | t.Mutual(relation):
            kin = next((family for family in _RELATIONS if relation in family), ())
            yield from ((_NEAR, replace(node, relation=other)) for other in kin if other != relation)
        case t.Some(how, count, group) if node not in (t.ANYTHING, t.NOTHING):
            yield from ((_NEAR, t.Some(*other, group)) for other in _counts_near(how, count))
        case t.Several(link) | t.Mix(link) | t.Join(link):
            yield _NEAR, replace(node, link="or" if link == "and" else "and")
        case t.Group(among=frozenset()):
            pass
        case t.Group(tests=tests) if any(isinstance(test, t.At) for test in tests):
            pass  # only a room is "next to" or "directly above" something
        case t.Group(unit) | t.Home(unit) if unit != "number":
            yield from ((_FAR, replace(node, unit=u)) for u in ("room", "column", "row") if u != unit)


def _amounts_near(value: float) -> list[int]:
    whole = round(value)
    near = [whole + sign * step for step in _STEPS for sign in (1, -1)] + [whole // 2, whole * 2]
    return [other for other in dict.fromkeys(near) if other > 0 and other != value]


def _counts_near(how: t.How, count: int | str) -> list[tuple[t.How, int]]:
    if how == "every":
        return [("at least", 1), ("at least", 2)]
    if how not in SIGNS or isinstance(count, str):
        return [("at least", 2), ("at least", 3), ("exactly", 2)]
    counts = count - 1, count + 1, count - 2, count + 2
    near: list[tuple[t.How, int]] = [(how, other) for other in counts if other > 0]
    if count == 0 or (how, count) == ("at least", 1):
        return [("every", 0), ("at least", 2), ("exactly", 1)]
    return [*near, ("at least", count), ("at most", count)] if how == "exactly" else near
