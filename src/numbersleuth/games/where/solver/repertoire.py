"""The kinds of question that people think of. Puzzles are made of them."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from random import Random

from ...coaching.wording import word_count
from ..house import Board, House
from ..question import Question
from ..question import tree as t
from ..question.maths import FAMILIES
from ..question.number_sets import candidates, is_fixed

MOST_WORDS = 25

_NUMBER_KINDS: tuple[t.KindName, ...] = ("even", "odd", "prime", "square", "power of 2")
_FAMILY_KINDS: tuple[t.KindName, ...] = ("pet", "child", "grown-up", "grandparent", "parent")


def is_clumsy(question: Question) -> bool:
    """Whether it can be read back exactly only with brackets, or in the picture house by talk of numbers."""
    board, nodes = question.board, t.walk(question.claim)
    return any(_nests(node, board) or (board.theme == "picture" and _reckons(node)) for node in nodes)


def _nests(node: t.Node, board: Board) -> bool:
    """Whether it has a part that is joined or qualified, so that it could be unclear where that ends."""
    match node:
        case t.Join() | t.If() | t.Truths() | t.Where():
            return not all(isinstance(part, t.Is) for part in t.children(node))
        case t.Calc() | t.Measure() | t.Home():
            return any(
                isinstance(part, t.Calc) or getattr(part, "link", "") == "or" for part in t.children(node)
            )
        case t.Several(_, parts):
            return any(_is_compound(part, board) for part in parts)
        case t.Mix(_, tests):
            inner = (part for test in tests for part in t.walk(test))
            return any(isinstance(part, t.Mix | t.Group) or _is_compound(part, board) for part in inner)
    return False


def _is_compound(thing: t.Node, board: Board) -> bool:
    if isinstance(thing, t.Area):
        return thing.rooms not in named_areas(board)
    qualified = (
        isinstance(g, t.Group) and (g.bond or not all(map(is_fixed, g.tests))) for g in t.walk(thing)
    )
    return isinstance(thing, t.Calc | t.Several) or any(qualified)


def _reckons(node: t.Node) -> bool:
    match node:
        case t.Some(how):
            return how in ("not exactly", "odd", "even")
        case t.Kind(name):
            return name not in FAMILIES
        case t.Mutual(measure=measure):
            return measure is not None
    return isinstance(node, t.Tally | t.Measure | t.Has | t.Calc)


def _denies(node: t.Node) -> bool:
    """To be outside a place, or apart from a number, takes no "not"."""
    match node:
        case t.Not(t.At("in" | "same room" | "same row" | "same column")):
            return False
        case t.Not() | t.Several("nor") | t.Mix("nor") | t.Some("not exactly"):
            return True
    return False


def is_sayable(question: Question) -> bool:
    return word_count(str(question)) <= MOST_WORDS and not is_clumsy(question)


def denies(question: Question) -> bool:
    """Whether it has a "not" or the like, which makes Yes and No easy to mix up."""
    return any(map(_denies, t.walk(question.claim)))


def is_plain(question: Question) -> bool:
    return is_sayable(question) and not denies(question)


def inside(rooms: Iterable[int]) -> t.At:
    return t.At("in", t.Area(frozenset(rooms)))


def lines(board: Board) -> list[frozenset[int]]:
    """The rows and the columns."""
    return [board.row(0), board.row(1), *map(board.column, range(board.columns))]


def named_areas(board: Board) -> list[frozenset[int]]:
    return [*(frozenset({room}) for room in range(board.rooms)), *lines(board)]


@lru_cache(maxsize=8)
def named_groups(board: Board) -> tuple[t.Group, ...]:
    """Sets with a name, such as the primes or the pets, that have at least two members here."""
    tests: list[t.Test] = [*map(t.Kind, _FAMILY_KINDS if board.theme == "picture" else _NUMBER_KINDS)]
    if board.theme == "numbers":
        tests += [t.Compare("multiple", t.Number(3)), t.Compare("<", t.Number(4))]
        tests += [t.Compare(">", t.Number(board.numbers - spare)) for spare in (2, 3)]
    groups = (t.Group(tests=(test,)) for test in tests)
    return tuple(group for group in groups if 1 < len(candidates(group, board)) < board.numbers)


class Ideas:
    """Makes up claims, mostly about the numbers in `focus`.

    Amounts and some places are taken from `house`, so that a fair share of the claims are true of it.
    """

    def __init__(self, board: Board, house: House, focus: Sequence[int], rng: Random) -> None:
        self._board, self._rooms, self._focus, self._rng = board, house.rooms, focus, rng

    def _number(self) -> int:
        return self._rng.choice(self._focus)

    def _two(self) -> tuple[t.Number, t.Number]:
        first = self._number()
        second = self._rng.choice([n for n in range(1, self._board.numbers + 1) if n != first])
        return t.Number(first), t.Number(second)

    def _area(self, near: int, rooms: float = 0.3) -> frozenset[int]:
        """A room (with that chance), row or column. Half the time it is one that holds the number `near`."""
        board, rng = self._board, self._rng
        areas = named_areas(board)[: board.rooms] if rng.random() < rooms else lines(board)
        holding = [area for area in areas if self._rooms[near - 1] in area]
        return rng.choice(holding if rng.random() < 0.5 else areas)

    def _group(self, number: int) -> t.Group:
        groups = named_groups(self._board)
        return self._rng.choice([g for g in groups if number in candidates(g, self._board)] or groups)

    def _held(self, area: frozenset[int], group: t.Group = t.NUMBERS) -> list[int]:
        return [n for n in candidates(group, self._board) if self._rooms[n - 1] in area]

    def place(self) -> t.Claim:
        number = self._number()
        return t.Is(t.Number(number), inside(self._area(number, rooms=0.2)))

    def room_or_floor(self) -> t.Claim:
        number, board = self._number(), self._board
        areas = [frozenset({self._rooms[number - 1]}), board.row(0), board.row(1)]
        return t.Is(t.Number(number), inside(self._rng.choice(areas)))

    def same_room(self) -> t.Claim:
        a, b = self._two()
        return t.Is(a, t.At("same room", b))

    def group_on_a_floor(self) -> t.Claim:
        some = t.Some("every", 0, self._group(self._number()))
        return t.Is(some, inside(self._board.row(self._rng.randrange(2))))

    def pair(self) -> t.Claim:
        """Is 3 or 5 in the top row? Are both?"""
        a, b = self._two()
        both = (a, b) if a.value < b.value else (b, a)
        link: t.Link = self._rng.choice(("and", "or"))
        return t.Is(t.Several(link, both), inside(self._area(int(a.value))))

    def together(self) -> t.Claim:
        a, b = self._two()
        relation: t.Relation = self._rng.choice(("same room", "same room", "same row", "same column"))
        return t.Is(a, t.At(relation, b))

    def neighbour(self) -> t.Claim:
        a, b = self._two()
        relations: list[t.Relation] = ["next to", "next to", "left", "right"]
        relations += ["directly above", "directly below", "directly left", "directly right"]
        return t.Is(a, t.At(self._rng.choice(relations), b))

    def vacancy(self) -> t.Claim:
        if self._rng.random() < 0.4:
            return t.Is(t.Number(self._number()), t.ALONE)
        return t.Is(t.Area(frozenset({self._rng.randrange(self._board.rooms)})), t.EMPTY)

    def kind(self) -> t.Claim:
        """Is there a prime in the top row? Is every prime there?"""
        number = self._number()
        group = self._group(number)
        some = t.Some("every", 0, group) if self._rng.random() < 0.35 else t.Some("at least", 1, group)
        return t.Is(some, inside(self._area(number, rooms=0.1 if some.how == "every" else 0.3)))

    def count(self) -> t.Claim:
        number = self._number()
        group = self._group(number) if self._rng.random() < 0.6 else t.NUMBERS
        area = self._area(number)
        how: t.How = self._rng.choice(("exactly", "exactly", "at least"))
        count = len(self._held(area, group)) + self._rng.choice((0, 0, 0, 1))
        return t.Is(t.Some(how, min(max(count, 1), len(candidates(group, self._board))), group), inside(area))

    def total(self) -> t.Claim:
        """A question about a sum, or in the picture house about a count."""
        if self._board.theme == "picture":
            return self.count()
        area = self._area(self._number(), rooms=0.4)
        total, rng = sum(self._held(area)), self._rng
        tests: list[t.Test] = [
            t.Kind(rng.choice(("even", "odd"))),
            t.Compare(">", t.Number(max(total + rng.randint(-2, 1), 1))),
            t.Compare("<", t.Number(max(total + rng.randint(-1, 2), 2))),
            t.Compare("=", t.Number(total or self._number())),
            t.Compare("=", t.Number(total or self._number())),
        ]
        return t.Is(t.Measure("sum", t.Area(area)), rng.choice(tests))

    def question(self, ideas: Sequence["Idea"]) -> Question:
        """One of those kinds. Listing a kind twice makes it twice as likely."""
        return Question(self._board, self._rng.choice(ideas)(self))


Idea = Callable[[Ideas], t.Claim]
