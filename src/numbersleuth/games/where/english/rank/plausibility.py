"""Telling a question that someone might ask from one that only a wrong parse would give.

A wrong parse usually has an idle part: one that is the same in every house, or that says a thing twice.
Each check looks at one node of the tree, and its comments quote what it turns down.
"""

from ....core.refusals import Malformed
from ...house import Board
from ...question import Question
from ...question import tree as t
from ...question.evaluate import areas_of
from ...question.maths import reach
from ...question.number_sets import candidates, is_fixed, member_indexes, passing
from ...question.tree import conjuncts, every
from ...question.type_check import PICKS, type_of
from ..compose.meanings import is_listed
from ..compose.rewriting import mentions

_ANY_OR_NONE = (("at least", 1), ("exactly", 0))
_WILDEST_TOTAL = 100  # children do ask about totals that are too big


def flaw(claim: t.Claim, board: Board) -> str | None:
    """The name of a check that it fails."""
    checks = (_idle_claim, _odd_list, _odd_group, _odd_comparison, _odd_place)
    failed = (check.__name__ for node in t.walk(claim) for check in checks if check(node, board))
    return next((name.strip("_").replace("_", " ") for name in failed), None)


def asks_too_much(claim: t.Claim, board: Board) -> bool:
    """Like "are 3 of the square numbers upstairs?". It is a sign of a wrong parse, but it may be meant."""
    return any(_out_of_reach(node, board) for node in t.walk(claim))


def _out_of_reach(node: t.Node, board: Board) -> bool:
    match node:
        case t.Some(how, int(count), group) if group.size == 1:
            return count + (how == "more than") > len(member_indexes(group, board))
        case t.Group("number"):
            return not candidates(node, board)
        case t.Is(t.Tally(group), t.Compare(_, t.Number(value))) if group.size == 1:
            return value > len(member_indexes(group, board))
    return False


def _idle_claim(node: t.Node, board: Board) -> bool:
    match node:
        case t.Is(t.Some(), t.Not() as test) if is_fixed(test):
            return False  # "are they all other than 3?" is a fair way to ask
        case t.Is(subject, test):
            return any(_idle_test(subject, part, board) for part in _simple_tests(test))
        case t.Join(_, parts):
            return any(_is_constant(part, board) for part in parts)
        case t.If(condition, then):
            return _is_constant(condition, board) or _is_constant(then, board)
    return False


def _idle_test(subject: t.Thing, test: t.Test, board: Board) -> bool:
    if isinstance(test, t.Holds | t.Has):
        return _idle_contents(subject, test)
    if isinstance(subject, t.Several) and type_of(subject) != "amount":
        return any(_idle_test(part, test, board) for part in subject.parts)
    if isinstance(test, t.At):
        return _idle_position(subject, test)
    return _idle_value(subject, test, board)


def _idle_contents(subject: t.Thing, test: t.Holds | t.Has) -> bool:
    match subject, test:
        case t.Some(_, _, group), _ if t.EMPTY in group.tests:  # "does an empty room add up to 3?"
            return True
        case t.Some("every", _, group), _ if test == t.IN_USE:  # "is every room that holds 5 in use?"
            return any(isinstance(own, t.Holds | t.Mutual) for own in group.tests)
        case t.Some(how, count, group), t.Holds(what):  # "does every room hold 3?"
            return _is_in_one_place(what) and ((how == "every" and not group.other) or count not in (0, 1))
        case t.Several("and", (t.Area(rooms), t.Area(others), *_)), t.Holds(what):
            return _is_in_one_place(what) and not rooms & others
    return False


def _idle_position(subject: t.Thing, test: t.At) -> bool:
    match subject, test.to:
        case t.Number() | t.Some() | t.Measure(), t.It() | t.Home(_, t.It()) if test.relation == "in":
            return type_of(subject) == "number"  # "is a prime in its room?" is about another's room
        case t.Number(), other:  # "is 5 next to 5?"
            return other in (subject, t.It())
        case (t.Area(), t.Area()) | (t.Some(), t.It()):  # "is the top row on the left?"
            return True
        case t.Some(_, _, group), _ if test.relation == "in":  # "is a prime upstairs downstairs?"
            return test in group.tests or _clash((*group.tests, test))
        case t.Some(_, _, t.ROOMS), t.Some(_, _, t.NUMBERS):  # "is a room in the same row as a number?"
            return test.relation.startswith("same")
    return False


def _idle_value(subject: t.Thing, test: t.Test, board: Board) -> bool:
    match subject, test:
        case t.Number(), _:  # "is 4 even?"
            return is_fixed(test)
        case (t.Some(), t.Compare(_, t.It())) | (t.Measure("row number" | "column number", t.Area()), _):
            return True
        case _, t.Compare(_, other) if other == subject:
            return True
        case t.Whole(group), t.Mutual("<" | ">" | "<=" | ">=", _, None):  # "are the primes in rising order?"
            return all(map(is_fixed, group.tests))
        case t.Some("every", _, t.Group("number", size=1)), t.Compare("=", to):  # it is their sum that is
            return not isinstance(to, t.Several)
        case t.Some(_, _, group), _ if _is_a_total(test):  # "is a prime the sum of the top row?"
            return all(map(is_fixed, group.tests))
        case t.Some(_, _, t.Group("number", size=1) as group), _ if is_fixed(test):  # "is any odd over 9?"
            members, placed = member_indexes(group, board), not all(map(is_fixed, group.tests))
            return not placed or len(passing(test, members, board)) in (0, len(members))
        case t.Measure(name), _ if name in PICKS and _is_a_total(test):  # "is the largest the sum?"
            return True
        case t.Measure(name), t.Compare("=" | "<" | ">" | "<=" | ">=", t.Number(value)):
            limit = _WILDEST_TOTAL if name == "sum" else board.numbers + 2 * (name in PICKS)
            return value > limit and name not in ("product", "lcm")
    return False


def _odd_list(node: t.Node, _: Board) -> bool:
    match node:
        case t.Several(_, parts) | t.Mix(_, parts) | t.Join(_, parts) if len(set(parts)) < len(parts):
            return True
        case t.Mix("and", tests):
            return _clash(tests)
        case t.Several(_, things):  # "next to 6 or a number", "is the sum or 2 more than 8?"
            counted = {isinstance(thing, t.Some) and thing.group == t.NUMBERS for thing in things}
            numeral = any(isinstance(thing, t.Number) for thing in things)
            return t.ANYTHING in things or len(counted) > 1 or (numeral and type_of(node) == "amount")
    return False


def _odd_group(node: t.Node, board: Board) -> bool:
    match node:
        case t.Group(unit, tests, among):
            tests = tuple(part for test in tests for part in conjuncts(test))
            # "A prime that is the top's sum".
            run_together = unit == "number" and any(map(_is_a_total, tests))
            all_listed = unit == "number" and len(among or ()) == board.numbers
            return run_together or all_listed or _clash(tests) or len(set(tests)) < len(tests)
        case t.Tally(group):  # "the number of primes"
            return all(map(is_fixed, group.tests)) and not group.other and group.size == 1
        case t.Home(_, t.Some(_, _, group)):  # "the room of every number"
            return group in (t.NUMBERS, t.ROOMS)
        case t.Measure(_, t.Some("exactly", count, t.ROOMS)):  # "the sum of 6 rooms" is that of 6's room
            return count == board.rooms
    return False


def _odd_comparison(node: t.Node, _: Board) -> bool:
    match node:
        case t.Mutual("=", _, None):  # no two numbers are equal
            return True
        case t.Has(name, test):  # "has a largest number that is its sum"
            return name in PICKS and _is_a_total(test)
        case t.Compare("=", t.Some(_, _, t.NUMBERS)):  # "equal to a number"
            return True
        case t.Compare("<" | ">", t.Some(how, _, t.Group("number", tests, other=False))):  # "over a prime"
            return how != "every" and all(map(is_fixed, tests))
        case t.Compare(_, t.Measure("sum", t.Some(_, _, t.Group("number", (), other=True)))):
            return True  # "the sum of two others" does not say where they are
        case t.Compare("=", t.Measure("count", t.Some(_, _, group))) if group.tests:
            return True
        case t.Compare(_, t.Measure(_, t.Some(how, count, group))):  # "the sum of exactly 3 rooms"
            return how != "every" and (how, count) not in _ANY_OR_NONE and group.size == 1
        case t.Compare("=", t.Measure("sum", t.Whole(group))):  # "the top row is 2, 3 and 5" is no sum
            return is_listed(group) and group.unit == "number"
    return False


def _odd_place(node: t.Node, board: Board) -> bool:
    match node:
        case t.At(_, t.Some("at least", 1, t.ROOMS)):  # "next to a room"
            return True
        case t.At(relation, t.Some("every", _, t.NUMBERS)):  # "directly above every number"
            return relation.startswith(("directly", "same"))
        case t.At("in", t.Some(_, _, group)):  # "in an empty room"
            return t.EMPTY in group.tests and group.unit == "room" and group.size == 1
        case t.At(relation, t.Area(rooms)) if relation != "in":  # "further left than the top row"
            sideways = relation.endswith(("left", "right", "column")) and rooms in areas_of("row", board)
            return sideways or not reach(relation, board.columns, sum(1 << room for room in rooms))
        case t.Holds(t.Some(_, _, group)):  # "holds a row"
            return group in (t.Group("row"), t.Group("column"))
    return False


def _clash(tests: tuple[t.Test, ...]) -> bool:
    """Whether nothing could pass them all, or there is no need to ask one of them."""
    contents = [test for test in tests if isinstance(test, t.Holds | t.Has)]
    values = [test for test in tests if isinstance(test, t.Compare) and test.comparison == "="]
    places = (test.to for test in tests if isinstance(test, t.At) and test.relation == "in")
    rooms = [place.rooms for place in places if isinstance(place, t.Area)]
    return (
        (t.EMPTY in tests and len(set(contents)) > 1)
        or (t.Holds(every(t.NUMBERS)) in tests and len(tests) > 1)
        or sum(map(is_fixed, values)) > 1
        or (len(rooms) > 1 and not frozenset.intersection(*rooms))
    )


def _is_constant(claim: t.Claim, board: Board) -> bool:
    try:
        return not Question(board, claim).depends_on()
    except Malformed:  # it speaks of a place or a number that is named further out
        return False


def _simple_tests(test: t.Test) -> list[t.Test]:
    if isinstance(test, t.Mix):
        return [simple for part in test.parts for simple in _simple_tests(part)]
    return _simple_tests(test.test) if isinstance(test, t.Not) else [test]


def _is_a_total(test: t.Test) -> bool:
    match test:
        case t.Compare("=", t.Measure("sum", t.Area() | t.Here())):
            return True
    return False


def _is_in_one_place(thing: t.Thing) -> bool:
    """Whether just one room could hold it: "3", "both 3 and 4", "every prime"."""
    if isinstance(thing, t.Several):
        return thing.link == "and" and all(map(_is_in_one_place, thing.parts))
    whole = isinstance(thing, t.Some) and thing.how == "every" and thing.group.unit == "number"
    return isinstance(thing, t.Number) or (whole and not mentions(thing, t.Here, t.At))
