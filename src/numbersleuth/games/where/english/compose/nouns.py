"""How noun phrases are put together."""

from dataclasses import replace
from typing import Any

from ...house import Board
from ...question import tree as t
from ...question.evaluate import areas_of
from ...question.maths import HOWS
from ...question.number_sets import candidates, is_fixed, passing
from ...question.tree import equals, every, inside, narrowed, none, numbers, some
from ...question.type_check import LARGEST_PICK, VALUED, fits, is_definite, member_type, type_of
from .meanings import (
    EVERY,
    HERE,
    PEERS,
    Apart,
    Floated,
    Noun,
    Pred,
    Quantity,
    Remainder,
    Share,
    conjuncts,
    is_listed,
    is_plain,
    mentions,
    mix,
    rewrite,
    several,
    sized,
    swap,
)

AREA_UNITS: tuple[t.Unit, ...] = ("room", "row", "column")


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


class Things:
    def __init__(self, board: Board) -> None:
        self.board = board

    def unit_of(self, thing: t.Thing) -> t.Unit | None:
        """Whether it is a room, a row or a column, or some of them."""
        match thing:
            case t.Area(rooms):
                return next((unit for unit in AREA_UNITS if rooms in areas_of(unit, self.board)), None)
            case t.Home(unit):
                return unit
            case t.Some(_, _, group) | t.Whole(group):
                return group.unit
            case t.Several(_, parts):
                return self.unit_of(parts[0])
        return None

    def rooms_of(self, thing: t.Thing | None) -> frozenset[int] | None:
        """All the rooms that it names, if they are the same in every house."""
        match thing:
            case t.Area(rooms):
                return rooms
            case t.Whole(group) | t.Some(_, _, group) if group.unit != "number":
                if group.tests or group.other or group.bond:
                    return None
                areas = areas_of(group.unit, self.board)
                return frozenset().union(*(areas[i] for i in group.among or range(len(areas))))
            case t.Several("and" | "or", parts):
                each = [self.rooms_of(part) for part in parts]
                return frozenset().union(*filter(None, each)) if all(each) else None
        return None

    def group_of(self, thing: t.Thing) -> t.Group | None:
        """The members of a plural: "the primes", "3 and 5", "the corners"."""
        match thing:
            case t.Whole(group) | t.Some("every", _, group):
                return group
            case t.Area(rooms) if len(rooms) > 1:
                return t.Group("room", among=rooms if len(rooms) < self.board.rooms else None)
            case t.Several("and" | "or", parts):
                return self._listing(parts)
        return None

    def _listing(self, parts: tuple[t.Thing, ...]) -> t.Group | None:
        values = {part.value for part in parts if isinstance(part, t.Number)}
        if len(values) == len(parts) and values <= set(range(1, self.board.numbers + 1)):
            return t.Group(among=frozenset(map(int, values)))
        rooms = {part.rooms for part in parts if isinstance(part, t.Area)}
        for unit in AREA_UNITS:
            areas = areas_of(unit, self.board)
            if len(rooms) == len(parts) and rooms <= set(areas):
                return t.Group(unit, among=frozenset(map(areas.index, rooms)))
        return None

    def each_of(self, thing: t.Thing) -> list[t.Thing] | None:
        """The things in a plural, one by one, if they are the same in every house."""
        match thing:
            case t.Several("and", parts):
                return list(parts)
            case t.Measure(name, of) if not is_definite(of):
                return [t.Measure(name, part) for part in self.each_of(of) or ()] or None
        group = self.group_of(thing)
        if not group or group.other or group.bond or group.size > 1 or not all(map(is_fixed, group.tests)):
            return None
        if group.unit == "number":
            return list(map(t.Number, candidates(group, self.board)))
        areas = areas_of(group.unit, self.board)
        return [t.Area(areas[index]) for index in sorted(group.among or range(len(areas)))]

    def listed(self, link: t.Link, parts: tuple[t.Thing, ...]) -> t.Thing | None:
        """ "3 and 5" may yet be taken together or one by one."""
        group = self._listing(parts) if link == "and" else None
        if group and group.unit != "number" and parts != tuple(self.each_of(t.Whole(group)) or ()):
            group = group if len(parts) > 2 else None  # "right and left" keeps its order
        return t.Whole(group) if group else several(link, *map(self.one_by_one, parts))

    def one_by_one(self, thing: t.Thing) -> t.Thing:
        if isinstance(thing, t.Whole) and is_listed(thing.group) and len(thing.group.among or ()) <= 2:
            return several("and", *self.each_of(thing) or ()) or thing
        return every(sized(thing.group)) if isinstance(thing, t.Whole) else thing

    def as_one(self, thing: t.Thing) -> t.Thing | None:
        """Several places or numbers taken together."""
        if isinstance(thing, t.Some) and thing.how != "every":
            return None
        if rooms := self.rooms_of(thing):
            return t.Area(rooms)
        if isinstance(thing, t.Several) and thing.link == "and":
            groups = [self._contents(part) for part in thing.parts]
            tests = [self.membership(group) for group in groups if group]
            if len(tests) == len(groups) and (either := mix("or", *tests)):
                return t.Whole(self.group_of(thing) or numbers(either))
        group = self.group_of(thing)
        return t.Whole(group) if group else thing if is_definite(thing) and type_of(thing) == "area" else None

    def _contents(self, thing: t.Thing) -> t.Group | None:
        if type_of(thing) == "area" and is_definite(thing):
            return numbers(inside(thing))
        if isinstance(thing, t.Number):
            return numbers(t.Compare("=", thing))
        group = self.group_of(thing)
        return group if group and group.unit == "number" else None

    def membership(self, group: t.Group) -> t.Test | None:
        """The test of being in the group."""
        tests = list(group.tests)
        if group.among and group.unit == "number":
            tests.insert(0, t.Compare("=", self.any_of(t.Whole(t.Group(among=group.among)))))
        elif rooms := group.among and self.rooms_of(t.Whole(t.Group(group.unit, among=group.among))):
            tests.insert(0, inside(t.Area(rooms)))
        return None if group.bond or group.size > 1 else mix("and", *tests)

    def size_of(self, group: t.Group) -> int | None:
        members = self.each_of(t.Whole(group))
        return None if members is None else len(members)

    def counts(self, group: t.Group, count: float) -> bool:
        """Whether there are, or could be, this many."""
        return count > 1 and self.size_of(group) in (count, None)

    def any_of(self, thing: t.Thing) -> t.Thing:
        members = self.each_of(thing) if isinstance(thing, t.Whole) else None
        return several("or", *members or ()) or thing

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
        members = self.each_of(t.Whole(group))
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
        if group := self.group_of(whole):
            return self.quantified(quantity, group)
        links: dict[Any, t.Link] = {EVERY: "and", t.Compare(">=", t.Number(1)): "or", equals(0): "nor"}
        if isinstance(whole, t.Several) and whole.link != "nor" and quantity in links:
            return t.Several(links[quantity], whole.parts)
        return None

    def settled(self, test: Any, unit: t.Unit | None = None) -> Any:
        """The test with "in one of the corners" as a plain place, and "the others" as `unit`s."""

        def change(node: Any) -> Any:
            match node:
                case t.At("in", t.Some("at least", 1, group) as area) if group.among:
                    rooms = self.rooms_of(area)
                    return inside(t.Area(rooms)) if rooms else None
                case t.At("in", t.Whole(group) as area):
                    rooms = self.rooms_of(area)
                    return inside(t.Area(rooms) if rooms else some(group))
            return None

        parts = t.walk(test)
        if any(type(part) in (t.Some, t.Whole) for part in parts):
            test = rewrite(test, change)
        if unit in AREA_UNITS and any(type(part) is t.Group and part == PEERS for part in parts):
            return swap(test, PEERS, t.Group(unit or "room", other=True))
        return test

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
        for test in conjuncts(self.settled(pred, group.unit)):
            rooms = self.rooms_of(test.to) if isinstance(test, t.At) and is_place(test) else None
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
        given = self.group_of(members) if isinstance(members, t.Whole) else self._listing(parts)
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
            case t.Whole(group) if rooms := self.rooms_of(thing):
                return t.Measure(name, t.Area(rooms))
        return None if type_of(thing) in VALUED and "number" not in name else t.Measure(name, thing)

    def tally(self, area: t.Thing) -> t.Thing | None:
        """How many numbers it holds."""
        measure = self.measured("count", area)
        plain = isinstance(measure, t.Measure) and is_definite(measure) and type_of(measure.of) == "area"
        return t.Tally(numbers(inside(measure.of))) if plain and isinstance(measure, t.Measure) else measure

    def excepting(self, noun: Noun, left_out: t.Thing) -> Noun | None:
        group, rooms = noun.group, self.rooms_of(left_out)
        if group.unit == "number":
            test = t.Not(t.Compare("=", self.any_of(left_out)))
            return self.described(noun, test) if is_fixed(test) or left_out == t.It() else None
        if rooms and group.unit == "room":
            among = (group.among or frozenset(range(self.board.rooms))) - rooms
            return Noun(replace(group, among=among), noun.plural)
        return self.described(noun, t.Not(inside(left_out)))

    def may_run_on(self, group: t.Group, pred: Any) -> bool:
        """Whether the group's last words name something else, to which `pred` may belong."""
        if not group.tests or group.tests[-1] in (t.EMPTY, t.IN_USE, t.ALONE):
            return False
        return mentions(group.tests[-1], t.Group, *([t.Area] if is_place(pred) else []))

    def localised(self, claim: t.Claim) -> t.Claim:
        """In "a room where every number is even", the numbers are the room's own."""

        def change(node: Any) -> Any:
            if isinstance(node, t.Group) and node.unit == "number" and not place_of(node):
                return narrowed(node, inside(HERE))
            if isinstance(node, t.Group) and node.unit == "room" and not (node.other or place_of(node)):
                return narrowed(node, inside(HERE))
            return node if isinstance(node, t.At | t.Holds | t.Has | t.Where) else None

        return rewrite(claim, change)
