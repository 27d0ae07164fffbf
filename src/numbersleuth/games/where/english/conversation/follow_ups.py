"""The ways in which a few words change the previous question: each puts them in place of a part like them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from ...question import tree as t
from ...question.focus import named_in
from ...question.maths import HOWS
from ...question.negation import negate
from ...question.number_sets import is_fixed
from ...question.tree import equals, some
from ...question.type_check import fits, type_of
from ..compose.composer import Composer
from ..compose.implied import as_meant
from ..compose.meanings import HERE, Noun, Pred, Quantity, Sole, as_object, is_test
from ..compose.members import SHARED
from ..compose.rewriting import mentions, needs_here, rewrite, swap
from .references import NEXT, Costed, References, in_turn

Options = Costed[t.Claim | None]
Role = Literal["subject", "object", "either"]  # "is 7?", "is it 7?", "what about 7?"

_UNLIKE = 0.5  # for a part of another sort: more than the cost at which it would be offered too
_LESS_LIKELY = 0.3  # but still offered
_SLIGHTLY = 0.15
_SORTS = {"number": "who", "numbers": "who", "area": "where", "areas": "where", "amount": "how much"}


@dataclass(frozen=True, slots=True)
class FollowUp:
    """A meaning that waits for the question before: one of `Conversation`'s ways, and its arguments."""

    way: Callable[..., Options]
    arguments: tuple[Any, ...]


def _is_any(thing: t.Some) -> bool:
    """Whether it says "a", "no" or "every", and so gives no count."""
    return (thing.how, thing.count) in (("at least", 1), ("exactly", 0), ("every", 0))


class Conversation:
    def __init__(self, c: Composer, before: t.Claim) -> None:
        match before:
            case t.Is(t.Tally(group), t.Compare(_, t.Number()) as count):  # so that "it" may be one of them
                counted = c.clauses.exists(c.nouns.quantified(count, group))
                before = counted if counted and not needs_here(counted) else before
        self._c, self._before = c, before
        self._said = References(c, before)

    def claims(self, follow_up: FollowUp) -> Costed[t.Claim]:
        """Every whole question that it may be, sensible or not."""
        for changed, cost in follow_up.way(self, *follow_up.arguments):
            for placed, more in self._said.for_there(changed) if changed else ():
                for claim, rank in in_turn(self._said.plainly(placed) if placed else ()):
                    repeats = _UNLIKE * (claim == self._before)
                    yield as_meant(claim, self._c.board), cost + more + rank + repeats

    def _with(self, old: t.Node, new: Any) -> t.Claim | None:
        """The previous question with one part changed, wherever it comes."""
        match self._before:
            case _ if new is None:
                return None
            case t.Is(subject, test) if subject == old:
                return self._c.say(new, swap(test, old, as_object(new)))
        return swap(self._before, old, new if isinstance(old, t.Whole) else as_object(new))

    def resolve(self, claim: t.Claim) -> Options:
        """A whole question but for its references: "is 5 in it?", "is 6 there too?"."""
        if mentions(claim, t.It):
            yield from self._said.for_it(claim, claim.subject if isinstance(claim, t.Is) else None)
        if mentions(claim, t.Here):
            yield claim, 0

    def say_of_it(self, pred: Pred) -> Options:
        """ "Is it on the left?", where "it" may be what was asked for: "is there a prime upstairs?"."""
        said = self._said
        unnamed = [
            thing for thing in said.unnamed if thing.count == 1 and thing.how in ("at least", "exactly")
        ]
        for rank, thing in enumerate(node for node in said.nodes if node in (*said.singles, *unnamed)):
            if isinstance(thing, t.Some):
                such = self._c.nouns.described(Noun(thing.group), pred)
                yield self._with(thing, such and some(such.group)), NEXT * min(rank, 2)
            elif isinstance(thing, t.Thing):
                yield from self._say(thing, pred, NEXT * min(rank, 2))
        yield from self.new_amount(pred, 0.1)

    def say_of_them(self, pred: Pred) -> Options:
        """ "Are they both upstairs?"."""
        for they, cost in in_turn(self._said.plurals()):
            yield from self._say(they, pred, 2 * cost)

    def _say(self, subject: t.Thing, pred: Pred, cost: float) -> Options:
        yield self._c.say(subject, pred), cost
        if mentions(pred, t.It):
            for resolved, more in self._said.for_it(pred, besides=subject):
                yield self._c.say(subject, resolved), cost + _UNLIKE + more

    def new_test(self, pred: Pred) -> Options:
        """ "On its own?", "next to each other, then?"."""
        yield from self.new_amount(pred, 0)
        if isinstance(self._before, t.Is):
            yield from self._say(self._before.subject, pred, 0.05)
        yield from (
            (claim, cost + _UNLIKE) for claim, cost in (*self.say_of_them(pred), *self.say_of_it(pred))
        )

    def of_another(self, pred: Pred) -> Options:
        """ "Is there one with three?", after a question about some room."""
        match self._before:
            case t.Is(t.Some(_, _, group) as subject) if group.unit != "number":
                yield from self._say(subject, pred, -2 * _UNLIKE)

    def new_amount(self, test: Pred, cost: float) -> Options:
        """ "More than 15?", "odd?": of a sum, of how many there are, or of which numbers count."""
        if not (is_test(test) and is_fixed(test) and fits(test, "amount")):
            return
        is_size = all(
            getattr(n, "comparison", "=") in HOWS and not isinstance(n, t.Kind) for n in t.walk(test)
        )
        for node in self._said.nodes:
            if isinstance(node, t.Has):
                yield self._with(node, t.Has(node.measure, test)), cost
            elif isinstance(node, t.Some) and (is_size or not _is_any(node)):
                unlike = 0 if is_size or node.how in ("odd", "even") else _UNLIKE
                yield (
                    self._with(node, self._c.nouns.quantified(test, node.group)),
                    cost + self._uncounted(node) + unlike,
                )
        for claim, more in self.new_kind(Noun(t.numbers(test))):
            yield claim, cost + more + _LESS_LIKELY * is_size

    def _uncounted(self, thing: t.Some) -> float:
        """What it costs to give it a count."""
        figures = any(isinstance(node, t.Has) for node in self._said.nodes)
        return _is_any(thing) * (_UNLIKE if figures or not all(map(_is_any, self._said.unnamed)) else NEXT)

    def new_quantity(self, quantity: Quantity) -> Options:
        """ "All of them?", "two of them?"."""
        nouns = self._c.nouns
        for node, cost in in_turn(n for n in self._said.nodes if isinstance(n, t.Some | t.Whole | t.Several)):
            some_of = nouns.quantified(quantity, node.group) if isinstance(node, t.Some) else None
            yield self._with(node, some_of or nouns.part_of(quantity, node)), cost

    def new_figure(self, figure: float) -> Options:
        """ "What about 12?" keeps the "more than"."""
        for node in self._said.nodes:
            if isinstance(node, t.Number) and node not in self._said.names:
                yield self._with(node, t.Number(figure)), 0
            elif isinstance(node, t.Some) and isinstance(figure, int):
                counted = replace(node, count=figure) if not _is_any(node) and node.count else None
                counted_afresh = self._c.nouns.quantified(equals(figure), node.group)
                yield (
                    self._with(node, counted or counted_afresh),
                    self._uncounted(node) + _SLIGHTLY * _is_any(node),
                )

    def new_sign(self, sign: t.Comparison) -> Options:
        """ "Less?", "is it higher than that?"."""
        for node in self._said.nodes:
            if isinstance(node, t.Compare) and node.comparison in HOWS:
                yield self._with(node, t.Compare(sign, node.to)), 0
            elif isinstance(node, t.Some) and node.count and (not _is_any(node) or sign == ">"):
                yield self._with(node, replace(node, how=HOWS[sign])), self._uncounted(node)

    def new_kind(self, noun: Noun) -> Options:
        """ "What about odds?", "and the columns?"."""
        new = noun.group
        for old in (node for node in self._said.nodes if isinstance(node, t.Group)):
            if old.unit == new.unit == "number" and new.tests and all(map(is_fixed, new.tests)):
                tests = (*new.tests, *(test for test in old.tests if not is_fixed(test)))
                had_one = old.among or any(map(is_fixed, old.tests))
                yield self._with(old, replace(old, tests=tests, among=new.among)), 0 if had_one else _UNLIKE
        if new == t.Group(new.unit) and new.unit != "number":
            yield self._in_unit(new.unit), 0

    def _in_unit(self, unit: t.Unit) -> t.Claim:
        def change(node: Any) -> Any:
            match node:
                case t.Group("room" | "row" | "column", among=None) | t.Home():
                    return replace(node, unit=unit)
                case t.At(relation) | t.Mutual(relation) if relation in SHARED:
                    return replace(node, relation=t.same(unit))
            return None

        return rewrite(self._before, change)

    def new_relation(self, relation: t.Relation) -> Options:
        """ "What about below?"."""
        for node in self._said.nodes:
            if isinstance(node, t.At) and node.relation != "in":
                yield self._with(node, t.At(relation, node.to)), _UNLIKE * (node.relation in SHARED)

    def new_measure(self, name: t.MeasureName) -> Options:
        """ "And the product?"."""
        old = next((node for node in self._said.nodes if isinstance(node, t.Measure | t.Has)), None)
        if old:
            was = old.name if isinstance(old, t.Measure) else old.measure
            yield _renamed(self._before, was, name), 0

    def new_thing(self, new: t.Thing, role: Role) -> Options:
        """ "What about 5?", "and the left column?", "is it 4?"."""
        said, sort = self._said, _SORTS[type_of(new)]
        if isinstance(new, t.Some | t.Whole) and new.group.other and said.names:  # "the other evens"
            rest = t.narrowed(new.group, t.Not(t.Compare("=", said.names[0])))
            new = replace(new, group=replace(rest, other=False)) if sort == "who" else new
        alike = [n for n in said.nodes if isinstance(n, t.Thing) and _SORTS[type_of(n)] == sort]
        alike = [n for n in alike if n in said.singles or isinstance(n, t.Some | t.Whole | t.Several)]
        listed = {part for node in alike if isinstance(node, t.Several) for part in node.parts}
        alike = [node for node in alike if node not in listed]  # "is it 3?", after "is 3 or 4 upstairs?"
        if sort == "who" and role != "subject":  # someone who asks about 3 and 5 goes on to 3 and 6
            alike.reverse()
        ranked = sorted(alike, key=lambda old: self._unlikeness(old, new, role))
        for rank, old in enumerate(ranked):
            cost = self._unlikeness(old, new, role) + rank * (_UNLIKE if role == "subject" else _SLIGHTLY)
            yield from (
                (self._with(old, each), cost + more) for each, more in self._in_place_of(old, new, role)
            )
        if isinstance(new, t.Area):  # "is any room upstairs empty?"
            for group in (n for n in said.nodes if isinstance(n, t.Group) and n.unit == "room" and n.among):
                yield self._with(group, replace(group, among=new.rooms)), 0

    def _unlikeness(self, old: t.Thing, new: t.Thing, role: Role) -> float:
        if isinstance(old, t.Some) and isinstance(new, t.Number | t.Area) and old.how != "every":
            if isinstance(new, t.Area) and self._c.members.unit_of(new) != old.group.unit:
                return _UNLIKE
            # "Is there a prime upstairs?" asks for one, and "is it 7?" guesses which.
            wanted = role == "object" and (old.count == 1 or old == t.NOTHING)
            return (
                -_LESS_LIKELY if wanted else _SLIGHTLY if _is_any(old) and not self._said.names else _UNLIKE
            )
        if isinstance(old, t.Whole | t.Several) or isinstance(new, t.Some) == isinstance(old, t.Some):
            return 0.1 + 0.1 * (self._c.members.unit_of(old) != self._c.members.unit_of(new))
        return _LESS_LIKELY

    def _in_place_of(self, old: t.Thing, new: t.Thing, role: Role) -> Iterator[tuple[t.Thing | None, float]]:
        members = self._c.members
        if isinstance(old, t.Area) and isinstance(new, t.Area) and len(old.rooms) == 1:
            # After the top left, "and the right?" is likely the top right.
            crossing = members.line_through(
                old.rooms, "row" if members.unit_of(new) == "column" else "column"
            )
            if members.unit_of(new) in ("row", "column") and crossing and not old.rooms <= new.rooms:
                yield t.Area(new.rooms & crossing), -_SLIGHTLY
        yield new, 0
        pair = members.each_of(old) if isinstance(old, t.Whole | t.Several) else None
        if pair and len(pair) == 2 and new not in pair and isinstance(new, t.Number | t.Area):
            for kept, cost in in_turn(pair, NEXT if role != "subject" else _UNLIKE):
                yield members.listed("and", (kept, new)), cost

    def _exchanged(self, swaps: dict[t.Thing, t.Thing]) -> t.Claim:
        return rewrite(self._before, swaps.get)

    def new_things(self, *news: t.Thing) -> Options:
        """ "2 and 3?", after "is 1 above 5?"."""
        olds = [old for old in self._said.singles if type_of(old) == type_of(news[0])]
        if len(olds) == len(news):
            yield self._exchanged(dict(zip(olds, news, strict=True))), -2 * NEXT

    def only(self, number: float) -> Options:
        """ "Just 3?" picks it out from a list, or asks if it has the place to itself."""
        if self._said.names == [t.Number(number)]:
            yield from self.say_of_it(Sole(t.numbers(t.inside(HERE))))
        elif number in named_in(self._before, self._c.board)[1]:
            yield from self.new_thing(t.Number(number), "subject")

    def instead(self, new: t.Thing, old: t.Thing) -> Options:
        """ "4 instead of 3"."""
        if old in self._said.nodes:
            yield self._with(old, new), 0

    def the_other_way(self) -> Options:
        for pair in (self._said.names, self._said.areas):
            if len(pair) == 2:
                yield self._exchanged(dict(zip(pair, pair[::-1], strict=True))), 0

    def the_other(self, unit: t.Unit | None) -> Options:
        """ "And the other row?", "the other side?"."""
        columns = self._c.board.columns
        for area in (area for area in self._said.areas if isinstance(area, t.Area)):
            flipped = frozenset((room + columns) % (2 * columns) for room in area.rooms)
            mirrored = frozenset(room + columns - 1 - 2 * (room % columns) for room in area.rooms)
            for rooms in {"row": [flipped], "column": [mirrored]}.get(unit or "", [mirrored, flipped]):
                yield self._with(area, t.Area(rooms)), 0

    def narrowed(self, rooms: frozenset[int]) -> Options:
        """ "The top one?", after a column."""
        for area in self._said.areas:
            if isinstance(area, t.Area) and area.rooms & rooms and not mentions(self._before, t.Not):
                yield self._with(area, t.Area(area.rooms & rooms)), -NEXT

    def denying(self, follow_up: FollowUp) -> Options:
        """ "And 5 isn't?" turns the question round, unless that had its own "not"."""
        denied = mentions(self._before, t.Not)
        for claim, cost in follow_up.way(self, *follow_up.arguments):
            yield claim if denied or not claim else negate(claim), cost


def _renamed(claim: t.Claim, old: t.MeasureName, new: t.MeasureName) -> t.Claim:
    def change(node: Any) -> Any:
        match node:
            case t.Measure(name, of) if name == old:
                return t.Measure(new, of)
            case t.Has(name, test) if name == old:
                return t.Has(new, rewrite(test, change))
        return None

    return rewrite(claim, change)
