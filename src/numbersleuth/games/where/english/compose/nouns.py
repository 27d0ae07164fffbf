"""How noun phrases are put together."""

from dataclasses import dataclass, replace
from typing import Any

from ...house import Board
from ...question import tree as t
from ...question.maths import HOWS
from ...question.number_sets import candidates, is_fixed, passing
from ...question.tree import conjuncts, equals, every, inside, narrowed, none, numbers, some
from ...question.type_check import LARGEST_PICK, VALUED, fits, is_definite, member_type, type_of
from .meanings import (
    EVERY,
    Apart,
    Floated,
    Noun,
    Pred,
    Quantity,
    Remainder,
    Share,
    is_plain,
    mix,
    several,
    sized,
)
from .members import Members
from .rewriting import mentions


def is_place(test: t.Test) -> bool:
    return isinstance(test, t.At) and test.relation == "in"


def place_of(group: t.Group) -> t.Thing | None:
    return next((test.to for test in group.tests if isinstance(test, t.At) and is_place(test)), None)


def others(group: t.Group) -> t.Group:
    """ "The other numbers in 5's room" are those other than 5."""
    match place_of(group):
        case t.Home(_, t.Number() as owner) if group.other and group.unit == "number":
            return replace(group, tests=(t.Not(t.Compare("=", owner)), *group.tests), other=False)
    return group


def moved(group: t.Group, area: t.Thing | None) -> t.Group:
    """The same kind of numbers, but in another place or in none."""
    tests = tuple(test for test in group.tests if not is_place(test))
    return replace(group, tests=(*tests, inside(area)) if area else tests)


def plain_count(node: Any) -> t.Tally | None:
    """The count of one area, as a tally of the numbers in it. None for anything else."""
    counts = isinstance(node, t.Measure) and node.name == "count" and type_of(node.of) == "area"
    return t.Tally(numbers(inside(node.of))) if counts and is_definite(node) else None


def may_run_on(group: t.Group, pred: Any) -> bool:
    """Whether the group's last words name something else, to which `pred` may belong."""
    if not group.tests or group.tests[-1] in (t.EMPTY, t.IN_USE, t.ALONE):
        return False
    return mentions(group.tests[-1], t.Group, *([t.Area] if is_place(pred) else []))


@dataclass(frozen=True)
class Nouns:
    board: Board
    members: Members

    def definite(self, noun: Noun) -> t.Thing:
        """ "The primes", "the room with 7 in it"."""
        group = noun.group
        match group:
            case t.Group(unit, (t.Holds(held),), None, False, 1, None) if (
                unit != "number" and is_definite(held) and type_of(held) == "number"
            ):
                return t.Home(unit, held)
            case t.Group("room", (), among, False, 1, None) if among:
                return t.Area(among)
        members = self.members.each_of(t.Whole(group))
        if members and len(members) == 1:
            return members[0]
        return t.Whole(group) if noun.plural and group.size == 1 else some(sized(group))

    def quantified(self, quantity: Quantity, group: t.Group) -> t.Thing | None:
        """ "At least two primes"."""
        match quantity:
            case Share("every"):
                return every(sized(group))
            case Share(how):
                return t.Some(how, "half", sized(group))
            case t.Compare("=" | ">=", t.Number(int(size))) if group.bond and group.size == 1 and size > 1:
                return some(sized(group, size)) if size <= LARGEST_PICK else None
            case t.Compare("=" | "<=", t.Number(0)):
                return none(sized(group))
            case t.Compare(sign, t.Number(int(count))) if sign in HOWS:
                return t.Some(HOWS[sign], count, sized(group))
            case t.Not(t.Compare("=", t.Number(int(count)))):
                return t.Some("not exactly", count, sized(group))
            case t.Kind("odd" | "even" as parity):
                return t.Some(parity, 0, sized(group))
            case t.Mix(link, parts):
                return several(link, *(self.quantified(part, group) for part in parts))
        if not is_fixed(quantity) or not fits(quantity, "amount"):
            return None
        counts = passing(quantity, range(self.board.numbers + 1), self.board)
        return several("or", *(t.Some("exactly", count, sized(group)) for count in counts))

    def part_of(self, quantity: Quantity, whole: t.Thing) -> t.Thing | None:
        """ "Two of the primes", "any of the row sums"."""
        if isinstance(whole, t.Measure) and not is_definite(whole.of):
            inner = self.part_of(quantity, whole.of)
            return inner and t.Measure(whole.name, inner)
        if isinstance(whole, t.Some) and whole.how == "every" and quantity == EVERY:
            return None
        if group := self.members.group_of(whole):
            return self.quantified(quantity, group)
        links: dict[Any, t.Link] = {EVERY: "and", t.Compare(">=", t.Number(1)): "or", equals(0): "nor"}
        if isinstance(whole, t.Several) and whole.link != "nor" and quantity in links:
            return t.Several(links[quantity], whole.parts)
        return None

    def described(self, noun: Noun, pred: Pred) -> Noun | None:
        """ "Primes" and "in the top row" make "primes in the top row"."""
        if isinstance(pred, Floated) and pred.quantity == EVERY:
            pred = pred.pred
        if isinstance(pred, Apart) and pred.operation == "difference" and not pred.other:
            pred = t.Has("range", pred.test)
        if (
            isinstance(pred, Remainder)
            and noun.group.unit == "number"
            and is_fixed(pred.test)
            and pred.divisor
        ):
            members = candidates(noun.group, self.board)
            among = frozenset(n for n in members if passing(pred.test, [n % pred.divisor], self.board))
            return Noun(replace(noun.group, among=among), noun.plural) if among else None
        if not is_plain(pred):
            return None
        group = noun.group
        for test in conjuncts(self.members.settled(pred, group.unit)):
            rooms = self.members.rooms_of(test.to) if isinstance(test, t.At) and is_place(test) else None
            if group.unit == "room" and rooms and fits(test, "area"):
                group = replace(group, among=rooms & (group.among or rooms))
            elif fits(test, member_type(group)) and not (noun.plural and isinstance(test, t.Mutual)):
                group = narrowed(group, test)
            elif fits(test, type_of(t.Whole(group))) and (noun.plural or group.size > 1):
                group = replace(group, bond=mix("and", group.bond, test) if group.bond else test)
            else:
                return None
        return None if group.among == frozenset() else Noun(others(group), noun.plural)

    def spelled_out(self, noun: Noun, members: t.Thing) -> Noun | None:
        """ "The primes (2, 3, 5, 7)". The list may narrow the words, but not go against them."""
        group = noun.group
        parts = members.parts if isinstance(members, t.Several) else (members,)
        given = (
            self.members.group_of(members) if isinstance(members, t.Whole) else self.members.listing(parts)
        )
        if not given or not given.among or given.unit != group.unit or not all(map(is_fixed, group.tests)):
            return None
        allowed = set(candidates(group, self.board)) if group.unit == "number" else group.among or given.among
        if given.among == allowed and (group.tests or group.among):
            return noun
        return (
            Noun(replace(group, tests=(), among=given.among), noun.plural) if given.among <= allowed else None
        )

    def measured(self, name: t.MeasureName, thing: t.Thing | None) -> t.Thing | None:
        """ "The sum of" something."""
        match thing:
            case None:
                return None
            case t.Whole(t.Group("number", (t.At("in", area),), None, False, 1, None)):
                return t.Measure(name, area)
            case t.Some("every", _, group) if group.unit == "number" and group.size == 1:
                return self.measured(name, t.Whole(group))
            case t.Some("exactly" | "at least", int(size), group) if member_type(group) == "number":
                if group.size == 1:
                    return t.Measure(name, some(replace(group, size=size))) if size > 1 else None
            case t.Whole(group) if rooms := self.members.rooms_of(thing):
                return t.Measure(name, t.Area(rooms))
        return None if type_of(thing) in VALUED and "number" not in name else t.Measure(name, thing)

    def tally(self, area: t.Thing) -> t.Thing | None:
        """How many numbers it holds."""
        measure = self.measured("count", area)
        return plain_count(measure) or measure

    def excepting(self, noun: Noun, left_out: t.Thing) -> Noun | None:
        group, rooms = noun.group, self.members.rooms_of(left_out)
        if group.unit == "number":
            test = t.Not(t.Compare("=", self.members.any_of(left_out)))
            return self.described(noun, test) if is_fixed(test) or left_out == t.It() else None
        if rooms and group.unit == "room":
            among = (group.among or frozenset(range(self.board.rooms))) - rooms
            return Noun(replace(group, among=among), noun.plural)
        return self.described(noun, t.Not(inside(left_out)))
