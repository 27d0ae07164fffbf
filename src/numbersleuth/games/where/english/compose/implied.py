"""What people leave unsaid, because any listener would take it as meant."""

from dataclasses import replace
from typing import Any

from ...house import Board
from ...question import tree as t
from ...question.number_sets import candidates, is_fixed
from ...question.tree import narrowed
from ...question.type_check import type_of
from .rewriting import rewrite, swap


def as_meant(claim: t.Claim, board: Board) -> t.Claim:
    def change(node: Any) -> Any:
        if not isinstance(node, t.Is):
            return None
        node = _bigger_than_the_named(node) or node
        return _rooms_in_use(node) or _compared_with_named(node) or _not_its_own_company(node, board) or node

    return _it_is_the_named(rewrite(claim, change))


def _it_is_the_named(claim: t.Claim) -> t.Claim:
    """ "Are there more numbers left of 4 than right of it?"."""
    match claim:
        case t.Is(t.Tally(t.Group(tests=(*_, t.At(_, t.Number() as named)))), t.Compare(_, t.Tally())):
            return swap(claim, t.It(), named)
    return claim


def _rooms_in_use(claim: t.Is) -> t.Is | None:
    """An empty room holds "only even numbers" too, but that is seldom the room that is meant."""
    match claim:
        case t.Is(
            t.Some(how, _, group) as rooms, t.Where(t.Is(t.Some("every", _, t.Group("number")))) | t.Mutual()
        ):
            if how != "every" and type_of(rooms) == "area" and t.IN_USE not in group.tests:
                return t.Is(replace(rooms, group=narrowed(group, t.IN_USE)), claim.test)
    return None


def _without(group: t.Group, number: t.Number) -> t.Group:
    tests = dict.fromkeys((t.Not(t.Compare("=", number)), *group.tests))
    return replace(group, tests=tuple(tests), other=False)


def _compared_with_named(claim: t.Is) -> t.Is | None:
    """In "is everything with 3 smaller than it?", "it" is 3, and is no part of "everything"."""
    match claim:
        case t.Is(t.Some(_, _, group) as who, t.Compare(sign, t.It())):
            named = {node for test in group.tests if not is_fixed(test) for node in t.walk(test)}
            if len(owners := [node for node in named if isinstance(node, t.Number)]) == 1:
                return t.Is(replace(who, group=_without(group, owners[0])), t.Compare(sign, owners[0]))
    return None


def _bigger_than_the_named(claim: t.Is) -> t.Is | None:
    """ "Is there a bigger number next to 5?" is bigger than 5."""
    match claim:
        case t.Is(t.Some(_, _, t.Group(tests=(t.Compare(_, t.It()),))) as who, t.At(_, t.Number() as named)):
            return t.Is(swap(who, t.It(), named), claim.test)
    return None


def _not_its_own_company(claim: t.Is, board: Board) -> t.Is | None:
    """ "Is anything with 6?" does not count 6 itself."""
    match claim:
        case t.Is(t.Some(how, _, group) as who, t.At(relation, t.Number(value) as named)):
            counted = how != "every" and group.unit == "number" and group.size == 1
            counted = counted and all(map(is_fixed, group.tests)) and who.count != "half"
            if counted and relation.startswith("same") and value in candidates(group, board):
                return t.Is(named, t.At(relation, replace(who, group=replace(group, other=False))))
    return None
