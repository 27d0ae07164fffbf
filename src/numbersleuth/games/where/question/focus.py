"""What a question names, for the page to light up, and whether it speaks of amounts."""

from ..house import Board
from . import tree as t
from .evaluate import areas_of
from .number_sets import candidates


def named_in(claim: t.Claim, board: Board) -> tuple[frozenset[int], frozenset[int]]:
    """The rooms and the numbers that a claim names."""
    rooms: set[int] = set()
    numbers: set[int] = set()
    for node in t.walk(claim):
        match node:
            case t.Area():
                rooms |= node.rooms
            case t.Group("number") if len(candidates(node, board)) < board.numbers:
                numbers.update(candidates(node, board))
            case t.Group(unit, _, among) if among and unit != "number":
                rooms.update(*(areas_of(unit, board)[index] for index in among))
    return frozenset(rooms), frozenset(numbers) | called_by_name(claim, board)


def called_by_name(claim: t.Claim, board: Board) -> frozenset[int]:
    """The pieces that it speaks of as "3", and not by their kind. The 3 in "adds up to 3" is no piece."""
    numbers: set[int] = set()
    for node in t.walk(claim):
        match node:
            case t.Is(thing) | t.At(_, thing) | t.Holds(thing) | t.Home(_, thing) | t.Measure(_, thing):
                numbers |= _named(thing)
            case t.Calc("steps" | "column steps", left, right):
                numbers |= _named(left) | _named(right)
    return frozenset(n for n in numbers if 1 <= n <= board.numbers)


def _named(thing: t.Thing) -> set[int]:
    if isinstance(thing, t.Several):
        return set().union(*map(_named, thing.parts))
    return {int(thing.value)} if isinstance(thing, t.Number) else set()


def is_numeric(claim: t.Claim) -> bool:
    """Whether it takes counting or arithmetic. "Some", "none" and "every" take neither."""
    return any(map(_reckons, t.walk(claim)))


def _reckons(node: t.Node) -> bool:
    match node:
        case t.Some(how, count):
            return (how, count) not in (("at least", 1), ("exactly", 0), ("every", 0))
        case t.Group(size=size):
            return size > 1
        case t.Mutual(measure=measure):
            return measure is not None
    return isinstance(node, t.Tally | t.Measure | t.Has | t.Calc | t.Truths)
