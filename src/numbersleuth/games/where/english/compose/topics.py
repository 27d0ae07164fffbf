"""How words said first change a claim: "in the top row, …", "apart from 1, …"."""

from dataclasses import dataclass, replace
from typing import Any

from ...question import tree as t
from ...question.number_sets import is_fixed
from ...question.tree import inside, narrowed, numbers, same, some
from ...question.type_check import is_definite, type_of
from .clauses import Clauses
from .meanings import HERE, IT, at, sized, where
from .members import Members
from .nouns import place_of
from .rewriting import mentions, needs_here, rewrite, swap


def _cut_to(rooms: frozenset[int], claim: t.Claim) -> t.Claim | None:
    """The claim with each place narrowed to these rooms, if each crosses them."""
    places = [node.rooms for node in t.walk(claim) if isinstance(node, t.Area)]
    if not all(place & rooms and not place <= rooms and not rooms <= place for place in places):
        return None
    return rewrite(claim, lambda node: t.Area(node.rooms & rooms) if isinstance(node, t.Area) else None)


def _localised(claim: t.Claim) -> t.Claim:
    """In "a room where every number is even", the numbers are the room's own."""

    def change(node: Any) -> Any:
        match node:
            case t.Group("number") | t.Group("room", other=False) if not place_of(node):
                return narrowed(node, inside(HERE))
        return node if isinstance(node, t.At | t.Holds | t.Has | t.Where) else None

    return rewrite(claim, change)


def of_here(claim: t.Claim | None) -> t.Test | None:
    """The claim as a test of whatever area is being spoken of."""
    if claim is None:
        return None
    unplaced = not needs_here(claim) and not mentions(claim, t.Area, t.Home)
    return where(_localised(claim) if unplaced else claim)


@dataclass(frozen=True)
class Topics:
    members: Members
    clauses: Clauses

    def within(self, area: t.Thing, claim: t.Claim | None) -> t.Claim | None:
        """ "In the top row, …"."""
        if not claim or type_of(area) not in ("area", "areas"):
            return None
        if not needs_here(claim) and mentions(claim, t.Area):
            return self._line_by_line(area, claim)
        return self.clauses.say(area, of_here(claim))

    def _line_by_line(self, area: t.Thing, claim: t.Claim) -> t.Claim | None:
        """In "in every column, is the top room empty?", the top room is that column's."""
        if isinstance(area, t.Area):
            return _cut_to(area.rooms, claim)
        if not isinstance(area, t.Some) or area.group.unit == "room" or area.count == "half":
            return None
        lines = self.members.each_of(t.Whole(area.group)) or []
        cuts = [_cut_to(line.rooms, claim) for line in lines if isinstance(line, t.Area)]
        parts = tuple(filter(None, cuts))
        if len(parts) < max(len(cuts), 2):
            return None
        if area.how == "every" or area == some(area.group):
            return t.Join("and" if area.how == "every" else "or", parts)
        return t.Truths(area.how, int(area.count), parts)

    def about(self, topic: t.Thing, claim: t.Claim) -> t.Claim | None:
        """Fills in the "it" or the missing place of a claim."""
        if type_of(topic) == "area":
            return self.within(topic, claim)
        if isinstance(topic, t.Number) and (named := self._naming(topic, claim)):
            return named
        group = self.members.group_of(topic)
        match claim:
            case t.Is(t.Some(how, count, bare), test) if group and bare in (t.Group(group.unit), t.NUMBERS):
                return self.clauses.say(t.Some(how, count, sized(group)), test)
        return swap(claim, IT, topic) if mentions(claim, t.It) and is_definite(topic) else None

    def _naming(self, number: t.Number, claim: t.Claim) -> t.Claim | None:
        """ "Find 5: is anything else in its room?"."""
        match claim:
            case t.Is(t.Some(_, _, group) as who, t.At("in", t.Home(unit, t.It()))) if group.other:
                return self.clauses.say(number, at(same(unit), who))
        return None

    def ignoring(self, rooms: frozenset[int], claim: t.Claim) -> t.Claim | None:
        """The claim, with only these rooms counting."""
        if needs_here(claim) or not (isinstance(claim, t.Is) and isinstance(claim.subject, t.Some)):
            return self.within(t.Area(rooms), claim)
        if claim.subject.group.unit != "room":
            return None
        group = replace(claim.subject.group, among=rooms & (claim.subject.group.among or rooms))
        return t.Is(replace(claim.subject, group=group), claim.test)


def leaving_out(who: t.Thing, claim: t.Claim) -> t.Claim | None:
    """ "Apart from 1, is there a number in the top left?"."""
    if isinstance(who, t.Some):
        return None
    either = t.Several("or", who.parts) if isinstance(who, t.Several) else who
    match claim:
        case t.Is(t.Area() as area, t.Holds(what)) if what in (t.NOTHING, t.ANYTHING):
            claim = t.Is(what, inside(area))
        case t.Is(t.Number(), t.At(relation, t.Some(how, count, group))):
            rest = t.Some(how, count, narrowed(group, t.Not(t.Compare("=", either))))
            return replace(claim, test=t.At(relation, rest))
    return counting_only(t.Not(t.Compare("=", either)), claim)


def counting_only(kept: t.Test, claim: t.Claim) -> t.Claim | None:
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
