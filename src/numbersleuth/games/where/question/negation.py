"""Turning a claim round, with the "not" pushed to where a person would put it."""

from dataclasses import replace

from . import tree as t
from .type_check import is_definite

_OPPOSITE_HOW: dict[t.How, t.How] = {
    "at least": "fewer than",
    "fewer than": "at least",
    "at most": "more than",
    "more than": "at most",
    "exactly": "not exactly",
    "not exactly": "exactly",
    "odd": "even",
    "even": "odd",
}
_OPPOSITE_COMPARISON: dict[t.Comparison, t.Comparison] = {"<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_ALWAYS_THERE = ("count", "sum", "product")


def negate(claim: t.Claim) -> t.Claim:
    match claim:
        case t.Join(link, parts):
            return t.Join("or" if link == "and" else "and", tuple(map(negate, parts)))
        case t.If(condition, then):
            return t.Join("and", (condition, negate(then)))
        case t.Truths("every", _, parts):
            return t.Join("or", tuple(map(negate, parts)))
        case t.Truths(how, count, parts):
            return t.Truths(_OPPOSITE_HOW[how], count, parts)
        case t.Is(subject, test):
            if denied := _deny(subject):
                return t.Is(denied, test)
            if cases := _cases(subject):
                return t.Join("or", tuple(negate(t.Is(case, test)) for case in cases))
            return t.Is(_dual(subject), negate_test(test, is_whole(subject)))


def negate_test(test: t.Test, whole: bool = False) -> t.Test:
    """`whole` promises that the subject is a whole number, so that "not odd" is "even"."""
    match test:
        case t.Not(inner):
            return inner
        case t.Mix("and", parts):
            return t.Mix("or", tuple(negate_test(part, whole) for part in parts))
        case t.Mix(link, parts):
            return t.Mix("nor" if link == "or" else "or", parts)
        case t.Kind("odd" | "even" as name) if whole:
            return t.Kind("even" if name == "odd" else "odd")
        case t.Compare(how, to) if (
            whole and how in _OPPOSITE_COMPARISON and is_whole(to) and (rival := _every_for_any(to))
        ):
            return t.Compare(_OPPOSITE_COMPARISON[how], rival)
        case t.Holds(what) | t.At(_, what) if _is_any_or_counted(what):
            other = _deny(what) or what
            return t.Holds(other) if isinstance(test, t.Holds) else t.At(test.relation, other)
        case t.Has(measure, inner):
            return t.Has(measure, negate_test(inner, measure in _ALWAYS_THERE))
        case t.Where(claim):
            return t.Where(negate(claim))
        case _:
            return t.Not(test)


def _is_any_or_counted(thing: t.Thing) -> bool:
    return thing.how != "every" if isinstance(thing, t.Some) else getattr(thing, "link", "and") != "and"


def _every_for_any(thing: t.Thing) -> t.Thing | None:
    """What is not more than every room's sum is at most some room's sum, and the other way round."""
    match thing:
        case t.Some("every", _, group):
            return t.some(group)
        case t.Some("at least", 1, group):
            return t.every(group)
        case t.Measure(name, of):
            swapped = _every_for_any(of)
            return swapped and t.Measure(name, swapped)
    return thing if is_definite(thing) else None


def _deny(thing: t.Thing) -> t.Thing | None:
    """A thing that passes just the tests that this one fails, if there is one."""
    match thing:
        case t.Some("at least", 1, group):
            return t.none(group)
        case t.Some("exactly", 0, group):
            return t.some(group)
        case t.Some(how, count, group) if how != "every":
            return t.Some(_OPPOSITE_HOW[how], count, group)
        case t.Several("or" | "nor" as link, parts):
            return t.Several("nor" if link == "or" else "or", parts)
        case t.Home(_, of) | t.Measure(_, of):
            denied = _deny(of)
            return denied and replace(thing, of=denied)
        case t.Several("and", parts):
            opposites = [_deny(part) for part in parts]
            return t.Several("or", tuple(filter(None, opposites))) if all(opposites) else None
    return None


def _cases(thing: t.Thing) -> list[t.Thing]:
    """The parts of an "and" that must be turned round one by one, since some stand for many."""
    match thing:
        case t.Several("and", parts) if not all(map(is_definite, parts)):
            return list(parts)
        case t.Home(_, of) | t.Measure(_, of):
            return [replace(thing, of=case) for case in _cases(of)]
    return []


def _dual(thing: t.Thing) -> t.Thing:
    """A thing that passes the opposite of a test just when this one fails the test."""
    match thing:
        case t.Some("every", _, group):
            return t.some(group)
        case t.Several("and", parts):
            return t.Several("or", parts)
        case t.Home(_, of) | t.Measure(_, of):
            return replace(thing, of=_dual(of))
    return thing


def is_whole(thing: t.Thing) -> bool:
    match thing:
        case t.Number(value):
            return isinstance(value, int)
        case t.Measure(name):
            return name in _ALWAYS_THERE
        case t.Calc("steps" | "column steps", t.Number() | t.Area(), t.Number() | t.Area()):
            return True
        case t.Calc(operation, left, right):
            return operation in ("+", "-", "*", "difference") and is_whole(left) and is_whole(right)
        case t.Several(_, parts):
            return all(map(is_whole, parts))
    return isinstance(thing, t.Tally | t.Some)
