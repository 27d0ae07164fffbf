"""A claim in plain English. Brackets appear only where the words could otherwise be read two ways.

`english/grammar/read_backs.py` has a rule for every form of words that is written here.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from ...house import Board
from .. import tree as t
from ..maths import SIGNS
from ..negation import is_whole
from ..number_sets import is_fixed, member_indexes
from ..type_check import is_definite, type_of
from . import names
from .normal_form import Tidier, all_of, each_once, is_landmark, is_place, so_many
from .noun_phrases import closed, has_link, has_relative, is_open, place_of, relatives, trailing
from .verb_phrases import SAME, Subject, Verb, VerbPhrases

_DENIALS = frozenset({"no", "not", "never", "none", "neither", "nobody"})


def read_back(claim: t.Claim, board: Board) -> str:
    text = _Sentences(board).question(Tidier(board).claim(claim))
    return f"{text[0].upper()}{text[1:]}?"


def statement(claim: t.Claim, board: Board, *, names_the_pets: bool = False) -> str:
    sentences = _Sentences(board)
    sentences.nouns.names_the_pets = names_the_pets
    return sentences.clause(Tidier(board).claim(claim))


def noun_phrase(thing: t.Thing, board: Board) -> str:
    return _Sentences(board).nouns.thing(Tidier(board).thing(thing))


class _Simple(NamedTuple):
    """A sentence with one subject."""

    subject: str
    plural: bool
    verb: Verb
    runs_on: bool = False  # the subject ends in a clause, so a verb must come between it and the rest

    def stated(self) -> str:
        return f"{self.subject} {self.verb.stated}"

    def asked(self) -> str | None:
        """None if it cannot be turned into a question by its first word."""
        rest = self.verb.after_is or self.verb.after_does
        if not rest or (self.runs_on and self.verb.after_is):
            return None
        opener = (("does", "do"), ("is", "are"))[bool(self.verb.after_is)][self.plural]
        subject = (
            self.subject if rest.startswith("not ") else re.sub("^at least one (?!of )", "any ", self.subject)
        )
        return f"{opener} {subject} {rest}"


class _Sentences:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.verbs = VerbPhrases(board, self.inner_clause)
        self.nouns = self.verbs.nouns
        self._tidier = Tidier(board)

    def question(self, claim: t.Claim) -> str:
        asked = None
        match self._friendlier(claim) if isinstance(claim, t.Is) else claim:
            case t.Is(t.Some("every") as areas, t.Where(inner) as test) if self._is_a_place_where(test):
                asked = f"in {self.nouns.thing(areas)}, {self.question(inner)}"
            case t.Is() as simple:
                asked = self._simple(simple).asked()
            case t.Join(link, parts):
                each = [self._simple(part).asked() if isinstance(part, t.Is) else None for part in parts]
                asked = f", {link} ".join(filter(None, each)) if all(each) else None
            case t.Truths() as truths:
                asked = self._truths(truths, asking=True)
        return asked or f"is it true that {self.clause(claim)}"

    def clause(self, claim: t.Claim) -> str:
        match claim:
            case t.Is():
                return self._simple(claim).stated()
            case t.Join(link, parts):
                return f", {link} ".join(map(self.inner_clause, parts))
            case t.If(condition, then):
                return f"if {self.inner_clause(condition)}, then {self.inner_clause(then)}"
            case t.Truths():
                return self._truths(claim, asking=False)

    def inner_clause(self, claim: t.Claim) -> str:
        return self.clause(claim) if isinstance(claim, t.Is) else f"[{self.clause(claim)}]"

    def _truths(self, claim: t.Truths, asking: bool) -> str:
        if (claim.how, claim.count, len(claim.parts)) == ("not exactly", 1, 2):
            head = f"{'are these' if asking else 'these are'} both true or both false"
        else:
            many = (
                "all"
                if claim.how == "every"
                else self.nouns.quantity(claim.how, claim.count).removesuffix(" of")
            )
            be = "is" if claim.count == 1 else "are"
            head = f"{be} {many} of these true" if asking else f"{many} of these {be} true"
        return f"{head}: {'; '.join(map(self.inner_clause, claim.parts))}"

    def _is_a_place_where(self, test: t.Test) -> bool:
        return isinstance(test, t.Where) and bool(self.verbs.verb(test, Subject("area")).after_is)

    def _simple(self, claim: t.Is) -> _Simple:
        claim = self._friendlier(claim)
        if idiom := self._idiom(claim):
            return idiom
        thing = claim.subject
        subject = Subject(
            type_of(thing), self.nouns.is_plural(thing), self._is_pair(thing), isinstance(thing, t.Number)
        )
        words = self.nouns.thing(thing, subject=True)
        runs_on = has_relative(words) and (has_link(words) or not _ends_briefly(thing))
        simple = _Simple(words, subject.plural, self.verbs.verb(claim.test, subject), runs_on)
        if isinstance(thing, t.Some) and (found := self._existing(thing, claim.test, bool(simple.asked()))):
            return self._there(self.nouns.thing(found), subject.plural)
        return simple

    def _there(self, words: str, plural: bool) -> _Simple:
        return _Simple("there", plural, Subject("amount", plural).be(words))

    def _idiom(self, claim: t.Is) -> _Simple | None:
        match claim:
            case t.Is(t.Tally(a), t.Compare(sign, t.Tally(b))) if sign in names.MORE:
                words = self._more(">=", b, a) if sign == "<=" else self._more(sign, a, b)
                return self._there(words, plural=True) if words else None
            case t.Is(t.Tally(group), test) if (some := so_many(test, group)) and _can_vary(group):
                return self._there(self.nouns.thing(some), self.nouns.is_plural(some))
            case t.Is(t.Calc("steps" | "column steps" as way, a, b), t.Compare(sign, t.Number(n))) if (
                sign in names.MORE
            ):
                gap = f"{'exactly' if sign == '=' else names.COMPARISONS[sign]} {self.nouns.amount(n)}"
                stride = self.nouns.unit("step" if way == "steps" else "column", n != 1)
                subject = Subject(type_of(a), self.nouns.is_plural(a))
                return _Simple(
                    closed(self.nouns.part(a)),
                    subject.plural,
                    subject.be(f"{gap} {stride} away from {self.nouns.part(b)}"),
                )
            case t.Is(a, t.Compare("same parity", b) | t.Not(t.Compare("same parity", b)) as test):
                first, second = self.nouns.thing(a), self.nouns.thing(b)
                if all(is_definite(x) and is_whole(x) for x in (a, b)) and not (
                    is_open(first) or is_open(second)
                ):
                    alike = names.PAIRS["same parity", isinstance(test, t.Compare)]
                    return _Simple(f"{first} and {second}", True, Subject("amount", plural=True).be(alike))
        return None

    def _more(self, sign: t.Comparison, a: t.Group, b: t.Group) -> str | None:
        """ "More primes than squares in the top row" names the place once, if it is the place of both."""
        ours, theirs = self.nouns.noun(a, plural=True), self.nouns.noun(b, plural=True)
        if has_relative(ours) or not _can_vary(a):
            return None
        if place_of(a) and place_of(b) and not has_relative(theirs):
            here, there = self.verbs.tail(a, plural=True), self.verbs.tail(b, plural=True)
            if place_of(a) == place_of(b) and a.unit == b.unit == "number":
                ours = ours.removesuffix(here)
            elif ours.removesuffix(here) == theirs.removesuffix(there):
                theirs = there.strip()
        more, than = names.MORE[sign]
        return f"{more} {ours} {than} {theirs}"

    def _existing(self, some: t.Some, test: t.Test, askable: bool) -> t.Some | None:
        """The thing to ask "is there…?" about, where that is the clearer way."""
        group = some.group
        if some.how == "every" or some.count == "half" or is_fixed(test):
            return None
        if type_of(some) == "number" and _speaks_of_it(test):
            return None
        if group.size > 1:
            return replace(some, group=replace(group, bond=all_of(each_once(group.bond, test))))
        plain = is_place(test) and group.unit == "number" and not group.among and not trailing(group)
        if plain or not askable or self._is_a_place_where(test):
            return replace(some, group=self._tidier.narrowed(group, test))
        return None

    def _friendlier(self, claim: t.Is) -> t.Is:
        """The same claim, without the negative questions whose Yes and No get mixed up."""
        subject, test = claim.subject, claim.test
        match subject, test:
            case t.Some("exactly", 0, t.NUMBERS), t.At("in", area) if is_definite(area) and not _speaks_of_it(
                test
            ):
                return t.Is(area, t.EMPTY)
            case _, t.IN_USE if self.nouns.picture and isinstance(subject, t.Area):
                return t.Is(t.ANYTHING, t.inside(subject))
            case t.Some("exactly", 0, group), _ if group.size == 1:
                every = self._tidier.simple(t.Is(t.every(group), t.Not(test)))
                return every if isinstance(test, t.Not) or not self._says_not(every.test, subject) else claim
            case t.Some("every", _, group), t.Not(inner) if self._says_not(test, subject):
                return self._friendlier(t.Is(t.none(group), inner))
            case t.Some("every", _, t.Group(size=2) as pairs), t.Mutual(holds=False) as never if (
                self._says_not(test, subject)
            ):
                return t.Is(t.none(pairs), replace(never, holds=True))
            case t.Several("and", parts), t.Not(inner) if all(map(is_definite, parts)):
                return t.Is(t.Several("nor", parts), inner) if self._says_not(test, subject) else claim
            case t.Several("nor", parts), t.Not(inner) if all(map(is_definite, parts)):
                return t.Is(t.Several("and", parts), inner)
            case t.Whole(group), t.Not(t.Mutual(relation, holds, measure)) if (
                (relation in SAME or (measure and relation == "="))
                and not self._is_pair(subject)
                and not group.other
            ):
                return t.Is(t.some(replace(group, size=2)), t.Mutual(relation, not holds, measure))
            case t.Several(link, parts), _ if (counted := _counts_of_one_group(parts)) and not _speaks_of_it(
                test
            ):
                group, bounds = counted
                return t.Is(t.Tally(self._tidier.narrowed(group, test)), t.Mix(link, bounds))
            case t.Some("not exactly", int(count), group), _ if group.size == 1 and not _speaks_of_it(test):
                return t.Is(
                    t.Tally(self._tidier.narrowed(group, test)), t.Not(t.Compare("=", t.Number(count)))
                )
        return claim

    def _says_not(self, test: t.Test, subject: t.Thing) -> bool:
        return not _DENIALS.isdisjoint(
            re.split(r"[ \[]", self.verbs.verb(test, Subject(type_of(subject))).stated)
        )

    def _is_pair(self, thing: t.Thing) -> bool:
        """Whether it is two things, the same two in every house, or any two."""
        if not isinstance(thing, t.Whole):
            return isinstance(thing, t.Some) and thing.group.size == 2
        group = thing.group
        return not (_can_vary(group) or group.other) and len(member_indexes(group, self.board)) == 2


def _can_vary(group: t.Group) -> bool:
    return bool(group.bond) or not all(map(is_fixed, group.tests))


def _ends_briefly(thing: t.Thing) -> bool:
    """Like "every room that is next to 6", which no words could be taken to continue."""
    if not isinstance(thing, t.Some | t.Whole | t.Tally) or thing.group.bond:
        return False
    match relatives(thing.group):
        case [t.At(_, to) | t.Compare(_, to) | t.Not(t.At(_, to) | t.Compare(_, to))]:
            return is_landmark(to)
    return False


def _counts_of_one_group(parts: tuple[t.Thing, ...]) -> tuple[t.Group, tuple[t.Test, ...]] | None:
    """The group and the bounds in "at least 2 primes and at most 3 primes"."""
    counts = [
        (p.group, t.Compare(SIGNS[p.how], t.Number(p.count)))
        for p in parts
        if isinstance(p, t.Some) and p.how in SIGNS and p.count != "half"
    ]
    groups = {group for group, _ in counts}
    if len(set(counts)) < len(parts) or len(groups) > 1 or counts[0][0].size > 1:
        return None
    return counts[0][0], tuple(bound for _, bound in counts)


def _speaks_of_it(test: t.Test) -> bool:
    return any(
        isinstance(node, t.It) or (isinstance(node, t.Group) and node.other and node.unit == "number")
        for node in t.walk(test)
    )
