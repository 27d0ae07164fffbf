"""What "it", "they" and "there" may stand for after a question, the likeliest first."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from ...question import tree as t
from ...question.focus import named_in
from ...question.maths import placed
from ...question.tree import inside, numbers, some
from ...question.type_check import is_definite, type_of
from ..compose.composer import Composer
from ..compose.meanings import IT, Noun, as_object
from ..compose.rewriting import mentions, needs_here, put_here, rewrite, swap
from ..compose.topics import leaving_out

T = TypeVar("T")
Costed = Iterator[tuple[T, float]]

NEXT = 0.25  # so that the second likeliest is offered too, and the third is not


def in_turn(options: Iterable[T], first: float = 0) -> Costed[T]:
    return ((option, first + NEXT * rank) for rank, option in enumerate(dict.fromkeys(options)))


class References:
    def __init__(self, c: Composer, before: t.Claim) -> None:
        self._c, self.before = c, before
        self.nodes = list(dict.fromkeys(t.walk(before)))
        named = named_in(before, c.board)[1]
        self.names: list[t.Thing] = [
            node for node in self.nodes if isinstance(node, t.Number) and node.value in named
        ]
        self.unnamed = [node for node in self.nodes if isinstance(node, t.Some)]
        self.singles: list[t.Thing] = [
            node
            for node in self.nodes
            if isinstance(node, t.Area | t.Home | t.Measure | t.Tally | t.Calc) or node in self.names
            if isinstance(node, t.Thing) and is_definite(node) and not mentions(node, t.It, t.Here)
        ]
        self.areas = [thing for thing in self.singles if type_of(thing) == "area"]

    def plurals(self) -> Iterator[t.Thing]:
        """What "they" may be."""
        members = self._c.members
        for node in self.nodes:
            if isinstance(node, t.Whole | t.Several | t.Some) and (group := members.group_of(node)):
                yield t.Whole(group)
            elif isinstance(node, t.Some) and node.group.among and node.group.unit == "number":
                yield t.Whole(node.group)
        for things in (self.names, self.areas):
            if len(things) > 1 and (named := members.listed("and", tuple(things))):
                yield named
        match self.before:
            case t.Is(t.Some(how, count, group), test) if how != "every":
                if count and (such := self._c.nouns.described(Noun(group), test)):
                    yield t.Whole(such.group)
                if group.tests:
                    yield t.Whole(group)
        yield from (t.Whole(numbers(inside(area))) for area in self.areas[:1] if not self.names)

    def places(self) -> Iterator[t.Thing]:
        """What "there" may be."""
        yield from self.areas
        match self.before:
            case t.Is(t.Some("at least" | "exactly", 1, group), test) if group.unit != "number":
                if such := self._c.nouns.described(Noun(group), test):
                    yield some(such.group)
        if not self.areas:
            shared = (getattr(node, "relation", "") for node in self.nodes)
            unit: t.Unit = next((u for r in shared for u in ("row", "column") if r == f"same {u}"), "room")
            members = self.names or [name for they in self.plurals() for name in self._names_in(they)]
            yield from (t.Home(unit, name) for name in members[:2])

    def _names_in(self, they: t.Thing) -> list[t.Thing]:
        return self._c.members.each_of(they) or [] if type_of(they) == "numbers" else []

    def for_it(self, meaning: T, besides: t.Thing | None = None) -> Costed[T]:
        """With each thing in turn for its "it" or "them"."""
        plurals = () if len(self.names) == 1 else self.plurals()
        things = [*self.names, *map(as_object, plurals), *self.singles]
        for thing, cost in in_turn(thing for thing in things if thing != besides):
            yield swap(meaning, IT, thing), cost

    def for_there(self, claim: t.Claim) -> Costed[t.Claim | None]:
        """With each place in turn for its "there", or for the place that it leaves unsaid."""
        if not needs_here(claim):
            yield claim, 0
            return
        if self.names and any(isinstance(node, t.Group) and node.other for node in t.walk(claim)):
            claim = leaving_out(self.names[0], claim) or claim  # "is anything else in there?"
        for place, cost in in_turn(self.places()):
            yield put_here(claim, place) if is_definite(place) else self._c.topics.within(place, claim), cost
        if any(isinstance(node, t.Measure) and node.of == t.Here() for node in t.walk(claim)):  # "their sum"
            for they, cost in in_turn(self.plurals(), 2 * NEXT if self.areas else -NEXT):
                yield put_here(claim, they), cost

    def _only_the_news(self, subject: t.Thing, tests: tuple[t.Test, ...]) -> t.Claim | None:
        """In "is it alone in there?" and "is 5 in there with it?", one half was asked before."""
        if not isinstance(self.before, t.Is) or self.before.test not in tests or not self.areas:
            return None
        if subject == self.before.subject:
            return t.Is(subject, tests[1 - tests.index(self.before.test)])
        return t.Is(subject, self.before.test) if t.At("same room", self.before.subject) in tests else None

    def plainly(self, claim: t.Claim) -> list[t.Claim]:
        """With "the row of the top left" as the top row, and "the room below it" by its name."""
        board = self._c.board

        def change(node: Any) -> Any:
            match node:
                case t.Home(unit, t.Area(rooms)):
                    line = self._c.members.line_through(rooms, unit)
                    return t.Area(line) if line else t.Here()  # which no question is left with
                case t.Home(unit, t.Home(inner, owner)):
                    return t.Home(unit, owner) if inner in (unit, "room") else t.Here()
                case t.Some("at least", 1, t.Group("room", (t.At(way, t.Area(rooms)),))) if "directly" in way:
                    mask = sum(1 << room for room in rooms)
                    found = [r for r in range(board.rooms) if placed(way, board.columns, 1 << r, mask)]
                    return t.Area(frozenset(found)) if len(found) == 1 else None
                case t.Is(t.Area() as area, t.Where(inner)):
                    return put_here(inner, area)
            return None

        match rewrite(claim, change):
            case t.Is(subject, t.Mix("and", (_, _) as tests)) as plain:
                news = self._only_the_news(subject, tests)
                in_one_room = self._c.members.unit_of(self.areas[0]) == "room" if news else False
                return [plain] if not news else [news] if in_one_room else [news, plain]
            case t.Is(subject, test) as plain:
                return [self._c.say(subject, test) or plain]
            case plain:
                return [plain]
