"""Half-made meanings, which are no trees yet, and the ways of joining meanings that need no board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeGuard, cast, get_args

from ...question import tree as t
from ...question.negation import negate
from ...question.number_sets import is_fixed
from ...question.tree import every, inside, numbers, some
from ...question.type_check import PLACED, fits, type_of
from .rewriting import has_rivals, mentions, needs_here

HERE = t.Here()
IT = t.It()
# Stands for the other rooms, rows or columns, until the subject shows which are meant.
PEERS = t.Group("room", among=frozenset(), other=True)

_TREE_NODES = frozenset(get_args(t.Node))


@dataclass(frozen=True, slots=True)
class Noun:
    group: t.Group
    plural: bool = False


@dataclass(frozen=True, slots=True)
class Floated:
    """ "… are all on top", "… are mostly on top": the quantity belongs to the subject."""

    quantity: "Quantity"
    pred: "Pred"


@dataclass(frozen=True, slots=True)
class Denied:
    """ "… are not all on top": the whole claim is turned round."""

    pred: "Pred"


@dataclass(frozen=True, slots=True)
class Sole:
    """ "… is the only prime in its row"."""

    group: t.Group


@dataclass(frozen=True, slots=True)
class Apart:
    """ "… are two steps apart", or with `other`, "… is two steps from 5"."""

    operation: t.Operation
    test: t.Test
    other: t.Thing | None = None


@dataclass(frozen=True, slots=True)
class Alike:
    """ "… have the same number of primes"."""

    group: t.Group


@dataclass(frozen=True, slots=True)
class Remainder:
    """ "… leaves 1 when divided by 3"."""

    divisor: int
    test: t.Test


@dataclass(frozen=True, slots=True)
class Share:
    """A quantity that depends on the size of the group: "every", "more than half"."""

    how: t.How


EVERY = Share("every")
Quantity = t.Test | Share  # a test is put to the count
Pred = t.Test | Floated | Denied | Sole | Apart | Alike | Remainder


def is_plain(node: Any) -> bool:
    """Whether it is a finished tree."""
    return all(type(part) in _TREE_NODES for part in t.walk(node))


def is_test(pred: Pred) -> TypeGuard[t.Test]:
    return is_plain(pred)


def sized(group: t.Group, size: int = 2) -> t.Group:
    """ "Consecutive numbers" come in pairs, unless a count says otherwise."""
    return replace(group, size=size) if group.bond and group.size == 1 else group


def is_listed(group: t.Group) -> bool:
    """Whether it is just some things named one by one."""
    return group.among is not None and group == t.Group(group.unit, among=group.among)


def as_object(thing: t.Thing) -> t.Thing:
    """ "Next to the primes" is next to each of them."""
    if not isinstance(thing, t.Whole):
        return thing
    if is_listed(thing.group) and thing.group.unit == "number" and len(thing.group.among or ()) == 2:
        return t.Several("and", tuple(map(t.Number, sorted(thing.group.among or ()))))
    return every(sized(thing.group))


def as_who(thing: t.Thing) -> t.Thing:
    """The same, where "its double" is whichever hidden number that is, if any."""
    worked_out = isinstance(thing, t.Calc) and mentions(thing, t.It)
    return some(numbers(t.Compare("=", thing))) if worked_out else as_object(thing)


def at(relation: t.Relation, thing: t.Thing) -> t.At | None:
    """Without any "other", since `At` leaves its subject out anyway."""

    def plainly(part: t.Thing) -> t.Thing:
        if isinstance(part, t.Several):
            return replace(part, parts=tuple(map(plainly, part.parts)))
        return replace(part, group=replace(part.group, other=False)) if isinstance(part, t.Some) else part

    thing = plainly(as_who(thing))
    return t.At(relation, thing) if type_of(thing) in PLACED else None


def _flat(kind: Any, link: t.Link, parts: Iterable[Any]) -> Any:
    flat: list[Any] = []
    for part in parts:
        if part is None:
            return None
        flat += part.parts if isinstance(part, kind) and part.link == link != "nor" else [part]
    return kind(link, tuple(flat)) if len(flat) > 1 else flat[0] if flat else None


def mix(link: t.Link, *parts: Pred | None) -> t.Test | None:
    """Tests joined, or None if any is missing. So too `join` for claims and `several` for things."""
    return cast(t.Test | None, _flat(t.Mix, link, parts))


def join(link: t.Link, *parts: t.Claim | None) -> t.Claim | None:
    return cast(t.Claim | None, _flat(t.Join, link, parts))


def several(link: t.Link, *parts: t.Thing | None) -> t.Thing | None:
    return cast(t.Thing | None, _flat(t.Several, link, parts))


def deny(pred: Pred | None) -> Pred | None:
    if pred is None:
        return None
    if isinstance(pred, t.Not):
        return pred.test
    if isinstance(pred, Floated) and pred.quantity == EVERY and isinstance(pred.pred, t.Mutual):
        return t.Not(pred.pred)
    return t.Not(pred) if is_test(pred) else Denied(pred)


def turned(claim: t.Claim | None) -> t.Claim | None:
    return claim and negate(claim)


def or_its_opposite(claim: t.Claim | None) -> list[t.Claim | None]:
    """A question put with a "not" may be meant either way round."""
    return [claim, turned(claim)]


def where(claim: t.Claim | None) -> t.Test | None:
    """The test that an area passes if the claim is true of it."""
    own = numbers(inside(HERE))
    match claim:
        case t.Is(t.Here(), test) if not needs_here(test):
            return test
        case t.Is(thing, t.At("in", t.Here())) if not needs_here(thing):
            return t.Holds(thing)
        case t.Is(t.Tally(group), t.Compare() as test) if group == own and is_fixed(test):
            return t.Has("count", test)
        case t.Is(t.Whole(group), t.Mutual() as test) if group == own and fits(test, "area"):
            return test
        case t.Is(t.Measure(name, of), test) if of in (HERE, t.Whole(own)) and not mentions(test, t.It):
            return t.Has(name, test)
    return t.Where(claim) if claim and (needs_here(claim) or has_rivals(claim)) else None
