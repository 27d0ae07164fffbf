"""Answering a claim, given where each number is."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial, reduce
from itertools import combinations
from typing import NamedTuple, cast

from ...core.refusals import Malformed
from ..house import Board
from . import maths
from . import tree as t
from .type_check import COMPARISONS, type_of
from .varying import Value, both, either, lift, never, opposite

MOST_TESTS = 12_000  # about 50 ms for one house
_OUTDOING = ((">", "largest"), ("<", "smallest"))


def too_hard() -> Malformed:
    return Malformed("too_hard", "That question has too many parts to work out. Try asking it in two goes.")


@dataclass(slots=True)
class _Item:
    """A number, amount, area or bunch. `Scene` fills in `rooms` and `numbers` when they are needed."""

    amount: Value = None
    rooms: Value = None
    numbers: Value = None
    members: "Sequence[_Member] | None" = None
    is_area: bool = False
    measures: "dict[t.MeasureName, _Item]" = field(default_factory=dict)


_Member = tuple[_Item, Value]  # and whether it is present


class _Scope(NamedTuple):
    it: _Item | None = None
    here: _Item | None = None


def _bound(item: _Item | None) -> _Item:
    if item is None:
        raise Malformed("bad_question", "The question says “it” or “other”, but not what that means.")
    return item


def only_if(truth: int, mask: int) -> int:
    return mask if truth else 0


def _linked(link: t.Link, truths: Iterable[Value]) -> Value:
    if link == "and":
        return reduce(both, truths, True)
    found = reduce(either, truths, False)
    return found if link == "or" else opposite(found)


def _count(truths: Iterable[Value]) -> Value:
    return reduce(partial(lift, operator.add), truths, 0)


def _enough(how: t.How, wanted: int, truths: Iterable[Value]) -> Value:
    if how == "every":
        return _linked("and", truths)
    if (how, wanted) in (("at least", 1), ("exactly", 0)):
        return _linked("or" if wanted else "nor", truths)
    return lift(partial(maths.enough, how), _count(truths), wanted)


class Scene:
    """A board on which the number n is in the rooms `spots[n - 1]`, a mask with one bit."""

    def __init__(self, board: Board, spots: Sequence[Value]) -> None:
        self._board = board
        self._pieces = [_Item(n, spot, 1 << n - 1) for n, spot in enumerate(spots, start=1)]
        self._areas: dict[frozenset[int], _Item] = {}
        self.tests = 0

    def truth(self, claim: t.Claim) -> Value:
        """Raises `Malformed` if the claim is too much work, or has an `It` or `Here` that names nothing."""
        return self._claim(claim, _Scope())

    def _claim(self, claim: t.Claim, scope: _Scope) -> Value:
        match claim:
            case t.Is(subject, test):
                binds = type_of(subject) == "number"

                def passes(item: _Item) -> Value:
                    return self._test(test, item, _Scope(item, scope.here) if binds else scope)

                return self._each(subject, scope, passes)
            case t.Join(link, parts):
                return _linked(link, (self._claim(part, scope) for part in parts))
            case t.If(condition, then):
                return either(opposite(self._claim(condition, scope)), self._claim(then, scope))
            case t.Truths(how, count, parts):
                return _enough(how, count, (self._claim(part, scope) for part in parts))

    def _test(self, test: t.Test, item: _Item, scope: _Scope) -> Value:
        self._spend()
        match test:
            case t.At(relation, to):
                return self._each(to, scope, partial(self._related, relation, item), skip=item)
            case t.Not(inner):
                return opposite(self._test(inner, item, scope))
            case t.Kind(name) if name in maths.FAMILIES:
                return lift(partial(operator.contains, maths.family(name, self._board)), item.amount)
            case t.Kind(name):
                return lift(partial(maths.is_kind, name), item.amount)
            case t.Compare(comparison, t.Measure(name) as to) if (comparison[0], name) in _OUTDOING:
                outdoes = partial(maths.outdoes, comparison)
                return self._each(to, scope, lambda rival: lift(outdoes, item.amount, rival.amount))
            case t.Compare(comparison, to):
                return self._each(to, scope, partial(self._related, comparison, item))
            case t.Holds(what):
                return self._each(what, scope, lambda inner: self._related("in", inner, item))
            case t.Has(name, inner):
                scope = _Scope(scope.it, item) if item.is_area else scope
                return self._test(inner, self._measure(name, item), scope)
            case t.Mutual("consecutive", True, None):
                return lift(maths.is_run, self._numbers(item))
            case t.Mutual():
                return _linked("and", self._pairs(test, item))
            case t.Where(claim):
                return self._claim(claim, _Scope(scope.it, item))
            case t.Mix(link, parts):
                return _linked(link, (self._test(part, item, scope) for part in parts))

    def _spend(self) -> None:
        self.tests += 1
        if self.tests > MOST_TESTS:
            raise too_hard()

    def _related(self, relation: t.Relation | t.Comparison, a: _Item, b: _Item) -> Value:
        self._spend()
        if relation in COMPARISONS:
            return lift(partial(maths.compare, cast(t.Comparison, relation)), a.amount, b.amount)
        related = partial(maths.placed, cast(t.Relation, relation), self._board.columns)
        return lift(related, self._rooms(a), self._rooms(b))

    def _pairs(self, test: t.Mutual, item: _Item) -> Iterator[Value]:
        members = item.members
        if members is None:
            members = [(piece, self._related("in", piece, item)) for piece in self._pieces]
        if test.measure:
            members = [(self._measure(test.measure, member), present) for member, present in members]
        for index, (b, has_b) in enumerate(members):
            for a, has_a in members[:index]:
                related = self._related(test.relation, a, b)
                breaks = opposite(related) if test.holds else related
                yield opposite(both(breaks, both(has_a, has_b)))

    def _each(
        self, thing: t.Thing, scope: _Scope, passes: Callable[[_Item], Value], skip: _Item | None = None
    ) -> Value:
        """Whether `thing` passes, trying each item that it stands for."""
        match thing:
            case t.Some(how, count, group):
                members = self._members(group, scope, skip)
                if how == "every":
                    return _linked("nor", (both(has, opposite(passes(item))) for item, has in members))
                found = (both(has, passes(item)) for item, has in members)
                if count == "half":
                    twice = lift(operator.mul, _count(found), 2)
                    return lift(partial(maths.enough, how), twice, _count(has for _, has in members))
                return _enough(how, count, found)
            case t.Several(link, parts):
                return _linked(link, (self._each(part, scope, passes, skip) for part in parts))
            case t.Home(unit, of):
                return self._each(of, scope, lambda item: passes(self._home(unit, item)))
            case t.Measure(name, of):
                return self._each(of, scope, lambda item: passes(self._measure(name, item)))
            case t.Calc(operation, left, right):

                def with_left(a: _Item) -> Value:
                    return self._each(right, scope, lambda b: passes(self._calc(operation, a, b)))

                return self._each(left, scope, with_left)
            case t.Number(value):
                if isinstance(value, int) and 1 <= value <= len(self._pieces):
                    return passes(self._pieces[value - 1])
                return passes(_Item(value if isinstance(value, int) else Fraction(str(value))))
            case t.Area(rooms):
                return passes(self._area(rooms))
            case t.It():
                return passes(_bound(scope.it))
            case t.Here():
                return passes(_bound(scope.here))
            case t.Whole(group):
                return passes(_Item(members=self._members(group, scope)))
            case t.Tally(group):
                return passes(_Item(_count(has for _, has in self._members(group, scope))))

    def _members(self, group: t.Group, scope: _Scope, skip: _Item | None = None) -> list[_Member]:
        numbers = group.unit == "number"
        left_out = [_bound(scope.it if numbers else scope.here)] if group.other else []
        if skip and skip.members is None and skip.is_area != numbers:
            left_out.append(skip)
        members = []
        for item in self._candidates(group):
            has: Value = True
            for other in left_out:
                if numbers:
                    has = both(has, lift(operator.ne, item.amount, other.amount))
                else:
                    has = both(has, lift(operator.ne, item.rooms, other.rooms))
            inner = _Scope(item, scope.here) if numbers and not scope.it else scope
            for test in group.tests:
                has = False if never(has) else both(has, self._test(test, item, inner))
            if not never(has):
                members.append((item, has))
        return members if group.size == 1 else list(self._bunches(group, members, scope))

    def _bunches(self, group: t.Group, members: list[_Member], scope: _Scope) -> Iterator[_Member]:
        for picked in combinations(members, group.size):
            self._spend()
            bunch = _Item(members=[(item, True) for item, _ in picked])
            bonded = self._test(group.bond, bunch, scope) if group.bond else True
            if not never(bonded):
                yield bunch, reduce(both, (has for _, has in picked), bonded)

    def _candidates(self, group: t.Group) -> list[_Item]:
        self._spend()
        if group.unit == "number":
            return [p for p in self._pieces if group.among is None or p.amount in group.among]
        areas = areas_of(group.unit, self._board)
        return [self._area(a) for i, a in enumerate(areas) if group.among is None or i in group.among]

    def _area(self, rooms: frozenset[int]) -> _Item:
        if rooms not in self._areas:
            self._areas[rooms] = _Item(rooms=sum(1 << room for room in rooms), is_area=True)
        return self._areas[rooms]

    def _home(self, unit: t.Unit, item: _Item) -> _Item:
        reach = partial(maths.reach, cast(t.Relation, f"same {unit}"), self._board.columns)
        return _Item(rooms=lift(reach, self._rooms(item)), is_area=True)

    def _measure(self, name: t.MeasureName, item: _Item) -> _Item:
        self._spend()
        if name not in item.measures:
            if name in maths.POSITIONS:
                amount = lift(partial(maths.position, name, self._board.columns), self._rooms(item))
            else:
                amount = lift(partial(maths.measure_numbers, name), self._numbers(item))
            item.measures[name] = _Item(amount)
        return item.measures[name]

    def _calc(self, operation: t.Operation, a: _Item, b: _Item) -> _Item:
        if operation.endswith("steps"):
            walk = partial(maths.steps, operation, self._board.columns)
            return _Item(lift(walk, self._rooms(a), self._rooms(b)))
        return _Item(lift(partial(maths.calculate, operation), a.amount, b.amount))

    def _rooms(self, item: _Item) -> Value:
        if item.rooms is None:
            members = item.members
            if members is None:
                members = [(piece, lift(operator.eq, piece.amount, item.amount)) for piece in self._pieces]
            item.rooms = self._gather((has, member.rooms) for member, has in members)
        return item.rooms

    def _numbers(self, item: _Item) -> Value:
        if item.numbers is None:
            if item.members and not item.members[0][0].is_area:
                found = ((has, member.numbers) for member, has in item.members)
            else:
                found = ((self._related("in", piece, item), piece.numbers) for piece in self._pieces)
            item.numbers = self._gather(found)
        return item.numbers

    def _gather(self, masks: Iterable[tuple[Value, Value]]) -> Value:
        chosen = (lift(only_if, has, mask) for has, mask in masks if not never(has))
        return reduce(partial(lift, operator.or_), chosen, 0)


def areas_of(unit: t.Unit, board: Board) -> list[frozenset[int]]:
    """Each room, each row or each column."""
    if unit == "room":
        return [frozenset({room}) for room in range(board.rooms)]
    return [board.row(0), board.row(1)] if unit == "row" else [board.column(c) for c in range(board.columns)]
