"""A claim in plain English. Brackets appear only where the words could otherwise be read two ways."""

import re
from dataclasses import replace

from ..house import Board
from . import names
from . import tree as t
from .fixed import candidates, is_fixed
from .maths import HOWS
from .negation import negate_test
from .noun_phrases import is_open, is_plural, is_simple, trailing
from .sorts import is_definite, sort
from .verb_phrases import MORE, Subject, Verb, VerbPhrases


def read_back(claim: t.Claim, board: Board) -> str:
    text = _Sentences(board).clause(claim, asking=True)
    return f"{text[0].upper()}{text[1:]}?"


def statement(claim: t.Claim, board: Board) -> str:
    return _Sentences(board).clause(claim)


class _Sentences(VerbPhrases):
    def clause(self, claim: t.Claim, asking: bool = False) -> str:
        match claim:
            case t.Is():
                subject, plural, verb = self._parts(self._friendlier(claim))
                if asking and not verb.denied and not subject.startswith("at least one of"):
                    subject = re.sub("^at least one ", "any ", subject)
                return verb.asked(subject, plural) if asking else f"{subject} {verb.stated(plural)}"
            case t.Join(link, parts):
                return f", {link} ".join(self._inner(part, asking) for part in parts)
            case t.If(condition, then):
                text = f"if {self._inner(condition)}, then {self._inner(then)}"
                return f"is it true that {text}" if asking else text
            case t.Truths("not exactly", 1, (_, _) as parts):
                head = f"{'are these' if asking else 'these are'} both true or both false"
            case t.Truths(how, count, parts):
                many = "all" if how == "every" else self.quantity(how, count).removesuffix(" of")
                be = "is" if count == 1 else "are"
                head = f"{be} {many} of these true" if asking else f"{many} of these {be} true"
        return f"{head}: {'; '.join(map(self._inner, parts))}"

    def _inner(self, claim: t.Claim, asking: bool = False) -> str:
        if isinstance(claim, t.Is):
            return self.clause(claim, asking)
        return f"{'is it true that ' if asking else ''}[{self.clause(claim)}]"

    def _parts(self, claim: t.Is) -> tuple[str, bool, Verb]:
        match claim:
            case t.Is(t.Tally(a), t.Compare(sign, t.Tally(b))) if sign in MORE and not is_open(a):
                return "there", True, Verb("be", self._more(sign, a, b))
            case t.Is(t.Calc("steps" | "column steps" as way, a, b), t.Compare(sign, t.Number(n))) if (
                sign in MORE
            ):
                gap = f"{'exactly' if sign == '=' else names.COMPARISONS[sign]} {self.amount(n)}"
                stride = ("step" if way == "steps" else "column") + "s" * (n != 1)
                return self.part(a), False, Verb("be", f"{gap} {stride} away from {self.part(b)}")
            case t.Is(t.Some() as some, test) if found := _existing(some, test):
                return "there", is_plural(some), Verb("be", self.thing(found))
        thing = claim.subject
        plural = is_plural(thing) or (isinstance(thing, t.Area) and self.thing(thing).endswith("corners"))
        subject = Subject(sort(thing), plural, _is_pair(thing), isinstance(thing, t.Number))
        return self.closed(self.thing(thing, subject=True), thing), plural, self.verb(claim.test, subject)

    def _more(self, sign: str, a: t.Group, b: t.Group) -> str:
        more, than = MORE[sign]
        ours, theirs = self.noun(a, plural=True), self.noun(b, plural=True)
        here, there = self.tail(a, plural=True), self.tail(b, plural=True)
        if here.startswith((" in ", " up", " down")) and there.startswith((" in ", " up", " down")):
            if here == there:
                ours = ours.removesuffix(here)
            elif ours.removesuffix(here) == theirs.removesuffix(there) and not is_open(b):
                theirs = there.strip()
        return f"{more} {ours} {than} {self.closed(theirs, b)}"

    def _friendlier(self, claim: t.Is) -> t.Is:
        """The same claim, without the negative questions whose Yes and No get mixed up."""
        subject, test = claim.subject, claim.test
        if isinstance(subject, t.Some) and (members := self._unnamed(subject.group)):
            subject = replace(subject, group=t.Group(among=members))
            claim = t.Is(subject, test)
        match subject, test:
            case t.Some("exactly", 0, t.NUMBERS), t.At("in", area) if is_definite(area):
                return t.Is(area, t.EMPTY)
            case t.Some("exactly", 0, group), _ if group.size == 1 and not self._says_not(
                negate_test(test), subject
            ):
                return t.Is(t.Some("every", 0, group), negate_test(test))
            case t.Some("every", _, group), t.Not(inner) if self._says_not(test, subject):
                return t.Is(t.Some("exactly", 0, group), inner)
            case t.Several("and", parts), t.Not(inner) if all(map(is_definite, parts)):
                return t.Is(t.Several("nor", parts), inner) if self._says_not(test, subject) else claim
            case t.Several(link, parts), _ if (counted := _counts_of_one_group(parts)) and not _speaks_of_it(
                test
            ):
                group, bounds = counted
                return t.Is(t.Tally(replace(group, tests=(*group.tests, test))), t.Mix(link, bounds))
            case t.Some("not exactly", int(count), group), _ if group.size == 1 and not _speaks_of_it(test):
                found = t.Tally(replace(group, tests=(*group.tests, test)))
                return t.Is(found, t.Not(t.Compare("=", t.Number(count))))
        return claim

    def _unnamed(self, group: t.Group) -> frozenset[int] | None:
        """The members of a set that has no name, and so is best listed."""
        if (
            group != t.Group(tests=group.tests)
            or not self.noun(group).startswith("number (")
            or trailing(group)
        ):
            return None
        members = frozenset(candidates(group, self.board))
        return members if len(members) > 1 else None

    def _says_not(self, test: t.Test, subject: t.Thing) -> bool:
        verb = self.verb(test, Subject(sort(subject)))
        return verb.denied or not {"no", "not", "none", "neither", "nobody"}.isdisjoint(verb.rest.split())


def _counts_of_one_group(parts: tuple[t.Thing, ...]) -> tuple[t.Group, tuple[t.Test, ...]] | None:
    """The group and the bounds in "at least 2 primes and at most 3 primes"."""
    signs = {how: sign for sign, how in HOWS.items()}
    counts = [
        (p.group, t.Compare(signs[p.how], t.Number(p.count)))
        for p in parts
        if isinstance(p, t.Some) and p.how in signs and p.count != "half"
    ]
    groups = {group for group, _ in counts}
    if len(counts) < len(parts) or len(groups) > 1 or counts[0][0].size > 1:
        return None
    return counts[0][0], tuple(bound for _, bound in counts)


def _speaks_of_it(test: t.Test) -> bool:
    return any(isinstance(n, t.It) or (isinstance(n, t.Group) and n.other) for n in t.walk(test))


def _existing(some: t.Some, test: t.Test) -> t.Some | None:
    """The thing to ask "is there…?" about, where that is the clearer way."""
    group = some.group
    if some.how == "every" or some.count == "half" or is_fixed(test) or _speaks_of_it(test):
        return None
    if group.size > 1:
        bond = t.Mix("and", (group.bond, test)) if group.bond else test
        return replace(some, group=replace(group, bond=bond))
    placed = isinstance(test, t.At) and test.relation == "in" and is_simple(test)
    plain = placed and group.unit == "number" and not group.among and not trailing(group)
    if plain or is_open(group) or (isinstance(test, t.Where) and some.count == 1):
        return replace(some, group=replace(group, tests=(*group.tests, test)))
    return None


def _is_pair(thing: t.Thing) -> bool:
    if isinstance(thing, t.Whole):
        return len(thing.group.among or ()) == 2 and thing.group == t.Group(
            thing.group.unit, among=thing.group.among
        )
    return isinstance(thing, t.Some) and thing.group.size == 2
