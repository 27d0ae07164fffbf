"""Claims with a twist: "only", "apart from", and a topic that is named first."""

from dataclasses import replace
from typing import Any

from ...question import tree as t
from ...question.number_sets import is_fixed
from ...question.tree import every, inside, narrowed, numbers, same, some
from ...question.type_check import is_definite, type_of
from ..parser.patterns import Unlikely
from .clauses import Saying
from .meanings import HERE, IT, Pred, Sole, at, mentions, mix, needs_here, rewrite, sized, swap, where
from .nouns import place_of


def _cut_to(rooms: frozenset[int], claim: t.Claim) -> t.Claim | None:
    """The claim with each place narrowed to these rooms, if each crosses them."""
    places = [node.rooms for node in t.walk(claim) if isinstance(node, t.Area)]
    if not all(place & rooms and not place <= rooms and not rooms <= place for place in places):
        return None
    return rewrite(claim, lambda node: t.Area(node.rooms & rooms) if isinstance(node, t.Area) else None)


class Claims(Saying):
    """All the ways of putting meanings together. The grammar's actions are given one."""

    def said(self, subject: t.Thing, pred: Pred) -> t.Claim | Unlikely | None:
        """The same, knowing that people seldom ask what is true of every house: "is 1 above 2?"."""
        claim = self.say(subject, pred)
        if isinstance(subject, t.Some) and isinstance(pred, t.At) and self._ends_open(subject.group):
            return Unlikely(claim, 0.3)  # "is every number downstairs next to a number upstairs?"
        match claim:
            case t.Is(t.Some(_, _, t.Group("room")), t.Holds(t.Some("exactly", 0, group))) if place_of(group):
                return Unlikely(claim, 0.5)  # "rooms with nothing in on the bottom"
            case t.Is(subject, t.At(_, t.Area()) | t.Not(t.At(_, t.Area()))) if self.rooms_of(subject):
                return Unlikely(claim, 2)

            case t.Is(t.Number(), test) if is_fixed(test):
                return Unlikely(claim, 1.5)
            case t.Is(t.Number(), t.Mix(_, parts)) if any(map(is_fixed, parts)):  # "is 3 on top, or is 4?"
                return Unlikely(claim, 1.5)
        return claim

    def _ends_open(self, group: t.Group) -> bool:
        last = group.tests[-1] if group.tests else None
        return isinstance(last, t.At) and isinstance(last.to, t.Some) and last != t.ALONE

    def only_at(self, what: t.Thing, place: t.At) -> t.Claim | None:
        return self.say(place.to, self.only(what))

    def only(self, what: t.Thing) -> t.Test | None:
        """The test of holding this and nothing else."""
        if isinstance(what, t.Some) and what == some(what.group):
            return where(self.say(every(numbers(inside(HERE))), self.membership(what.group)))
        if isinstance(what, t.Several) and what.link == "or" and not self.group_of(what):
            return mix("or", *map(self.only, what.parts))
        if type_of(what) not in ("number", "numbers") or isinstance(what, t.Some):
            return None
        return where(self.sole(what, numbers(inside(HERE))))

    def alone_in(self, place: t.At) -> list[Pred] | Pred:
        """ "Alone in the top row" may be alone in its room, or the only one in that row."""
        if self.unit_of(place.to) == "room" and is_definite(place.to):
            return Sole(numbers(place))
        in_its_room = t.Mix("and", (place, t.ALONE))
        return [in_its_room, Sole(numbers(place))] if is_definite(place.to) else in_its_room

    def within(self, area: t.Thing, claim: t.Claim | None) -> t.Claim | None:
        """ "In the top row, …"."""
        if not claim or type_of(area) not in ("area", "areas"):
            return None
        if not needs_here(claim) and mentions(claim, t.Area):
            return self._line_by_line(area, claim)
        return self.say(area, self.of_here(claim))

    def _line_by_line(self, area: t.Thing, claim: t.Claim) -> t.Claim | None:
        """In "in every column, is the top room empty?", the top room is that column's."""
        if isinstance(area, t.Area):
            return _cut_to(area.rooms, claim)
        if not isinstance(area, t.Some) or area.group.unit == "room" or area.count == "half":
            return None
        lines = self.each_of(t.Whole(area.group)) or []
        cuts = [_cut_to(line.rooms, claim) for line in lines if isinstance(line, t.Area)]
        parts = tuple(filter(None, cuts))
        if len(parts) < max(len(cuts), 2):
            return None
        if area.how == "every" or area == some(area.group):
            return t.Join("and" if area.how == "every" else "or", parts)
        return t.Truths(area.how, int(area.count), parts)

    def of_here(self, claim: t.Claim | None) -> t.Test | None:
        """The claim as a test of whatever area is being spoken of."""
        if claim is None:
            return None
        unplaced = not needs_here(claim) and not mentions(claim, t.Area, t.Home)
        return where(self.localised(claim) if unplaced else claim)

    def about(self, topic: t.Thing, claim: t.Claim) -> t.Claim | None:
        """Fills in the "it" or the missing place of a claim."""
        if type_of(topic) == "area":
            return self.within(topic, claim)
        if isinstance(topic, t.Number) and (named := self._naming(topic, claim)):
            return named
        group = self.group_of(topic)
        match claim:
            case t.Is(t.Some(how, count, bare), test) if group and bare in (t.Group(group.unit), t.NUMBERS):
                return self.say(t.Some(how, count, sized(group)), test)
        return swap(claim, IT, topic) if mentions(claim, t.It) and is_definite(topic) else None

    def _naming(self, number: t.Number, claim: t.Claim) -> t.Claim | None:
        """ "Find 5: is anything else in its room?"."""
        match claim:
            case t.Is(t.Some(_, _, group) as who, t.At("in", t.Home(unit, t.It()))) if group.other:
                return self.say(number, at(same(unit), who))
        return None

    def ignoring(self, rooms: frozenset[int], claim: t.Claim) -> t.Claim | None:
        """The claim, with only these rooms counting."""
        if needs_here(claim) or not (isinstance(claim, t.Is) and isinstance(claim.subject, t.Some)):
            return self.within(t.Area(rooms), claim)
        if claim.subject.group.unit != "room":
            return None
        group = replace(claim.subject.group, among=rooms & (claim.subject.group.among or rooms))
        return t.Is(replace(claim.subject, group=group), claim.test)

    def leaving_out(self, who: t.Thing, claim: t.Claim) -> t.Claim | None:
        """ "Apart from 1, is there a number in the top left?"."""
        either = t.Several("or", who.parts) if isinstance(who, t.Several) else who
        match claim:
            case t.Is(t.Area() as area, t.Holds(what)) if what in (t.NOTHING, t.ANYTHING):
                claim = t.Is(what, inside(area))
            case t.Is(t.Number(), t.At(relation, t.Some(how, count, group))):
                rest = t.Some(how, count, narrowed(group, t.Not(t.Compare("=", either))))
                return replace(claim, test=t.At(relation, rest))
        return self.counting_only(t.Not(t.Compare("=", either)), claim)

    def counting_only(self, kept: t.Test, claim: t.Claim) -> t.Claim | None:
        """The claim about just the numbers that pass a test, or None if that would change nothing."""

        def change(node: Any) -> Any:
            match node:
                case t.Group("number"):
                    return replace(node, tests=(kept, *node.tests), other=False)
                case t.Measure(name, of) if type_of(of) == "area" and is_definite(of):
                    return t.Measure(name, t.Whole(numbers(kept, inside(of))))
            return node if isinstance(node, t.At) else None

        rest = rewrite(claim, change)
        return rest if rest != claim and is_fixed(kept) else None
