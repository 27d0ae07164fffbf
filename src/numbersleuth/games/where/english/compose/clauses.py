"""How a subject and what is said of it make a claim."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, cast

from ...house import Board
from ...question import tree as t
from ...question.maths import calculate
from ...question.number_sets import is_fixed, passing
from ...question.tree import conjuncts, every, inside, narrowed, none, numbers, same, some
from ...question.type_check import (
    COMPARISONS,
    LARGEST_PICK,
    fits,
    is_definite,
    is_one_place,
    member_type,
    type_of,
)
from ..parser.patterns import Unlikely
from .meanings import (
    EVERY,
    HERE,
    IT,
    Alike,
    Apart,
    Denied,
    Floated,
    Noun,
    Pred,
    Remainder,
    Sole,
    as_object,
    at,
    is_listed,
    is_test,
    join,
    mix,
    sized,
    turned,
    where,
)
from .members import AREA_UNITS, Members
from .nouns import Nouns, moved, place_of, plain_count
from .rewriting import has_rivals, measuring, mentions, needs_here, put_here, rewrite, swap

_ALL_IN: dict[t.Test, t.Unit] = {t.Mutual(same(unit)): unit for unit in AREA_UNITS}


def _is_joint(test: t.Test) -> bool:
    """Whether it is, or has in it, a test that things pass together."""
    if isinstance(test, t.Mix):
        return any(map(_is_joint, test.parts))
    return _is_joint(test.test) if isinstance(test, t.Not) else isinstance(test, t.Mutual | t.Has)


def _points_back(test: t.Test) -> bool:
    """Whether it places its subject by an "it", which must then be something else."""
    if isinstance(test, t.Not | t.Mix):
        return any(_points_back(cast(t.Test, part)) for part in t.children(test))
    return isinstance(test, t.At) and test.to == IT


def _ends_open(group: t.Group) -> bool:
    last = group.tests[-1] if group.tests else None
    return isinstance(last, t.At) and isinstance(last.to, t.Some) and last != t.ALONE


@dataclass(frozen=True)
class Clauses:
    board: Board
    members: Members
    nouns: Nouns

    def say(self, subject: t.Thing | None, pred: Pred | None) -> t.Claim | None:
        """The claim that `pred` is true of `subject`, or None if that makes no sense."""
        if subject is None or pred is None:
            return None
        match pred:
            case Denied(inner):
                return turned(self.say(subject, inner))
            case Floated():
                return self._floated(subject, pred)
            case Sole(group):
                return self.sole(subject, group)
            case Apart():
                if pred.other and is_definite(subject):
                    pred = swap(pred, IT, subject)
                return self._apart(subject, pred)
            case Remainder(divisor, test) if isinstance(subject, t.Some) and type_of(subject) == "number":
                such = self.nouns.described(Noun(t.NUMBERS), pred)
                return self.say(subject, self.members.membership(such.group)) if such else None
            case Remainder(divisor, test):
                amount = t.Measure("sum", subject) if type_of(subject) == "area" else subject
                return self.say(t.Calc("mod", amount, t.Number(divisor)), test)
            case Alike(group):
                areas = self.members.each_of(subject) or []
                tallies = [t.Tally(moved(group, area)) for area in areas if type_of(area) == "area"]
                return join("and", *(t.Is(a, t.Compare("=", b)) for a, b in pairwise(tallies)))
        claim = self._plainly(subject, pred) if is_test(pred) else None
        shares_out = is_definite(subject) or self.members.each_of(subject)
        match pred:
            case t.Mix("and" | "or" as link, parts) if claim is None and shares_out:
                return join(link, *(self.say(subject, part) for part in parts))
            case t.Not(inner) if claim is None and shares_out:
                return turned(self.say(subject, inner))
        return claim

    def said(self, subject: t.Thing, pred: Pred) -> t.Claim | Unlikely | None:
        """The same, knowing that people seldom ask what is true of every house: "is 1 above 2?"."""
        claim = self.say(subject, pred)
        if isinstance(subject, t.Some) and isinstance(pred, t.At) and _ends_open(subject.group):
            return Unlikely(claim, 0.3)  # "is every number downstairs next to a number upstairs?"
        match claim:
            case t.Is(t.Some(_, _, t.Group("room")), t.Holds(t.Some("exactly", 0, group))) if place_of(group):
                return Unlikely(claim, 0.5)  # "rooms with nothing in on the bottom"
            case t.Is(thing, t.At(_, t.Area()) | t.Not(t.At(_, t.Area()))) if self.members.rooms_of(thing):
                return Unlikely(claim, 2)
            case t.Is(t.Number(), test) if is_fixed(test):
                return Unlikely(claim, 1.5)
            case t.Is(t.Number(), t.Mix(_, parts)) if any(map(is_fixed, parts)):  # "is 3 on top, or is 4?"
                return Unlikely(claim, 1.5)
        return claim

    def _plainly(self, subject: t.Thing, test: t.Test) -> t.Claim | None:
        kind = type_of(subject)
        match test:
            case t.Mutual("=", holds, None) if "area" in kind:
                test = t.Mutual("=", holds, "sum")  # "are the rows equal?"
            case t.At("in", area) if "number" in kind and (claim := self._in_many_places(subject, area)):
                return claim
        test = self.members.settled(
            test, self.members.unit_of(subject.of if isinstance(subject, t.Measure) else subject)
        )
        if kind in ("numbers", "areas"):
            return self._of_bunch(subject, test)
        claim = self._of_area(subject, test) if kind == "area" else self._of_amount(subject, test)
        return claim or self._collectively(subject, test)

    def _in_many_places(self, subject: t.Thing, area: t.Thing) -> t.Claim | None:
        """ "A prime in every room" is about the rooms: every one holds a prime."""
        if type_of(area) not in ("area", "areas") or is_one_place(area) != isinstance(area, t.Whole):
            return None
        if isinstance(subject, t.Number):  # "two in each corner" is a count
            return None
        group = self.members.group_of(subject)
        counted = isinstance(subject, t.Some) and subject != some(subject.group) and not group
        if isinstance(area, t.Whole):
            if not is_listed(area.group) or counted or (group and not is_listed(group)):
                return None
            area = self.members.one_by_one(area)
        elif isinstance(area, t.Some) and area == some(area.group):
            if not counted and area.group.among:
                return None
            if isinstance(subject, t.Some) and subject.how == "at most" and not area.group.tests:
                area = every(area.group)  # "no more than two in any room"
            return t.Is(area, t.Holds(as_object(subject)))
        if group and isinstance(subject, t.Several) and subject.link == "or":
            group = None
        return t.Is(area, t.Holds(some(sized(group)) if group else subject))

    def _of_amount(self, subject: t.Thing, test: t.Test) -> t.Claim | None:
        match subject, test:
            case t.Measure() | t.Tally(), t.Not(t.Compare() as inner) if is_definite(subject):
                return turned(self._of_amount(subject, inner))
            case t.Some(_, _, group), t.At("in", t.Home(unit, t.Number() as owner)) if group.other:
                return self.say(owner, at(same(unit), subject))
            case t.Calc(operation, t.Number(int(a)), t.Number(int(b))), t.At() if "steps" not in operation:
                result = calculate(operation, a, b)  # "is half of 8 upstairs?"
                return t.Is(t.Number(int(result)), test) if result and result.denominator == 1 else None
            case t.Number(), _ if _points_back(test):
                pass  # "is 5 next to it?" waits to be told what "it" is
            case t.Number(), t.At("in", t.Home(unit, t.Number() as other)):
                test = t.At(same(unit), other)
            case t.Number(), _ if mentions(test, t.It) and not mentions(test, t.Where):
                test = rewrite(test, lambda n: subject if n == IT else n if isinstance(n, t.Home) else None)
            case t.Measure(name, of), _:
                test = measuring(test, name)
                if (has_rivals(test) or (needs_here(test) and of != HERE)) and type_of(of) == "area":
                    return t.Is(of, t.Has(name, test))
            case t.Tally(group), t.Compare(sign, to) if type_of(to) == "area" and place_of(group):
                return self.outnumber(sign, group, to)
        return t.Is(subject, test) if fits(test, type_of(subject)) else None

    def _of_area(self, area: t.Thing, test: t.Test) -> t.Claim | None:
        if not fits(test, "area") or (
            isinstance(test, t.Mutual) and self.members.group_of(area) and test.measure
        ):
            return None
        match area, test:
            case t.Home("room", t.Number() as owner), t.At("in"):
                return self.say(owner, test)
            case t.Area(rooms), t.At("in", t.Home("room", t.Number() as owner)) if len(rooms) == 1:
                return t.Is(owner, inside(area))
        if is_definite(area) and not has_rivals(test) and not mentions(area, t.It):
            match test:
                case t.Holds(what) if what not in (t.NOTHING, t.ANYTHING) and type_of(what) == "number":
                    return self._of_amount(what, inside(area))
                case t.Has(name, inner) if not mentions(inner, t.It):
                    return rewrite(t.Is(t.Measure(name, area), put_here(inner, area)), plain_count)
                case t.Where(claim):
                    return put_here(claim, area)
                case t.Not(t.Holds() | t.Has() | t.Where() as inner):
                    return turned(self._of_area(area, inner))
                case t.Mix("and" | "or" as link, parts):
                    return join(link, *(self._of_area(area, part) for part in parts))
        return t.Is(area, test)

    def _of_bunch(self, subject: t.Thing, test: t.Test) -> t.Claim | None:
        if isinstance(subject, t.Whole):
            group = subject.group
            if group.unit == "number" and test in (t.EMPTY, t.IN_USE, t.Not(t.EMPTY)):  # as a set
                return self.exists(none(group) if test == t.EMPTY else some(group))
            if group.unit == "number" and isinstance(test, t.Holds) and place_of(group):
                return self.say(test.what, self.members.membership(group))
            if group.bond:
                return self.say(every(sized(group)), test)
            if isinstance(test, t.Has) and fits(measuring(test.test, test.measure), "amount"):
                return self.say(self.nouns.measured(test.measure, subject), test.test)
            if fits(test, member_type(group)) and not isinstance(test, t.Mutual):
                return self.say(self.members.one_by_one(subject), test)
        elif isinstance(subject, t.Some) and subject.how != "every":
            # "Two consecutive numbers are in the top row": where they are is part of which they are.
            own = [part for part in conjuncts(test) if not fits(part, type_of(subject))]
            rest = [part for part in conjuncts(test) if part not in own]
            group = narrowed(subject.group, *own)
            if not rest and group.bond:
                rest, group = [group.bond], replace(group, bond=None)
            joint = mix("and", *rest)
            if not joint or not all(fits(part, member_type(group)) for part in own):
                return None
            subject, test = replace(subject, group=group), joint
        return t.Is(subject, test) if fits(test, type_of(subject)) else None

    def _collectively(self, subject: t.Thing, test: t.Test) -> t.Claim | None:
        """ "Both 3 and 5 share a room", "two primes add up to 10", "the row sums are equal"."""
        match subject:
            case t.Measure(name, of) if group := self.members.group_of(of):
                pair = self.members.each_of(subject) or []
                if isinstance(test, t.Mutual) and test.relation in COMPARISONS and not test.measure:
                    if len(pair) == 2:
                        return self._pairwise(pair, test)
                    return t.Is(t.Whole(group), replace(test, measure=name))
            case t.Home(unit, t.Several("and", (a, b))) if isinstance(test, t.Mutual) and test.measure:
                return self._pairwise([t.Home(unit, a), t.Home(unit, b)], test)
            case t.Home("room", of) if not is_definite(of) and not fits(test, "area"):
                return self.say(of, test)
            case t.Several("and", parts) if len(parts) == 2 and not self.members.group_of(subject):
                return self._pairwise(list(parts), test) if isinstance(test, t.Mutual) else None
            case t.Some(how, count, group) if how != "every" and group.size == 1:
                return self._some_together(subject, test) if isinstance(count, int) else None
            case t.Several("or" | "nor"):
                return None
        group = self.members.group_of(subject)
        if group and _is_joint(test) and fits(test, type_of(t.Whole(group))):
            return self._of_bunch(t.Whole(group), test)
        return None

    def _pairwise(self, pair: list[t.Thing], test: t.Mutual) -> t.Claim | None:
        a, b = (t.Measure(test.measure, thing) for thing in pair) if test.measure else pair
        kind: Any = t.Compare if test.relation in COMPARISONS else t.At
        return self.say(a, kind(test.relation, b) if test.holds else t.Not(kind(test.relation, b)))

    def _some_together(self, subject: t.Some, test: t.Test) -> t.Claim | None:
        how, count, group = subject.how, int(subject.count), subject.group
        least = {
            "more than": count + 1,
            "fewer than": count,
            "at least": max(count, 2),
            "exactly": count or 2,
        }.get(how)
        if least is None or least < 2 or not _is_joint(test):
            return None
        finds = none(group) if count == 0 or how == "fewer than" else some(group)
        if test in _ALL_IN and group.unit == "number":
            held = subject if count > 1 and how != "fewer than" else t.Some("at least", least, group)
            return t.Is(replace(finds, group=t.Group(_ALL_IN[test])), t.Holds(held))
        if least > LARGEST_PICK:
            return None
        return self._of_bunch(replace(finds, group=replace(group, size=least)), test)

    def _floated(self, subject: t.Thing, floated: Floated) -> t.Claim | None:
        quantity, pred = floated.quantity, floated.pred
        if type_of(subject) == "area" and is_test(pred) and fits(pred, "amount"):
            own = self.nouns.quantified(quantity, numbers(inside(HERE)))  # "the top row is all even"
            return self.say(subject, where(self.say(own, pred)))
        if quantity != EVERY:
            return self.say(self.nouns.part_of(quantity, subject), pred)
        group = self.members.group_of(subject)
        if isinstance(subject, t.Some) and subject == some(subject.group) and subject.group.size == 1:
            # "evens all upstairs?", but "any rooms with 2 each?"
            return self.say(t.Whole(subject.group) if subject.group.unit == "number" else subject, pred)
        if isinstance(subject, t.Several | t.Some | t.Measure) or isinstance(pred, t.Mutual):
            return self.say(subject, pred)
        if group and group.unit == "number":
            return self.say(subject, pred)
        return self.say(self.members.one_by_one(t.Whole(group)), pred) if group else None

    def sole(self, subject: t.Thing, group: t.Group) -> t.Claim | None:
        if group.unit != "number":  # "the only empty room"
            one = is_definite(subject) and self.members.unit_of(subject) == group.unit
            unique = self.exists(t.Some("exactly", 1, group))
            return join("and", self.say(subject, self.members.membership(group)), unique) if one else None
        if type_of(subject) not in ("number", "numbers"):
            return None
        first, *others = self.members.each_of(subject) or [subject]
        if others and isinstance(home := place_of(group), t.Home) and home.of == IT:  # "alone together"
            count = self.exists(t.Some("exactly", 1 + len(others), swap(group, IT, first)))
            return join("and", self.say(subject, t.Mutual(same(home.unit))), count)
        if all(map(is_fixed, group.tests)):
            group = narrowed(group, inside(HERE))
        place = place_of(group)
        if isinstance(place, t.Home) and place.of == IT:
            rivals = moved(group, None)
            alone = t.At(same(place.unit), none(rivals))
            kind = self.members.membership(rivals)
            is_one = kind and self.say(subject, kind)
            obvious = kind is None or (is_one and is_fixed(kind) and self.is_certain(is_one))
            return self.say(subject, alone if obvious else mix("and", kind, alone))
        members = (
            [subject]
            if is_definite(subject) and not self.members.group_of(subject)
            else self.members.each_of(subject)
        )
        if not members:
            return None
        tests = [test for test in group.tests if not is_fixed(test)]
        is_one = self.say(subject, self.members.membership(group))
        kind = mix("and", *filter(is_fixed, group.tests))
        if is_one and tests and self.is_certain(self.say(subject, kind)):
            is_one = self.say(subject, mix("and", *tests))
        return join("and", is_one, self.exists(t.Some("exactly", len(members), group)))

    def only_at(self, what: t.Thing, place: t.At) -> t.Claim | None:
        return self.say(place.to, self.only(what))

    def only(self, what: t.Thing) -> t.Test | None:
        """The test of holding this and nothing else."""
        if isinstance(what, t.Some) and what == some(what.group):
            return where(self.say(every(numbers(inside(HERE))), self.members.membership(what.group)))
        if isinstance(what, t.Several) and what.link == "or" and not self.members.group_of(what):
            return mix("or", *map(self.only, what.parts))
        if type_of(what) not in ("number", "numbers") or isinstance(what, t.Some):
            return None
        return where(self.sole(what, numbers(inside(HERE))))

    def alone_in(self, place: t.At) -> list[Pred] | Pred:
        """ "Alone in the top row" may be alone in its room, or the only one in that row."""
        if self.members.unit_of(place.to) == "room" and is_definite(place.to):
            return Sole(numbers(place))
        in_its_room = t.Mix("and", (place, t.ALONE))
        return [in_its_room, Sole(numbers(place))] if is_definite(place.to) else in_its_room

    def is_certain(self, claim: t.Claim | None) -> bool:
        """Whether it is plain arithmetic, and true."""
        if not isinstance(claim, t.Is) or not is_fixed(claim.test):
            return False
        each = self.members.each_of(claim.subject) or [claim.subject]
        values = [thing.value for thing in each if isinstance(thing, t.Number)]
        return len(passing(claim.test, values, self.board)) == len(each)

    def _apart(self, subject: t.Thing, apart: Apart) -> t.Claim | None:
        pair = [subject, apart.other] if apart.other else self.members.each_of(subject) or []
        if len(pair) != 2:
            bunch = apart.operation == "difference" and not apart.other
            return self.say(subject, t.Has("range", apart.test)) if bunch else None
        if apart.operation == "difference":
            pair = [t.Measure("sum", side) if type_of(side) == "area" else side for side in pair]
        if not is_definite(pair[0]):
            return None
        return self.say(t.Calc(apart.operation, *pair), apart.test)

    def exists(self, thing: t.Thing | None) -> t.Claim | None:
        """ "There is" such a thing. If it does not say where, it is `Here`."""
        match thing:
            case t.Some(how, _, group) if how != "every":
                if group.bond and (place_of(group) or not all(map(is_fixed, conjuncts(group.bond)))):
                    return t.Is(replace(thing, group=replace(group, bond=None)), group.bond)
                roomy = [test for test in group.tests if not is_fixed(test)]
                if roomy and group.size == 1 and thing.count != "half":
                    rest = tuple(test for test in group.tests if test is not roomy[-1])
                    return self.say(replace(thing, group=replace(group, tests=rest)), roomy[-1])
                return self.say(thing, inside(HERE)) if group.unit == "number" else None
            case t.Several(link, parts):
                found = join("and" if link == "and" else "or", *map(self.exists, parts))
                return turned(found) if link == "nor" else found
            case t.Number():
                return t.Is(thing, inside(HERE))
        return None

    def outnumber(self, sign: t.Comparison, group: t.Group, rival: t.Group | t.Thing) -> t.Claim | None:
        """More of `group` than of another group, or than there are in another place."""
        if isinstance(rival, t.Group):
            if group.unit == "number" and rival.unit == "number":
                shared = [test for test in rival.tests if not is_fixed(test)]
                own = [test for test in group.tests if not is_fixed(test)]
                group = group if own else narrowed(group, *(shared or [inside(HERE)]))
                rival = rival if shared else narrowed(rival, *(own or [inside(HERE)]))
            return t.Is(t.Tally(group), t.Compare(sign, t.Tally(rival)))
        if type_of(rival) != "area":
            return None
        place = place_of(group) or HERE
        if is_definite(rival):
            ours, theirs = moved(group, place), moved(group, rival)
            return t.Is(t.Tally(ours), t.Compare(sign, t.Tally(theirs)))
        if moved(group, None) == t.NUMBERS:
            return self.say(place, t.Has("count", t.Compare(sign, t.Measure("count", rival))))
        return None
