"""The verb phrases of a read-back."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from . import names
from . import tree as t
from .fixed import is_fixed
from .noun_phrases import NounPhrases, bonds, is_simple, trailing, with_article
from .sorts import Sort, is_definite, measure_sort, member_sort, sort

MORE = {
    ">": ("more", "than"),
    "<": ("fewer", "than"),
    ">=": ("at least as many", "as"),
    "<=": ("at most as many", "as"),
    "=": ("exactly as many", "as"),
}
_SAME = ("same room", "same row", "same column")
_EITHER_WAY = (
    "=", "coprime", "same parity", "consecutive", "next to", "beside", "diagonal", "opposite corner",
)  # fmt: skip
_HERE = t.At("in", t.Here())


@dataclass(frozen=True, slots=True)
class Verb:
    word: str  # "be", "have", "hold", "add" or "differ"
    rest: str
    denied: bool = False

    def stated(self, plural: bool) -> str:
        if self.word == "be":
            return f"{'are' if plural else 'is'} {self.complement(plural)}"
        if self.denied:
            return f"{'do' if plural else 'does'} not {self.word} {self.rest}"
        return f"{self.word if plural else 'has' if self.word == 'have' else self.word + 's'} {self.rest}"

    def asked(self, subject: str, plural: bool) -> str:
        if self.word == "be":
            return f"{'are' if plural else 'is'} {subject} {self.complement(plural)}"
        return f"{'do' if plural else 'does'} {subject} {'not ' * self.denied}{self.word} {self.rest}"

    def complement(self, plural: bool) -> str:
        """As it would follow "is"."""
        if self.word == "be":
            return "not " * self.denied + self.rest
        return f"[{'ones' if plural else 'one'} that {self.stated(plural)}]"


@dataclass(frozen=True, slots=True)
class Subject:
    """As much of a subject as its verb needs to know."""

    sort: Sort
    plural: bool = False
    pair: bool = False
    named: bool = False  # one number, by name


def _own(group: t.Group) -> t.Group | None:
    """The kind of number in "the primes in that place"."""
    kinds = replace(group, tests=group.tests[:-1])
    return kinds if group.tests[-1:] == (_HERE,) and not trailing(kinds) else None


def _each(thing: t.Thing) -> t.Thing | None:
    """With none of "3 or 5" is apart from "both 3 and 5"."""
    match thing:
        case t.Some("at least", 1, group):
            return t.Some("every", 0, group)
        case t.Several("or", parts) if all(map(is_definite, parts)):
            return t.Several("and", parts)
    return thing if is_definite(thing) else None


class VerbPhrases(NounPhrases):
    @abstractmethod
    def clause(self, claim: t.Claim) -> str: ...

    def tail(self, group: t.Group, plural: bool) -> str:
        tests, text = trailing(group), ""
        if tests and isinstance(tests[0], t.At) and tests[0].relation == "in" and is_simple(tests[0]):
            text = " " + self.verb(tests.pop(0), Subject(member_sort(group))).rest
        subject = Subject(member_sort(group), plural)
        bunch = Subject(sort(t.Whole(group)), plural, pair=group.size == 2)
        verbs = [self.verb(test, bunch if test in bonds(group) else subject) for test in tests]
        if len(verbs) == 1 and verbs[0].rest.startswith("a place where "):
            return text + verbs[0].rest.removeprefix("a place")
        if len(verbs) > 1:
            verbs = [self._fenced(*each, plural) for each in zip(tests, verbs, strict=True)]
        return text + (" that " + " and ".join(verb.stated(plural) for verb in verbs) if verbs else "")

    def _fenced(self, test: t.Test, verb: Verb, plural: bool) -> Verb:
        """One of several, kept from running on into the next."""
        inner = test.test if isinstance(test, t.Has) else test
        short = (
            isinstance(inner, t.Holds) and isinstance(inner.what, t.Some) and not trailing(inner.what.group)
        )
        short |= isinstance(test, t.Has) and verb.rest.endswith(("other room", "other row", "other column"))
        if is_simple(inner) or short or isinstance(test, t.Mutual):
            return verb
        return Verb("be", verb.complement(plural) if verb.word != "be" else f"[{verb.complement(plural)}]")

    def verb(self, test: t.Test, subject: Subject) -> Verb:
        match test:
            case t.EMPTY:
                return Verb("be", "empty")
            case t.IN_USE:
                return Verb("be", "in use")
            case t.ALONE if subject.sort == "number":
                return Verb("be", "alone" if subject.plural or self.picture else "alone in its room")
            case t.Not(inner):
                return self._denied(inner, subject)
            case t.Kind(name):
                return Verb("be", names.KINDS[name][0])
            case t.Compare("=", t.Number(value)) if subject.sort == "amount":
                return Verb("be", f"exactly {self.amount(value)}")
            case t.Compare(comparison, to):
                amount = subject.sort == "amount"
                return Verb("be", f"{names.COMPARISONS[comparison]} {self.thing(to, amount=amount)}")
            case t.At("in", t.Area(rooms)) if subject.named and len(rooms) == self.board.rooms - 1:
                return self._denied(t.At("in", t.Area(frozenset(range(self.board.rooms)) - rooms)), subject)
            case t.At("in", area):
                return Verb("be", self._in(area, subject))
            case t.At("same row" | "same column" as relation, t.NOTHING) if subject.sort == "number":
                return Verb(
                    "be", f"alone in {self.thing(t.Home('row' if 'row' in relation else 'column', t.It()))}"
                )
            case t.At(relation, t.Some("exactly", 0, group)) if relation in _SAME and group != t.NUMBERS:
                return self._denied(t.At(relation, t.Some("at least", 1, group)), subject)
            case t.At(relation, to):
                return Verb("be", f"{self._relation(relation)} {self._object(to, subject)}")
            case t.Holds(t.Number() as number) if not self.picture:
                return Verb("hold", f"the number {self.thing(number)}")
            case t.Holds(what):
                return Verb("hold", self.thing(what))
            case t.Has():
                return self._has(test, subject)
            case t.Mutual():
                return self._mutual(test, subject)
            case t.Where(claim):
                return self._where(claim)
            case t.Mix():
                return self._mix(test, subject)
        raise AssertionError(test)

    def _denied(self, test: t.Test, subject: Subject) -> Verb:
        """Without a "not" where there is a way, since its Yes and No get mixed up."""
        match test:
            case t.At("in", t.Area(rooms)) if self.picture and subject.sort == "number":
                rest = frozenset(range(self.board.rooms)) - rooms
                if rest in (self.board.row(0), self.board.row(1)):
                    return Verb("be", self._in(t.Area(rest), subject))
                return Verb("be", "anywhere but" + self._in(test.to, Subject("number")).removeprefix("in"))
            case t.At("in", t.Area(rooms)) if subject.sort == "number" and not names.area_name(
                rooms, self.board
            ):
                parts = names.room_list(rooms, self.board, "and")
                return Verb("be", f"outside {'each of' if ',' in parts else 'both'} {parts}")
            case t.At("in", area) if is_definite(area) and subject.sort == "number" and not self.picture:
                return Verb("be", "outside" + self._in(area, Subject("number")).removeprefix("in"))
            case t.At(relation, to) if relation in _SAME and (each := _each(to)):
                apart = self._relation(relation).replace("the same", "a different").replace(" as", " from")
                return Verb("be", f"{apart} {self._object(each, subject)}")
            case t.Compare("=", to) if is_definite(to):
                return Verb("be", f"different from {self.thing(to, amount=subject.sort == 'amount')}")
            case t.Mutual(relation, holds, measure) if subject.pair and (relation in _SAME or measure):
                return self._mutual(replace(test, holds=not holds), subject)
        verb = self.verb(test, subject)
        if verb.denied or isinstance(test, t.Mix):
            return Verb("be", f"[{verb.complement(subject.plural)}]", denied=True)
        return replace(verb, denied=True)

    def _object(self, thing: t.Thing, subject: Subject) -> str:
        if isinstance(thing, t.Some) and thing.group == t.NUMBERS and subject.sort == "number":
            thing = replace(thing, group=t.Group(other=True))
        return self.thing(thing)

    def _relation(self, relation: str) -> str:
        words = names.RELATIONS.get(relation) or names.COMPARISONS[relation]
        return "on" + words[2:].replace("row", "floor") if self.picture and " row" in words else words

    def _in(self, area: t.Thing, subject: Subject) -> str:
        name = self.thing(area)
        if isinstance(area, t.Area) and subject.sort == "number":
            name = names.area_name(area.rooms, self.board) or names.room_list(area.rooms, self.board, "or")
        if isinstance(area, t.Area) and name.endswith(" corners") and subject.named:
            return f"in a {name.removeprefix('the ')[:-1]}"
        return name if name in ("upstairs", "downstairs") else f"in {name}"

    def _has(self, has: t.Has, subject: Subject) -> Verb:
        name, noun = has.measure, names.MEASURES[has.measure]
        match has.test:
            case t.Compare(sign, t.Measure("count", rival)) if name == "count" and sign in MORE:
                more, than = MORE[sign]
                return Verb("hold", f"{more} {self.noun(t.NUMBERS, plural=True)} {than} {self.part(rival)}")
            case t.Compare(">" | "<" as sign, t.Measure(other, rival)) if name == other in ("sum", "product"):
                return Verb(
                    "have", f"a {'bigger' if sign == '>' else 'smaller'} {noun} than {self.part(rival)}"
                )
            case t.Compare(sign, t.Number(value)) if sign in MORE:
                size = ("" if sign == "=" else names.COMPARISONS[sign] + " ") + self.amount(value)
                if name == "sum":
                    return Verb("add", f"up to {size}")
                if name == "range" and subject.pair:
                    return Verb("differ", f"by {size}")
                if name in ("product", "range", "average"):
                    return Verb("have", f"{with_article(noun)} of {size}")
            case t.Kind("even" | "odd" | "prime" as kind) if name in ("sum", "product"):
                return Verb("have", with_article(f"{kind} {noun}"))
        text = f"{with_article(noun)} that {self.verb(has.test, Subject(measure_sort(name))).stated(False)}"
        return Verb("have", f"[{text}]" if isinstance(has.test, t.Mix) else text)

    def _mutual(self, test: t.Mutual, subject: Subject) -> Verb:
        relation, every = test.relation, "" if subject.pair else "all "
        if relation in _SAME:
            same = self._relation(relation).removesuffix(" as")
            return Verb("be", every + (same if test.holds else same.replace("the same", "different") + "s"))
        if test.measure == "count" and relation == "=":
            amounts = "the same number" if test.holds else f"{every}different numbers"
            return Verb("hold", f"{amounts} of {self.noun(t.NUMBERS, plural=True)}")
        if test.measure and relation == "=":
            noun = names.MEASURES[test.measure]
            return Verb("have", f"equal {noun}s" if test.holds else f"{every}different {noun}s")
        others = "each other" if relation in _EITHER_WAY else "the later ones"
        rest = f"{every if test.holds else 'never '}{self._relation(relation)} {others}"
        if relation == "consecutive" and test.holds and not test.measure:
            rest = "consecutive"
        if test.measure:
            return Verb("have", f"{names.MEASURES[test.measure]}s that are {rest}")
        return Verb("hold", f"only numbers that are {rest}") if subject.sort == "area" else Verb("be", rest)

    def _where(self, claim: t.Claim) -> Verb:
        match claim:
            case t.Is(t.Tally(a), t.Compare(sign, t.Tally(b))) if sign in MORE:
                if (ours := _own(a)) and (theirs := _own(b)):
                    more, than = MORE[sign]
                    return Verb("hold", f"{more} {self.noun(ours, True)} {than} {self.noun(theirs, True)}")
            case t.Is(t.Some("every", _, group), t.Kind() as kind) if _own(group) == t.NUMBERS:
                return Verb("hold", f"only {self.noun(t.Group(tests=(kind,)), plural=True)}")
        return Verb("be", f"a place where [{self.clause(claim)}]")

    def _mix(self, mix: t.Mix, subject: Subject) -> Verb:
        match mix:
            case t.Mix("and", (t.At("in", t.Area()) as place, t.At("same room", who))) if subject.named and (
                isinstance(who, t.Number) or _is_one_of_a_kind(who)
            ):
                return Verb("be", f"{self.verb(place, subject).rest} with {self._object(who, subject)}")
        fenced = (self._fenced(part, self.verb(part, subject), subject.plural) for part in mix.parts)
        text = f" {mix.link} ".join(verb.complement(subject.plural) for verb in fenced)
        return Verb("be", {"and": "", "or": "either ", "nor": "neither "}[mix.link] + text)


def _is_one_of_a_kind(thing: t.Thing) -> bool:
    one = isinstance(thing, t.Some) and (thing.how, thing.count) == ("at least", 1)
    return one and isinstance(thing, t.Some) and all(map(is_fixed, thing.group.tests))
