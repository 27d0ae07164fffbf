"""The question tree. It is shaped like English: a claim says that a thing passes a test.

    Is(Number(8), Not(At("in", Area({0}))))                     8 is outside the top left
    Is(Some("at least", 1, ROOMS), Has("sum", Kind("prime")))   some room has a prime sum

Things that stand for many (`Some`, `Several`) take scope in the order that they are read.
These nodes and their words are stored in matches: add to them, but never change one.
"""

from dataclasses import dataclass, replace
from typing import Literal, cast

Unit = Literal["number", "room", "row", "column"]
Link = Literal["and", "or", "nor"]
How = Literal[
    "every", "at least", "at most", "more than", "fewer than", "exactly", "not exactly", "odd", "even"
]
KindName = Literal[
    "even", "odd", "prime", "composite", "square", "cube", "power of 2", "power of 3", "triangular",
    "fibonacci", "whole",
    "pet", "person", "grown-up", "child", "grandparent", "parent", "female", "male",
]  # fmt: skip
MeasureName = Literal[
    "count", "sum", "product", "largest", "smallest", "second largest", "second smallest", "average",
    "median", "range", "gcd", "lcm", "row number", "column number",
]  # fmt: skip
Operation = Literal["+", "-", "*", "/", "mod", "difference", "steps", "column steps"]
Comparison = Literal["=", "<", ">", "<=", ">=", "multiple", "factor", "coprime", "same parity", "consecutive"]
Relation = Literal[
    "in", "same room", "same row", "same column", "next to", "beside", "diagonal", "opposite corner",
    "above", "below", "left", "right",
    "directly above", "directly below", "directly left", "directly right",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Group:
    """The numbers, rooms, rows or columns that pass all the `tests`.

    `among` limits it to those listed (rows and columns count from 0). `other` leaves out `It` or `Here`.
    A `size` over 1 makes it a group of pairs, threes or fours of them, which pass `bond` as a bunch.
    """

    unit: Unit = "number"
    tests: tuple["Test", ...] = ()
    among: frozenset[int] | None = None
    other: bool = False
    size: int = 1
    bond: "Test | None" = None


# Things


@dataclass(frozen=True, slots=True)
class Number:
    """One of the hidden numbers, or a plain amount."""

    value: int | float


@dataclass(frozen=True, slots=True)
class Area:
    """Some rooms, taken as one."""

    rooms: frozenset[int]


@dataclass(frozen=True, slots=True)
class It:
    """The number that the claim is about, as in "its room"."""


@dataclass(frozen=True, slots=True)
class Here:
    """The area under the nearest `Has` or `Where`."""


@dataclass(frozen=True, slots=True)
class Home:
    """The room, row or column that a thing is in."""

    unit: Unit
    of: "Thing"


@dataclass(frozen=True, slots=True)
class Whole:
    """All of a group, taken as one."""

    group: Group


@dataclass(frozen=True, slots=True)
class Tally:
    """How many there are in a group."""

    group: Group


@dataclass(frozen=True, slots=True)
class Measure:
    """The sum, the largest and so on. Where there is none, as in an empty room, it fails every test."""

    name: MeasureName
    of: "Thing"


@dataclass(frozen=True, slots=True)
class Calc:
    operation: Operation
    left: "Thing"
    right: "Thing"


@dataclass(frozen=True, slots=True)
class Some:
    """So many of a group. `count` is 0 with "every", "odd" and "even"."""

    how: How
    count: int | Literal["half"]
    group: Group


@dataclass(frozen=True, slots=True)
class Several:
    """Each ("and"), any ("or") or none ("nor") of some things."""

    link: Link
    parts: tuple["Thing", ...]


# Tests


@dataclass(frozen=True, slots=True)
class Kind:
    name: KindName


@dataclass(frozen=True, slots=True)
class Compare:
    comparison: Comparison
    to: "Thing"


@dataclass(frozen=True, slots=True)
class At:
    """Is placed so. A thing is never its own neighbour: `Some` leaves it out here."""

    relation: Relation
    to: "Thing"


@dataclass(frozen=True, slots=True)
class Holds:
    what: "Thing"


@dataclass(frozen=True, slots=True)
class Has:
    """Its sum (or other measure) passes a test."""

    measure: MeasureName
    test: "Test"


@dataclass(frozen=True, slots=True)
class Mutual:
    """Every two members (or with `holds` false, no two) are related so, or their measures are.

    "consecutive" is the exception: it holds if the members make an unbroken run.
    """

    relation: Relation | Comparison
    holds: bool = True
    measure: MeasureName | None = None


@dataclass(frozen=True, slots=True)
class Where:
    """The claim is true with this area as `Here`."""

    claim: "Claim"


@dataclass(frozen=True, slots=True)
class Not:
    test: "Test"


@dataclass(frozen=True, slots=True)
class Mix:
    link: Link
    parts: tuple["Test", ...]


# Claims


@dataclass(frozen=True, slots=True)
class Is:
    subject: "Thing"
    test: "Test"


@dataclass(frozen=True, slots=True)
class Join:
    link: Literal["and", "or"]
    parts: tuple["Claim", ...]


@dataclass(frozen=True, slots=True)
class If:
    condition: "Claim"
    then: "Claim"


@dataclass(frozen=True, slots=True)
class Truths:
    """So many of the claims are true."""

    how: How
    count: int
    parts: tuple["Claim", ...]


Thing = Number | Area | It | Here | Home | Whole | Tally | Measure | Calc | Some | Several
Test = Kind | Compare | At | Holds | Has | Mutual | Where | Not | Mix
Claim = Is | Join | If | Truths
Node = Group | Thing | Test | Claim

_LEAVES = frozenset({str, int, float, bool, frozenset, type(None)})

NUMBERS = Group()
ROOMS = Group("room")
ANYTHING = Some("at least", 1, NUMBERS)
NOTHING = Some("exactly", 0, NUMBERS)
EMPTY = Holds(NOTHING)
IN_USE = Holds(ANYTHING)
ALONE = At("same room", NOTHING)


def numbers(*tests: Test) -> Group:
    return Group(tests=tests)


def inside(area: Thing) -> At:
    return At("in", area)


def narrowed(group: Group, *tests: Test) -> Group:
    return replace(group, tests=group.tests + tests)


def some(group: Group) -> Some:
    return Some("at least", 1, group)


def every(group: Group) -> Some:
    return Some("every", 0, group)


def none(group: Group) -> Some:
    return Some("exactly", 0, group)


def bound(sign: Comparison, value: float) -> Compare:
    return Compare(sign, Number(value))


def equals(value: float) -> Compare:
    return bound("=", value)


def same(unit: Unit) -> Relation:
    return cast(Relation, f"same {unit}")


def conjuncts(test: Test) -> tuple[Test, ...]:
    return test.parts if isinstance(test, Mix) and test.link == "and" else (test,)


def children(node: Node) -> list[Node]:
    found: list[Node] = []
    for name in node.__match_args__:
        value = getattr(node, name)
        if type(value) is tuple:
            found += value
        elif type(value) not in _LEAVES:
            found.append(value)
    return found


def walk(node: Node) -> list[Node]:
    """The node and everything in it, each before its parts."""
    found = [node]
    for part in found:
        found += children(part)
    return found
