"""What a thing stands for on one board: its rooms, or its members, taken together or one by one."""

from dataclasses import dataclass
from typing import Any

from ...house import Board
from ...question import tree as t
from ...question.evaluate import areas_of
from ...question.number_sets import candidates, is_fixed, member_indexes
from ...question.tree import every, inside, numbers, some
from ...question.type_check import is_definite, type_of
from .meanings import PEERS, is_listed, mix, several, sized
from .rewriting import rewrite, swap

AREA_UNITS: tuple[t.Unit, ...] = ("room", "row", "column")
SHARED = tuple(map(t.same, AREA_UNITS))


@dataclass(frozen=True)
class Members:
    board: Board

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

    def line_through(self, rooms: frozenset[int], unit: t.Unit) -> frozenset[int] | None:
        """The room, row or column that has them all."""
        return next((line for line in areas_of(unit, self.board) if rooms <= line), None)

    def rooms_of(self, thing: t.Thing | None) -> frozenset[int] | None:
        """All the rooms that it names, if they are the same in every house."""
        match thing:
            case t.Area(rooms):
                return rooms
            case t.Whole(group) | t.Some(_, _, group) if group.unit != "number":
                if group.tests or group.other or group.bond:
                    return None
                areas = areas_of(group.unit, self.board)
                return frozenset().union(*(areas[i] for i in member_indexes(group, self.board)))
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
                return self.listing(parts)
        return None

    def listing(self, parts: tuple[t.Thing, ...]) -> t.Group | None:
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
        return [t.Area(areas[index]) for index in member_indexes(group, self.board)]

    def listed(self, link: t.Link, parts: tuple[t.Thing, ...]) -> t.Thing | None:
        """ "3 and 5" may yet be taken together or one by one."""
        group = self.listing(parts) if link == "and" else None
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
            return swap(test, PEERS, t.Group(unit, other=True))
        return test
