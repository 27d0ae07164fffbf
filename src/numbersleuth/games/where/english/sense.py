"""Telling a question that someone might ask from one that only a wrong parse would give.

A wrong parse usually has an idle part: one that is the same in every house, or that says a thing twice.
"""

from typing import Any

from ...refusals import Malformed
from ..house import Board
from ..question import Question
from ..question import tree as t
from ..question.evaluate import areas_of
from ..question.fixed import candidates, is_fixed, passing
from ..question.maths import reach
from ..question.sorts import PICKS, sort
from .shapes import conjuncts, every, is_listed, mentions

_ANY_OR_NONE = (("at least", 1), ("exactly", 0))


def makes_sense(claim: t.Claim, board: Board) -> bool:
    return not any(_is_odd(node, board) for node in t.walk(claim))


def asks_too_much(claim: t.Claim, board: Board) -> bool:
    """Like "are 3 of the square numbers upstairs?". It is a sign of a wrong parse, but children do ask it."""
    return any(_is_out_of_reach(node, board) for node in t.walk(claim))


def _is_out_of_reach(node: t.Node, board: Board) -> bool:
    match node:
        case t.Some(how, int(count), group) if group.size == 1:
            return count + (how == "more than") > len(_members(group, board))
        case t.Group("number"):
            return not candidates(node, board)
        case t.Is(t.Tally(group), t.Compare(_, t.Number(value))) if group.size == 1:
            return value > len(_members(group, board))
    return False


def _is_odd(node: t.Node, board: Board) -> bool:
    match node:
        case t.Is(subject, test):
            allowed = isinstance(test, t.Not) and isinstance(subject, t.Some)  # "are they all other than 3?"
            parts = [] if allowed and is_fixed(test) else _alternatives(test)
            return any(_is_idle(subject, part, board) for part in parts)
        case t.Group("number", tests) if any(map(_is_a_total, tests)):
            return True
        case t.Compare(_, t.Measure("sum", t.Some(_, _, t.Group("number", (), other=True)))):
            return True  # "the sum of two others" does not say where they are
        case t.Group():
            tests = tuple(part for test in node.tests for part in conjuncts(test))
            return _clash(tests) or len(set(tests)) < len(tests)
        case t.Some(_, _, t.Group(among=among)) if among and len(among) == board.numbers:
            return True
        case t.Several(_, parts) if t.ANYTHING in parts:  # "next to 6 or a number"
            return True
        case t.Several(_, parts) | t.Mix(_, parts) | t.Join(_, parts) if len(set(parts)) < len(parts):
            return True
        case t.Mix("and", parts):
            return _clash(parts)
        case t.Join() | t.If():
            return any(_is_constant(part, board) for part in t.children(node))
        case t.At(relation, t.Some("at least", 1, group)) if group == t.ROOMS:  # "next to a room"
            return True
        case t.Has(name, t.Compare("=", t.Measure("sum", t.Here()))):
            return name in PICKS
        case t.Holds(t.Some(_, _, group)) if group == t.Group("row") or group == t.Group("column"):
            return True
        case t.Measure(_, t.Some("exactly", count, group)) if group == t.ROOMS:
            return count == board.rooms
        case t.Compare("=", t.Some("at least", 1, group)) if group == t.NUMBERS:
            return True
        case t.Mutual("=", _, None):  # no two numbers are equal
            return True
        case t.At(relation, t.Some("every", _, group)) if group == t.NUMBERS:
            return relation.startswith(("directly", "same"))
        case t.Several(_, parts):  # "is the sum or 2 more than 8?"
            counted = {isinstance(part, t.Some) and part.group == t.NUMBERS for part in parts}
            return len(counted) > 1 or (sort(node) == "amount" and any(type(p) is t.Number for p in parts))
        case t.Home(_, t.Some(_, _, group)):  # "the room of every number"
            return group in (t.NUMBERS, t.ROOMS)
        case t.Compare(sign, t.Some(how, _, group)) if group.unit == "number" and how != "every":
            return sign in ("<", ">") and all(map(is_fixed, group.tests)) and not group.other
        case t.Compare(_, t.Measure(_, t.Some(how, count, group))):  # "the sum of exactly 3 rooms"
            return how != "every" and (how, count) not in _ANY_OR_NONE and group.size == 1
        case t.Compare(_, t.Measure("sum", t.Whole(group))) if is_listed(group) and group.unit == "number":
            return True  # "the sum of 2, 3 and 5" is a long way to say 10
        case t.Compare("=", t.Some(how, count, group)) if group == t.NUMBERS:
            return count != 1
        case t.Compare("=", t.Measure("count", t.Some(_, _, group))):
            return bool(group.tests)
        case t.At(relation, t.Area(rooms)) if relation != "in":  # "further left than the top row"
            mask = sum(1 << room for room in rooms)
            sideways = relation.endswith(("left", "right")) and rooms in areas_of("row", board)
            return sideways or not reach(relation, board.columns, mask)
        case t.At("in" | "same room", t.Some(_, _, group)):
            return t.EMPTY in group.tests and group.unit == "room" and group.size == 1
        case t.Tally(group):
            return all(map(is_fixed, group.tests)) and not group.other and group.size == 1
    return False


def _is_constant(claim: Any, board: Board) -> bool:
    try:
        return not Question(board, claim).depends_on()
    except Malformed:  # it speaks of a place or a number that is named further out
        return False


def _alternatives(test: t.Test) -> list[t.Test]:
    """The simple tests that it is made of."""
    if isinstance(test, t.Mix):
        return [simple for part in test.parts for simple in _alternatives(part)]
    return _alternatives(test.test) if isinstance(test, t.Not) else [test]


def _members(group: t.Group, board: Board) -> list[int]:
    if group.unit == "number":
        return list(candidates(group, board))
    return sorted(group.among or range(len(areas_of(group.unit, board))))


def _is_idle(subject: t.Thing, test: t.Test, board: Board) -> bool:
    """Whether the test tells nothing about this subject."""
    match subject, test:
        case t.Several(_, parts), _ if sort(subject) != "amount" and not isinstance(test, t.Holds):
            return any(_is_idle(part, test, board) for part in parts)
        case t.Number(), t.At(_, other):
            return other == subject
        case t.Number(), _:
            return is_fixed(test)
        case (t.Area(), t.At(_, t.Area())) | (t.Some(), t.At(_, t.It()) | t.Compare(_, t.It())):
            return True
        case t.Some(how, count, group), t.Holds(what) if _is_many(how, count, group):
            return _is_named(what)
        case t.Several("and", (t.Area(rooms), t.Area(others), *_)), t.Holds(what):
            return _is_named(what) and not rooms & others
        case t.Some(_, _, group), t.Holds() | t.Has() if t.EMPTY in group.tests:
            return True
        case t.Some("every", _, group), t.Holds() if test == t.IN_USE:  # "is every room that holds 5 in use?"
            return any(isinstance(own, t.Holds | t.Mutual) for own in group.tests)

        case t.Whole(group), t.Mutual("<" | ">" | "<=" | ">=", _, None):
            return all(map(is_fixed, group.tests))
        case t.Some(_, _, group), t.At("in") if test in group.tests or _clash((*group.tests, test)):
            return True
        case t.Some(_, _, t.Group("room", (), None)), t.At(_, t.Some(_, _, t.Group("number", ()))):
            return test.relation.startswith("same")  # "is no room in the same row as a number?"
        case t.Measure("row number" | "column number", t.Area()), _:
            return True
        case _, t.Compare("=", t.Measure("sum", t.Area() | t.Here())) if _is_some_number(subject):
            return True
        case _, t.Compare(_, other) if other == subject:
            return True
        case t.Some("every", _, t.Group("number", size=1)), t.Compare("=", to):  # it is their sum that is
            return not isinstance(to, t.Several)
        case t.Some(_, _, t.Group("number", size=1) as group), _ if is_fixed(test):
            members = _members(group, board)
            placed = not all(map(is_fixed, group.tests))
            return not placed or len(passing(test, members, board)) in (0, len(members))

        case t.Measure(name), t.Compare("=" | "<" | ">" | "<=" | ">=", t.Number(value)):
            return value > _greatest(name, board)
    return False


def _is_a_total(test: t.Test) -> bool:
    """ "Numbers equal to the sum of the top row" comes of running two clauses together."""
    return isinstance(test, t.Compare) and test.comparison == "=" and getattr(test.to, "name", "") == "sum"


def _is_named(thing: t.Thing) -> bool:
    """Whether it is some numbers that can be in just one place: "3", "both 3 and 4", "every prime"."""
    if isinstance(thing, t.Several):
        return thing.link == "and" and all(map(_is_named, thing.parts))
    whole = isinstance(thing, t.Some) and thing.how == "every" and thing.group.unit == "number"
    return isinstance(thing, t.Number) or (whole and not mentions(thing, t.Here, t.At))


def _is_many(how: t.How, count: int | str, group: t.Group) -> bool:
    return (how == "every" and not group.other) or count not in (0, 1)


def _is_some_number(thing: t.Thing) -> bool:
    if isinstance(thing, t.Some):
        return thing.how == "every" or all(map(is_fixed, thing.group.tests))
    return isinstance(thing, t.Measure) and thing.name in PICKS


def _greatest(name: t.MeasureName, board: Board) -> float:
    if name in ("product", "lcm"):
        return float("inf")
    if name == "sum":
        return max(sum(range(board.numbers + 1)), 100)  # children do ask about impossible totals
    return board.numbers + 2 * (name in PICKS)


def _clash(tests: tuple[t.Test, ...]) -> bool:
    """Whether nothing could pass them all, or there is no need to ask one of them."""
    if t.EMPTY in tests and any(isinstance(test, t.Holds | t.Has) and test != t.EMPTY for test in tests):
        return True
    if len(tests) > 1 and t.Holds(every(t.NUMBERS)) in tests:
        return True
    if sum(isinstance(test, t.Compare) and test.comparison == "=" and is_fixed(test) for test in tests) > 1:
        return True
    inside = [test.to.rooms for test in tests if isinstance(test, t.At) and _is_in_rooms(test)]  # type: ignore[union-attr]
    return len(inside) > 1 and not frozenset.intersection(*inside)


def _is_in_rooms(test: t.At) -> bool:
    return test.relation == "in" and isinstance(test.to, t.Area)
