"""One shape for each way of saying a thing, so that trees which share a read-back share a meaning."""

from dataclasses import replace
from typing import NamedTuple

from ...house import Board
from .. import tree as t
from ..maths import HOWS
from ..negation import negate_test
from ..number_sets import candidates, is_fixed
from ..type_check import ThingType, measure_type, member_type, type_of
from . import names

IN_HERE = t.At("in", t.Here())
OTHER_NUMBERS = t.Group(other=True)
NO_NUMBER = t.Compare("=", t.Number(0))

_LARGEST_COUNT = 99
_PLAINER_COUNTS: dict[tuple[t.How, int | str], tuple[t.How, int]] = {
    ("fewer than", 1): ("exactly", 0),
    ("at most", 0): ("exactly", 0),
    ("more than", 0): ("at least", 1),
    ("not exactly", 0): ("at least", 1),
}


def each_once(*tests: t.Test | None) -> tuple[t.Test, ...]:
    """The tests that must all pass, each once."""
    return tuple(dict.fromkeys(part for test in tests if test for part in t.conjuncts(test)))


def all_of(tests: tuple[t.Test, ...]) -> t.Test | None:
    return t.Mix("and", tests) if len(tests) > 1 else next(iter(tests), None)


def is_landmark(thing: t.Thing) -> bool:
    """Whether a word or two name it: "3", "the top row", "3’s room"."""
    return isinstance(thing.of if isinstance(thing, t.Home) else thing, t.Number | t.It | t.Here | t.Area)


def is_place(test: t.Test) -> bool:
    """Whether it can follow a noun with no "that is": "in the top row"."""
    return isinstance(test, t.At) and test.relation == "in" and is_landmark(test.to)


def own(group: t.Group) -> t.Group | None:
    """The kind of number in "the primes there"."""
    kinds = replace(group, tests=tuple(test for test in group.tests if test != IN_HERE))
    plain = (kinds.unit, kinds.size, kinds.other) == ("number", 1, False) and all(map(is_fixed, kinds.tests))
    return kinds if plain and IN_HERE in group.tests else None


def so_many(test: t.Test, group: t.Group) -> t.Some | None:
    """As many of the group as the test asks for, if a few words can say how many."""
    match test:
        case t.Kind("odd" | "even" as parity):
            return t.Some(parity, 0, group)
        case t.Compare(sign, t.Number(int(count))) if sign in HOWS and count <= _LARGEST_COUNT:
            return _plainer(t.Some(HOWS[sign], count, group))
    return None


def _plainer(some: t.Some) -> t.Some:
    return t.Some(*_PLAINER_COUNTS.get((some.how, some.count), (some.how, some.count)), some.group)


def _holding(test: t.Test, kinds: t.Group) -> t.Test | None:
    """The test of holding a number of `kinds` that passes `test`, if a few words can say how many."""
    match test:
        case t.Not(t.Compare("=", t.Number(int(count)))) if count <= _LARGEST_COUNT:
            return t.Holds(_plainer(t.Some("not exactly", count, kinds)))
    some = so_many(test, kinds)
    return t.Holds(some) if some else None


class _Tested(NamedTuple):
    """What a test is put to."""

    type: ThingType
    it_is_bound: bool
    is_it: bool = False
    is_someone: bool = False  # a hidden number for certain, as the largest in an empty room is not


class Tidier:
    """Every method keeps the meaning. `bound` says whether `It` already stands for a number."""

    def __init__(self, board: Board) -> None:
        self._board = board
        up, down = (t.At("in", t.Area(board.row(index))) for index in range(2))
        self._other_floor: dict[t.Test, t.Test] = {up: down, down: up} if board.theme == "picture" else {}

    def claim(self, claim: t.Claim, bound: bool = False) -> t.Claim:
        match claim:
            case t.Is():
                return self.simple(claim, bound)
            case t.If(condition, then):
                return t.If(self.claim(condition, bound), self.claim(then, bound))
            case t.Truths():
                return replace(claim, parts=tuple(self.claim(part, bound) for part in claim.parts))
            case t.Join(link, parts):
                tidy = (self.claim(part, bound) for part in parts)
                runs = (
                    part.parts if isinstance(part, t.Join) and part.link == link else [part] for part in tidy
                )
                return t.Join(link, tuple(part for run in runs for part in run))

    def simple(self, claim: t.Is, bound: bool = False) -> t.Is:
        claim = self._seen_from_the_named(claim)
        binds = type_of(claim.subject) == "number"
        tested = _Tested(type_of(claim.subject), bound or binds, binds, binds and _is_someone(claim.subject))
        return t.Is(self.thing(claim.subject, bound), self._test(claim.test, tested))

    def _seen_from_the_named(self, claim: t.Is) -> t.Is:
        """ "Are two numbers in the same room as 6?" counts 6, as no reader would, so it is turned round."""
        match claim:
            case t.Is(t.Some(how, int(count), group), t.At(relation, t.Number(value) as named)) if (
                relation.startswith("same") and how != "every" and group.unit == "number" and group.size == 1
            ):
                counted = all(map(is_fixed, group.tests)) and value in candidates(group, self._board)
                if counted and count and not group.other:
                    return t.Is(named, t.At(relation, t.Some(how, count - 1, group)))
        return claim

    def narrowed(self, group: t.Group, *tests: t.Test) -> t.Group:
        """The group with more tests. All must be tidy already."""
        tests, among = each_once(*group.tests, *tests), group.among
        fixed = tuple(filter(is_fixed, tests))
        if group.unit == "number" and (among or (fixed and not names.set_name(fixed, self._board))):
            among = frozenset(candidates(t.Group(tests=fixed, among=among), self._board)) or None
            tests = tuple(test for test in tests if test not in fixed) + (() if among else (NO_NUMBER,))
        elif group.unit == "room" and among and self._is_part_of_house(among):
            tests, among = each_once(t.At("in", t.Area(among)), *tests), None
        return replace(group, tests=tests, among=among)

    def _is_part_of_house(self, rooms: frozenset[int]) -> bool:
        """Like "the rooms in the top row". The corners are "the corner rooms"."""
        return len(rooms) > 1 and rooms != self._board.corners and bool(names.area_name(rooms, self._board))

    def _group(self, group: t.Group, bound: bool) -> t.Group:
        numbers = group.unit == "number"
        member = _Tested(member_type(group), bound or numbers, numbers and not bound, numbers)
        tests = (test if is_fixed(test) else self._test(test, member) for test in group.tests)
        bond = group.bond and self._test(group.bond, _Tested(type_of(t.Whole(group)), bound))
        return self.narrowed(replace(group, tests=(), bond=bond), *tests)

    def thing(self, thing: t.Thing, bound: bool = False) -> t.Thing:
        match thing:
            case t.Some(how, count, group):
                return _plainer(t.Some(how, count, self._group(group, bound)))
            case t.Whole(group) | t.Tally(group):
                return replace(thing, group=self._group(group, bound))
            case t.Measure("count", t.Whole(group)) if group.unit == "number":
                return t.Tally(self._group(group, bound))
            case t.Measure("count", area) if is_landmark(area):
                return t.Tally(t.Group(tests=(t.At("in", area),)))
            case t.Home(_, of) | t.Measure(_, of):
                return replace(thing, of=self.thing(of, bound))
            case t.Calc(operation, left, right):
                return t.Calc(operation, self.thing(left, bound), self.thing(right, bound))
            case t.Several(link, parts):
                return t.Several(link, tuple(self.thing(part, bound) for part in parts))
        return thing

    def _test(self, test: t.Test, tested: _Tested) -> t.Test:
        bound = tested.it_is_bound
        match test:
            case t.Not(inner):
                tidy = self._test(inner, tested)
                opposite = negate_test(tidy)
                if opposite != t.Not(tidy):
                    return self._test(opposite, tested)
                return self._other_floor.get(tidy, opposite) if tested.is_someone else opposite
            case t.At(relation, t.Some(_, _, group) as some) if group == OTHER_NUMBERS:
                # A read-back's "another number" leaves out only the number that is being placed.
                rest = t.NUMBERS if tested.is_it else t.Group(tests=(t.Not(t.Compare("=", t.It())),))
                return t.At(relation, _plainer(replace(some, group=rest)))
            case t.At("in", t.Some("exactly", 0, t.Group(unit, (only,), None, False, 1))) if (
                tested.is_someone
            ):
                # A number is in just one room, so if no such room holds it then another kind does.
                elsewhere = self._group(t.Group(unit, (t.Not(only),)), bound)
                return t.At("in", t.some(elsewhere))
            case t.At(_, to) | t.Compare(_, to):
                return replace(test, to=self.thing(to, bound))
            case t.Holds(what):
                return t.Holds(self.thing(what, bound))
            case t.Has(measure, inner):
                inner = self._test(inner, _Tested(measure_type(measure), bound))
                holding = _holding(inner, t.NUMBERS) if (measure, tested.type) == ("count", "area") else None
                return holding or t.Has(measure, inner)
            case t.Where(claim):
                return self._where(self.claim(claim, bound))
            case t.Mix(link, parts):
                parts = _flattened(link, [self._test(part, tested) for part in parts])
                if len(parts) > 1:
                    return t.Mix(link, parts)
                return self._test(t.Not(parts[0]), tested) if link == "nor" else parts[0]
        return test

    def _where(self, claim: t.Claim) -> t.Test:
        match claim:
            case t.Is(t.Tally(group), test) if kinds := own(group):
                generic = t.Has("count", test) if kinds == t.NUMBERS else t.Where(claim)
                return _holding(test, kinds) or generic
            case t.Is(t.Tally() as fewer, t.Compare("<=", t.Tally(group) as more)) if own(group):
                return self._where(t.Is(more, t.Compare(">=", fewer)))
            case t.Is(t.Some(how, int(count), group), test) if how != "every" and is_fixed(test):
                if kinds := own(group):
                    return t.Holds(t.Some(how, count, self.narrowed(kinds, test)))
        return t.Where(claim)


def _is_someone(thing: t.Thing) -> bool:
    if isinstance(thing, t.Several):
        return all(map(_is_someone, thing.parts))
    return isinstance(thing, t.Number | t.Some)


def _flattened(link: t.Link, tests: list[t.Test]) -> tuple[t.Test, ...]:
    inner = "and" if link == "and" else "or"
    runs = (test.parts if isinstance(test, t.Mix) and test.link == inner else [test] for test in tests)
    return tuple(dict.fromkeys(part for run in runs for part in run))
