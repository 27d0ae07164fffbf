"""The verb phrases of a read-back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...house import Board
from .. import tree as t
from ..number_sets import is_fixed
from ..type_check import PICKS, ThingType, fits, is_definite, measure_type, member_type, type_of
from . import names
from .names import inside
from .normal_form import OTHER_NUMBERS, each_once, is_place, own
from .noun_phrases import NounPhrases, is_open, place_of, relatives, with_article

SAME: tuple[t.Relation, ...] = ("same room", "same row", "same column")
EITHER_WAY = (
    "=", "coprime", "same parity", "consecutive", "next to", "beside", "diagonal", "opposite corner",
)  # fmt: skip
_A_PLACE = "a place "


@dataclass(frozen=True, slots=True)
class Verb:
    """What is said of a subject, as a statement and as it follows the subject in a question."""

    stated: str
    after_is: str | None = None
    after_does: str | None = None
    is_run: bool = False  # several joined by "and", with no word to mark where they begin

    def bracketed(self) -> "Verb":
        after_is, after_does = (words and f"[{words}]" for words in (self.after_is, self.after_does))
        return Verb(f"[{self.stated}]", after_is, after_does)


@dataclass(frozen=True, slots=True)
class Subject:
    """As much of a subject as its verb needs to know."""

    type: ThingType
    plural: bool = False
    pair: bool = False
    named: bool = False  # one number, by name

    def be(self, rest: str) -> Verb:
        return Verb(f"{'are' if self.plural else 'is'} {rest}", after_is=rest)

    def do(self, word: str, rest: str) -> Verb:
        agreeing = word if self.plural else "has" if word == "have" else f"{word}s"
        return Verb(f"{agreeing} {rest}", after_does=f"{word} {rest}")

    def deny(self, verb: Verb) -> Verb:
        if verb.after_is:
            return self.be(f"not {verb.after_is}")
        return Verb(
            f"{'do' if self.plural else 'does'} not {verb.after_does}", None, f"not {verb.after_does}"
        )

    def link(self, link: t.Link, verbs: Sequence[Verb]) -> Verb:
        """Words go with the nearest phrase that they suit, so all but the last must be closed."""
        if len(set(verbs)) == 1 and link != "nor":
            return verbs[0]
        verbs = [
            verb.bracketed() if verb.is_run or (index < len(verbs) and is_open(verb.stated)) else verb
            for index, verb in enumerate(verbs, start=1)
        ]

        def joined(parts: list[str | None]) -> str | None:
            return names.OPENERS[link] + f" {link} ".join(filter(None, parts)) if all(parts) else None

        if after_is := joined([verb.after_is for verb in verbs]):
            return replace(self.be(after_is), is_run=link == "and")
        denies = any(verb.stated.lstrip("[").startswith(("do ", "does ")) for verb in verbs)
        after_does = None if denies else joined([verb.after_does for verb in verbs])
        return Verb(joined([verb.stated for verb in verbs]) or "", None, after_does, is_run=link == "and")


def _all_for_none(thing: t.Thing) -> t.Thing | None:
    """To be with "neither 3 nor 5" is to be apart from "both 3 and 5"."""
    match thing:
        case t.Some("exactly", 0, group):
            return t.every(group)
        case t.Several("nor", parts) if all(map(is_definite, parts)):
            return t.Several("and", parts)
    return None


def _counted_area(amount: t.Thing) -> t.Thing | None:
    """The top row, in "the number of numbers in the top row"."""
    match amount:
        case t.Measure("count", area):
            return area
        case t.Tally(t.Group("number", (t.At(_, area) as place,), None, False, 1)) if is_place(place):
            return area
    return None


def _is_one_of_a_kind(thing: t.Thing) -> bool:
    match thing:
        case t.Some("at least", 1, group):
            return all(map(is_fixed, group.tests))
    return isinstance(thing, t.Number)


class VerbPhrases:
    """Verbs, nouns and clauses hold each other, so it is given the way to word an inner clause."""

    def __init__(self, board: Board, inner_clause: Callable[[t.Claim], str]) -> None:
        self.board = board
        self.picture = board.theme == "picture"
        self.nouns = NounPhrases(board, self.tail)
        self._inner_clause = inner_clause
        self._verbs: dict[tuple[t.Test, Subject], Verb] = {}

    def tail(self, group: t.Group, plural: bool) -> str:
        member = Subject(member_type(group), plural)
        place = place_of(group)
        text = f" {self.verb(place, member).after_is}" if place else ""
        verbs = [self.verb(test, member) for test in relatives(group)]
        for bond in each_once(group.bond):
            verb = self.verb(bond, Subject(type_of(t.Whole(group)), plural, pair=group.size == 2))
            verbs.append(Verb(f"together {verb.stated}") if fits(bond, member.type) else verb)
        if len(verbs) == 1 and (words := verbs[0].after_is) and words.startswith(_A_PLACE):
            return f"{text} {words.removeprefix(_A_PLACE)}"
        return f"{text} that {member.link('and', verbs).stated}" if verbs else text

    def verb(self, test: t.Test, subject: Subject) -> Verb:
        """Remembered, since a sentence tries several wordings, and each sentence inside it does too."""
        if (verb := self._verbs.get((test, subject))) is None:
            verb = self._verbs[test, subject] = self._verb(test, subject)
        return verb

    def _verb(self, test: t.Test, subject: Subject) -> Verb:
        match test:
            case t.EMPTY:
                return subject.be("empty")
            case t.IN_USE if not self.picture:
                return subject.be("in use")
            case t.Not(inner):
                return self._denied(inner, subject)
            case t.Kind(name):
                adjective, _, many = names.KINDS[name]
                return subject.be(many if subject.plural and adjective.startswith("a ") else adjective)
            case t.Compare():
                return subject.be(self._compared(test, subject))
            case t.At("in", area):
                return subject.be(self._in(area, subject))
            case t.At():
                return subject.be(self._at(test, subject))
            case t.Holds(t.Number() as number) if not self.picture:
                return subject.do("hold", f"the number {self.nouns.thing(number)}")
            case t.Holds(what):
                return subject.do("hold", self.nouns.thing(what))
            case t.Has():
                return self._has(test, subject)
            case t.Mutual():
                return self._mutual(test, subject)
            case t.Where(claim):
                return self._where(claim, subject)
            case t.Mix("and", (t.At("in", t.Area(rooms) as area), t.At("same room", who))) if (
                subject.named and _is_one_of_a_kind(who) and names.area_name(rooms, self.board)
            ):
                return subject.be(f"{self._in(area, subject)} with {self._object(who, subject)}")
            case t.Mix(link, parts):
                return subject.link(link, [self.verb(part, subject) for part in parts])

    def _denied(self, test: t.Test, subject: Subject) -> Verb:
        """Without a "not" where there is a way, since its Yes and No get mixed up."""
        match test:
            case t.At("in", t.Area(rooms)) if subject.type == "number":
                return subject.be(self._outside(rooms))
            case t.At("in", area) if is_definite(area) and subject.type == "number" and not self.picture:
                return subject.be(f"outside {self.nouns.thing(area)}")
            case t.At(relation, to) if relation in SAME and is_definite(to):
                return subject.be(self._apart(relation, to))
            case t.Compare("=", to) if is_definite(to):
                return subject.be(f"different from {self.nouns.thing(to, amount=subject.type == 'amount')}")
            case t.Mutual(relation, holds, measure) if subject.pair and (
                relation != "consecutive" or measure
            ):
                return self._mutual(replace(test, holds=not holds), subject)
            case t.Mutual(holds=False) if subject.pair:
                return self._mutual(replace(test, holds=True), subject)
        return subject.deny(self.verb(test, subject))

    def _compared(self, test: t.Compare, subject: Subject) -> str:
        match test:
            case t.Compare("=", t.Number(value)) if subject.type == "amount":
                return f"exactly {self.nouns.amount(value)}"
            case t.Compare(">=" | "<=" as sign, t.Some() as some):
                return f"{names.COMPARISONS[sign]} as big as {self.nouns.thing(some)}"
            case t.Compare("=", t.Measure(name) as pick) if subject.named and name in PICKS:
                return self.nouns.thing(pick)
        rival = self.nouns.thing(test.to, amount=subject.type == "amount")
        return f"{names.COMPARISONS[test.comparison]} {rival}"

    def _in(self, area: t.Thing, subject: Subject) -> str:
        if subject.type == "number" and (every := _all_for_none(area)):
            return f"outside {self.nouns.thing(every)}"
        if subject.type != "number" or not isinstance(area, t.Area):
            return inside(self.nouns.thing(area))
        if subject.named and len(area.rooms) == self.board.rooms - 1:
            return self._outside(frozenset(range(self.board.rooms)) - area.rooms)
        name = names.area_name(area.rooms, self.board) or names.room_list(area.rooms, self.board, "or")
        if name.endswith(" corners") and subject.named:
            return f"in a {name.removeprefix('the ')[:-1]}"
        return inside(name)

    def _outside(self, rooms: frozenset[int]) -> str:
        name = names.area_name(rooms, self.board)
        if self.picture:
            return f"anywhere but {name or names.room_list(rooms, self.board, 'or')}"
        parts = names.room_list(rooms, self.board, "and")
        return f"outside {name}" if name else f"outside {'all of' if ',' in parts else 'both'} {parts}"

    def _at(self, test: t.At, subject: Subject) -> str:
        if test.relation in SAME and test.to == t.NOTHING and subject.type == "number":
            if test == t.ALONE and (subject.plural or self.picture):
                return "alone"
            owner = "their" if subject.plural or self.picture else "its"
            return f"alone in {owner} {self.nouns.unit(test.relation.removeprefix('same '))}"
        if test.relation in SAME and (every := _all_for_none(test.to)):
            return self._apart(test.relation, every)
        return f"{names.relation(test.relation, self.board)} {self._object(test.to, subject)}"

    def _apart(self, relation: str, thing: t.Thing) -> str:
        words = names.relation(relation, self.board).replace("the same", "a different")
        return f"{words.removesuffix(' as')} from {self.nouns.thing(thing)}"

    def _object(self, thing: t.Thing, subject: Subject) -> str:
        if thing == t.Here():
            return "it"
        if isinstance(thing, t.Some) and thing.group == t.NUMBERS and subject.type == "number":
            thing = replace(thing, group=OTHER_NUMBERS)
        return self.nouns.thing(thing)

    def _has(self, has: t.Has, subject: Subject) -> Verb:
        name, noun = has.measure, names.MEASURES[has.measure]
        match has.test:
            case _ if (name, subject.type) == ("count", "area"):
                return self._counting(t.NUMBERS, has.test, subject)
            case t.Compare(">" | "<" as sign, t.Measure(other, rival)) if name == other in ("sum", "product"):
                size = "bigger" if sign == ">" else "smaller"
                return subject.do("have", f"a {size} {noun} than {self.nouns.part(rival, subject=True)}")
            case t.Compare(">=" | "<=" as sign, t.Measure(other, rival)) if (
                name == other in ("sum", "product")
            ):
                size = f"{names.COMPARISONS[sign]} as big"
                return subject.do("have", f"{size} a {noun} as {self.nouns.part(rival, subject=True)}")
            case t.Compare(sign, t.Number(value)) if sign in names.MORE:
                size = ("" if sign == "=" else names.COMPARISONS[sign] + " ") + self.nouns.amount(value)
                if name == "sum":
                    return subject.do("add", f"up to {size}")
                if name == "range" and subject.pair:
                    return subject.do("differ", f"by {size}")
                if name in ("product", "range", "average"):
                    return subject.do("have", f"{with_article(noun)} of {size}")
            case t.Kind("even" | "odd" | "prime" as kind) if name in ("sum", "product"):
                return subject.do("have", with_article(f"{kind} {noun}"))
        said = self.verb(has.test, Subject(measure_type(name))).stated
        return subject.do("have", f"{with_article(noun)} that {said}")

    def _counting(self, kinds: t.Group, test: t.Test, subject: Subject) -> Verb:
        """How many of `kinds` an area holds passes the test."""
        ours = self.nouns.noun(kinds, plural=True)
        if isinstance(test, t.Compare) and test.comparison in names.MORE:
            more, than = names.MORE[test.comparison]
            if isinstance(test.to, t.Tally) and (theirs := own(test.to.group)):
                return subject.do("hold", f"{more} {ours} {than} {self.nouns.noun(theirs, plural=True)}")
            if kinds == t.NUMBERS and (rival := _counted_area(test.to)):
                return subject.do("hold", f"{more} {ours} {than} {self.nouns.part(rival, subject=True)}")
        return subject.do("have", f"a count of {ours} that {self.verb(test, Subject('amount')).stated}")

    def _mutual(self, test: t.Mutual, subject: Subject) -> Verb:
        relation, every = test.relation, "" if subject.pair else "all "
        if relation in SAME:
            same = names.relation(relation, self.board).removesuffix(" as")
            return subject.be(every + (same if test.holds else names.all_apart(relation, self.board)))
        if test.measure == "count" and relation == "=":
            amounts = "the same number" if test.holds else f"{every}different amounts"
            return subject.do("hold", f"{amounts} of {self.nouns.noun(t.NUMBERS, plural=True)}")
        if test.measure and relation == "=":
            noun = names.MEASURES[test.measure]
            return subject.do("have", f"equal {noun}s" if test.holds else f"{every}different {noun}s")
        rest = self.related(test, subject.pair)
        if test.measure:
            return subject.do("have", f"{names.MEASURES[test.measure]}s that are {rest}")
        return (
            subject.do("hold", f"only numbers that are {rest}")
            if subject.type == "area"
            else subject.be(rest)
        )

    def related(self, test: t.Mutual, pair: bool) -> str:
        """How the members of a bunch stand to each other."""
        if test == t.Mutual("consecutive"):
            return "consecutive"
        key = test.relation, test.holds
        if idiom := (pair and names.PAIRS.get(key)) or names.BUNCHES.get(key):
            return idiom
        if pair and (idiom := names.PAIRS.get((test.relation, True))):
            return f"not {idiom}"
        how = ("" if test.holds else "not ") if pair else ("all " if test.holds else "never ")
        others = "each other" if test.relation in EITHER_WAY else "the later one" + "s" * (not pair)
        return f"{how}{names.relation(test.relation, self.board)} {others}"

    def _where(self, claim: t.Claim, subject: Subject) -> Verb:
        match claim:
            case t.Is(t.Tally(group), test) if kinds := own(group):
                return self._counting(kinds, test, subject)
            case t.Is(t.Some("every", _, group), t.Kind() as kind) if own(group) == t.NUMBERS:
                return subject.do("hold", f"only {self.nouns.noun(t.Group(tests=(kind,)), plural=True)}")
        return subject.be(f"{_A_PLACE}where {self._inner_clause(claim)}")
