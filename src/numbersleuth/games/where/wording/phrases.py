"""Places, chances and clues in words for a child."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from ...coaching.facts import Fact
from ...coaching.short_steps import Sentence, spread
from ...coaching.wording import clauses, word_count
from ...core.phrases import listed
from ..house import Board
from ..question import Question
from ..question.maths import BITS
from ..question.read_back.names import area_name, room_list
from ..reasoning.notes import Places
from ..solver.repertoire import is_clumsy


def names(board: Board, numbers: Iterable[int], link: str = "and") -> str:
    return listed(map(board.number_name, sorted(numbers)), link)


def be(numbers: Iterable[int]) -> str:
    return "is" if len(list(numbers)) == 1 else "are"


def within(board: Board, mask: int) -> str:
    """`in the top row`, `upstairs`, `in the bedroom or the garage`."""
    rooms = frozenset(BITS[mask])
    floor, picture = rooms in map(board.row, range(2)), board.theme == "picture"
    if picture and floor:
        return str(area_name(rooms, board))
    whole = len(rooms) == board.rooms
    return f"in {area_name(rooms, board) if whole else room_list(rooms, board, 'or')}"


def whereabouts(board: Board, mask: int, verbs: tuple[str, str]) -> str:
    """The shorter of "is in…" and "is not in…", given those two verbs."""
    here, elsewhere = within(board, mask), within(board, 2**board.rooms - 1 - mask)
    denied = mask.bit_count() > 2 and word_count(elsewhere) + 1 < word_count(here)
    return f"{verbs[1]} {elsewhere}" if denied else f"{verbs[0]} {here}"


def placings(board: Board, places: Places, verbs: tuple[str, str] | None = None) -> str:
    """`1 and 4 are in the top row, and 5 is not in the bottom left`, or the same with other verbs."""
    groups: dict[int, list[int]] = {}
    for number, mask in sorted(places.items(), key=lambda place: place[1].bit_count()):
        groups.setdefault(mask, []).append(number)
    parts = [
        f"{names(board, numbers)} {whereabouts(board, mask, verbs or (be(numbers), f'{be(numbers)} not'))}"
        for mask, numbers in groups.items()
    ]
    return clauses(parts, nested=True)


def say_places(
    board: Board,
    lead: str,
    places: Places,
    verbs: tuple[str, str] | None = None,
    facts: Callable[[list[int]], Iterable[Fact]] = lambda _: (),
) -> list[Sentence]:
    """`placings` in short sentences that start with the `lead`."""
    numbers = sorted(places, key=lambda number: (places[number].bit_count(), places[number]))
    return spread(
        numbers, lambda some: f"{lead} {placings(board, {n: places[n] for n in some}, verbs)}.", facts
    )


def marks(board: Board, places: Places) -> tuple[Fact, ...]:
    """How the places look in the notes: a ring, or else crosses in the other rooms."""
    return tuple(
        Fact(number - 1, str(room), mask.bit_count() == 1)
        for number, mask in places.items()
        for room in BITS[mask if mask.bit_count() == 1 else 2**board.rooms - 1 - mask]
    )


def statement(question: Question, answer: bool) -> str | None:
    """What the answer says about the house, or None if that is no clearer than the question."""
    true = question if answer else question.negated()
    return None if is_clumsy(true) else true.statement()


def chance(part: int, whole: int) -> str:
    """`5 in 6`, `about 1 in 40`. Neither the part nor the rest may be nothing."""
    exact = Fraction(part, whole)
    slim = min(exact, 1 - exact)
    near = slim.limit_denominator(10) if slim >= Fraction(1, 10) else Fraction(1, round(1 / slim))
    near = near if slim == exact else 1 - near
    return f"{'about ' * (near != exact)}{near.numerator:,} in {near.denominator:,}"
