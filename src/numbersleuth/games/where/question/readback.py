"""A claim in plain English. Brackets appear only where the words could otherwise be read two ways."""

from dataclasses import replace

from ..house import Board
from . import tree as t
from .negation import negate_test
from .phrases import Phrases, Verb, is_plural, is_roomy
from .sorts import is_definite, sort

_MORE = {">": "more {} than {}", "<": "fewer {} than {}", ">=": "at least as many {} as {}",
         "<=": "at most as many {} as {}", "=": "exactly as many {} as {}"}  # fmt: skip


def read_back(claim: t.Claim, board: Board) -> str:
    text = _Sentences(board).clause(claim, asking=True)
    return f"{text[0].upper()}{text[1:]}?"


class _Sentences(Phrases):
    def clause(self, claim: t.Claim, asking: bool = False) -> str:
        match claim:
            case t.Is():
                subject, plural, verb = self._parts(_friendlier(claim))
                return verb.asked(subject, plural) if asking else f"{subject} {verb.stated(plural)}"
            case t.Join(link, parts):
                return f", {link} ".join(self._inner(part, asking) for part in parts)
            case t.If(condition, then):
                text = f"if {self._inner(condition)}, then {self._inner(then)}"
                return f"is it true that {text}" if asking else text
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
            case t.Is(t.Tally(a), t.Compare(comparison, t.Tally(b))) if comparison in _MORE:
                groups = (self.closed(self.noun(group, plural=True), group) for group in (a, b))
                return "there", True, Verb("be", _MORE[comparison].format(*groups))
            case t.Is(t.Some(how, count, group) as some, t.At("in") as test) if (
                how != "every" and count != "half" and not group.among and not is_roomy(group)
            ) and (group.unit, group.size) == ("number", 1):
                place = self.verb(test, "number").rest
                return "there", is_plural(some), Verb("be", f"{self.thing(some, bare=True)} {place}")
        plural = is_plural(claim.subject)
        subject = self.closed(self.thing(claim.subject, subject=True), claim.subject)
        return subject, plural, self.verb(claim.test, sort(claim.subject), plural, _size(claim.subject))


def _size(thing: t.Thing) -> int | None:
    """How many are in a bunch, if that is plain to see."""
    if isinstance(thing, t.Whole) and thing.group.among and not thing.group.tests:
        return len(thing.group.among)
    return thing.group.size if isinstance(thing, t.Some) else None


def _friendlier(claim: t.Is) -> t.Is:
    """The same claim, without the negative questions whose Yes and No get mixed up."""
    subject, test = claim.subject, claim.test
    match subject, test:
        case t.Some("exactly", 0, t.NUMBERS), t.At("in", area) if is_definite(area):
            return t.Is(area, t.EMPTY)
        case t.Some("exactly", 0, group), _ if not _says_not(opposite := negate_test(test)):
            return t.Is(t.Some("every", 0, group), opposite)
        case t.Some("every", _, group), t.Not(inner) if _says_not(test):
            return t.Is(t.Some("exactly", 0, group), inner)
        case t.Several("and") as several, t.Not(inner) if all(map(is_definite, several.parts)):
            return t.Is(replace(several, link="nor"), inner) if _says_not(test) else claim
    return claim


def _says_not(test: t.Test) -> bool:
    """Whether its words would have a "not" or a "no" in them."""
    match test:
        case t.Not(t.At("in", area)):
            return not is_definite(area)
        case t.At(_, t.Some("exactly", 0)) | t.Holds(t.Some("exactly", 0)):
            return test not in (t.EMPTY, t.ALONE)
    return isinstance(test, t.Not | t.Mix)
