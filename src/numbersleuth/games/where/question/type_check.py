"""The tree's types: which tests suit which things."""

from typing import Literal, cast, get_args

from ..house import Board
from . import tree as t
from .maths import FAMILIES, POSITIONS

# number: one of the hidden numbers, which is an amount and has a place. numbers, areas: a bunch of them.
ThingType = Literal["number", "amount", "area", "numbers", "areas"]

COMPARISONS = frozenset(get_args(t.Comparison))
PICKS = ("largest", "smallest", "second largest", "second smallest")
VALUED = ("number", "amount")
PLACED = ("number", "area")
LARGEST_AMOUNT = 1_000_000
LARGEST_PICK = 4


_ALWAYS: dict[type, ThingType] = {
    t.Number: "number",
    t.It: "number",
    t.Area: "area",
    t.Here: "area",
    t.Home: "area",
}


def type_of(thing: t.Thing) -> ThingType:
    if type(thing) in _ALWAYS:
        return _ALWAYS[type(thing)]
    match thing:
        case t.Some(_, _, group) if group.size == 1:
            return member_type(group)
        case t.Some(_, _, group) | t.Whole(group):
            return "numbers" if group.unit == "number" else "areas"
        case t.Measure(name):
            return measure_type(name)
        case t.Several(_, parts):
            types = {type_of(part) for part in parts}
            return "amount" if "amount" in types else type_of(parts[0])
        case _:
            return "amount"


def member_type(group: t.Group) -> ThingType:
    return "number" if group.unit == "number" else "area"


def measure_type(name: t.MeasureName) -> ThingType:
    return "number" if name in PICKS else "amount"


def is_definite(thing: t.Thing) -> bool:
    """Whether it stands for just one thing."""
    if isinstance(thing, t.Home | t.Measure):
        return is_definite(thing.of)
    return not isinstance(thing, t.Some | t.Several)


def is_one_place(area: t.Thing) -> bool:
    """Whether something could be in it: "a room with a prime" will do, but "every room" will not."""
    match area:
        case t.Some(how, count, group):
            return (how, count) in (("at least", 1), ("exactly", 0)) and bool(group.tests)
        case t.Several(link, parts):
            return link != "and" and all(map(is_one_place, parts))
        case t.Home(_, t.Some(how, count)):
            return (how, count) in (("at least", 1), ("exactly", 0))
    return True


def measurable(name: t.MeasureName, of: ThingType) -> bool:
    if name in POSITIONS:
        return of in PLACED
    return of in ("area", "numbers", "areas")


def fits(test: t.Test, subject: ThingType) -> bool:
    """Whether the test can be put to a thing of this type."""
    match test:
        case t.Kind(name):
            return subject == "number" if name in FAMILIES else subject in VALUED
        case t.Compare(_, to):
            return subject in VALUED and type_of(to) in VALUED
        case t.At("in", to):
            return subject in PLACED and type_of(to) == "area" and is_one_place(to)
        case t.At("same room", to):
            return subject == type_of(to) == "number"
        case t.At(_, to):
            return subject in PLACED and type_of(to) in PLACED
        case t.Holds(what):
            return subject == "area" and type_of(what) != "amount"
        case t.Has(name, inner):
            return measurable(name, subject) and fits(inner, measure_type(name))
        case t.Mutual(relation, _, None):
            if relation in COMPARISONS:
                return subject in ("numbers", "area")
            return relation != "in" and (
                subject == "numbers" or (subject == "areas" and relation != "same room")
            )
        case t.Mutual(relation, _, name):
            return subject == "areas" and relation in COMPARISONS and measurable(name or "sum", "area")
        case t.Where():
            return subject == "area"
        case t.Not(inner):
            return fits(inner, subject)
        case t.Mix(_, parts):
            return all(fits(part, subject) for part in parts)


def is_sound(claim: t.Claim, board: Board) -> bool:
    """Whether every part of the tree is of the right type, and names only what is on the board."""
    return all(is_sound_node(node, board) for node in reversed(t.walk(claim)))  # parts first


def is_sound_node(node: t.Node, board: Board) -> bool:
    """The same for one node, taking its parts on trust."""
    match node:
        case t.Is(subject, test):
            if board.theme == "picture" and type_of(subject) == "number" and _ranks(test):
                return False
            return fits(test, type_of(subject)) and (not _places(test) or _on_board(subject, board))
        case t.At(relation, t.Area(rooms)):
            return relation == "in" or len(rooms) < board.rooms
        case t.At(_, thing) | t.Holds(thing):
            return _on_board(thing, board)
        case t.Home(unit, of):
            return unit != "number" and type_of(of) in PLACED and _on_board(of, board)
        case t.Measure(name, of):
            return measurable(name, type_of(of)) and _on_board(of, board)
        case t.Calc(operation, left, right):
            walks = operation.endswith("steps")
            wanted = PLACED if walks else VALUED
            sides = all(
                is_definite(side) and type_of(side) in wanted and (not walks or _on_board(side, board))
                for side in (left, right)
            )
            return sides and _ceiling(node) <= LARGEST_AMOUNT
        case t.Number(value):
            return 0 <= value <= LARGEST_AMOUNT and round(value, 2) == value
        case t.Area(rooms):
            return bool(rooms) and rooms <= set(range(board.rooms))
        case t.Kind(name):
            return (name in FAMILIES) == (board.theme == "picture")
        case t.Group():
            return _sound_group(node, board)
        case t.Whole(group):
            return group.size == 1
        case t.Some(how, count):
            return _sound_count(how, count)
        case t.Truths(how, count, parts):
            return len(parts) > 1 and _sound_count(how, count)
        case t.Several(_, things):
            types = {type_of(thing) for thing in things}
            return len(things) > 1 and (len(types) == 1 or types == set(VALUED))
        case t.Mix() | t.Join():
            return len(node.parts) > 1
        case _:
            return True


def _sound_count(how: t.How, count: int | str) -> bool:
    if how in ("every", "odd", "even"):
        return count == 0
    return isinstance(count, str) or 0 <= count <= 99


def _sound_group(group: t.Group, board: Board) -> bool:
    sizes = {"number": board.numbers, "room": board.rooms, "row": 2, "column": board.columns}
    first = 1 if group.unit == "number" else 0
    allowed = set(range(first, first + sizes[group.unit]))
    return (
        (group.among is None or (bool(group.among) and group.among <= allowed))
        and not (board.theme == "picture" and any(map(_ranks, group.tests)))
        and 1 <= group.size <= LARGEST_PICK
        and (group.bond is None or (group.size > 1 and _bonds(group.bond, group)))
        and all(fits(test, member_type(group)) for test in group.tests)
    )


def _ranks(test: t.Test) -> bool:
    """Whether it takes its subject for an amount, which the cat is not."""
    if isinstance(test, t.Not | t.Mix):
        return any(_ranks(cast(t.Test, part)) for part in t.children(test))
    return isinstance(test, t.Compare) and test.comparison != "="


def _bonds(test: t.Test, group: t.Group) -> bool:
    return fits(test, type_of(t.Whole(group)))


def _places(test: t.Test) -> bool:
    """Whether the test needs to know where its subject is, or who."""
    return not fits(test, "amount") or any(isinstance(node, t.It) for node in t.walk(test))


def _on_board(thing: t.Thing, board: Board) -> bool:
    if isinstance(thing, t.Several):
        return all(_on_board(part, board) for part in thing.parts)
    return not isinstance(thing, t.Number) or thing.value in range(1, board.numbers + 1)


def _ceiling(thing: t.Thing) -> float:
    """No value of the thing is further from 0 than this."""
    match thing:
        case t.Number(value):
            return value
        case t.Measure("product" | "lcm"):
            return 40_320
        case t.Calc("*", left, right):
            return _ceiling(left) * _ceiling(right)
        case t.Calc("/", _, t.Calc()):
            return LARGEST_AMOUNT + 1  # the divisor could be as small as you like
        case t.Calc("/", left, t.Number(value)) if 0 < value < 1:
            return _ceiling(left) / value
        case t.Calc(_, left, right):
            return _ceiling(left) + _ceiling(right)
        case _:
            return 70
