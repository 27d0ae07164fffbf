"""How each level picks its question. None is ever one whose answer is already known.

Every level weighs the same catalogue. What it loves makes its style, and the chance of a Yes that it
aims for makes its strength. Costs are in Noes.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from ...coaching.wording import word_count
from ...core.state import Level
from ..house import Board
from ..question import Question
from ..question import tree as t
from ..question.allowance import Allowance
from ..rules import Row
from ..solver.catalogue import Shelf, shelves
from ..solver.costs import FREE_NO, Costs, waste
from ..solver.families import QUESTION_FAMILIES, Family, family_of
from ..solver.house_sets import HouseSet, told
from ..solver.repertoire import denies

_SHORTLIST = 30
_MEMORY = 6  # how many of the latest questions a new one should differ from
_UNEVEN = 10  # when a No is free: the cost of each share of the houses by which a question misses half

# What else a question costs, in units of a style's `whim`.
_UNLOVED = 12
_DENIAL = 5
_WORD = 0.25
_ECHO = 0.6  # for each thing that it shares with each of the latest questions
_SAME_FAMILY = 1.5  # likewise
_CHANCE = 2  # at most


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    loves: Callable[[Question], bool]
    price: float  # of a question, at the least. The higher it is, the more Noes it will risk.
    whim: float  # how much it will give up to ask in its own way
    tiring: Mapping[Family, float]  # how fast it tires of a family, where that is slower than 1
    rash: bool = False  # whether it goes for long shots, as beginners do


def _neighbours(question: Question) -> bool:
    far = any(
        isinstance(node, t.At) and node.relation in ("left", "right") for node in t.walk(question.claim)
    )
    return family_of(question) == "neighbours" and not far and not _names_two(question)


def _primes_and_squares(question: Question) -> bool:
    """Or in the picture house, pets and kinds of people."""
    kinds = {node.name for node in t.walk(question.claim) if isinstance(node, t.Kind)}
    return bool(kinds - {"even", "odd"})


def _sums(question: Question) -> bool:
    """Or in the picture house, two of the family at once."""
    return _names_two(question) if question.board.theme == "picture" else family_of(question) == "sums"


def _worth_teaching(question: Question) -> bool:
    return family_of(question) in ("sums", "kinds", "counts", "neighbours")


def _anything(question: Question) -> bool:
    return True


def _names_two(question: Question) -> bool:
    return any(isinstance(node, t.Several) for node in t.walk(question.claim))


STYLES: dict[Level, Style] = {
    "easy": Style(_neighbours, price=0.22, whim=0.03, tiring={"neighbours": 0.4}, rash=True),
    "medium": Style(_primes_and_squares, price=1.5, whim=0.025, tiring={"kinds": 0.4}),
    "hard": Style(_sums, price=0.33, whim=0.008, tiring={"sums": 0.4}),
    "expert": Style(_anything, price=0.093, whim=0.0015, tiring={"sums": 0.6, "kinds": 0.6, "products": 0.4}),
}

# For a hint. It has more to teach than where one number is, and moves on from what the player has asked.
TEACHER = Style(_worth_teaching, price=0.12, whim=0.004, tiring={})


def choose(style: Style, houses: HouseSet, clues: Sequence[Row], price: float, rng: Random) -> Question:
    """The question to ask at that `price`, after the clues that leave these houses: at least two."""
    asked = [told(clue)[0] for clue in clues]
    latest, allowance = asked[-_MEMORY:], Allowance()
    for question in asked:
        allowance = allowance.after(question) or allowance
    heard = Counter(part for question in latest for part in _parts(question))

    def with_its_words(ranked: tuple[float, Question]) -> float:
        cost, question = ranked
        echoes = sum(heard[part] for part in _parts(question))
        return cost + style.whim * (_WORD * word_count(str(question)) + _ECHO * echoes)

    ranked = _ranked(style, houses, latest, price, rng)
    shortlist = sorted(islice(ranked, _SHORTLIST), key=with_its_words)
    # A question beyond the allowance would be answered, but would be no clue. Plain ones are always free.
    return next(question for _, question in chain(shortlist, ranked) if allowance.after(question))


def _parts(question: Question) -> set[object]:
    """What a listener would notice coming round again."""
    found: set[object] = set()
    for node in t.walk(question.claim):
        match node:
            case t.Number() | t.Area() | t.Kind():
                found.add(node)
            case t.At(word) | t.Compare(word) | t.Home(word) if word != "in":
                found.add(word)
    return found


def _ranked(
    style: Style, houses: HouseSet, latest: Sequence[Question], price: float, rng: Random
) -> Iterator[tuple[float, Question]]:
    """Every question that could go either way, with its cost, cheapest first."""
    rooms, size = houses.sample_rooms(), len(houses.sample)
    by_yeses = _by_yeses(style, len(houses), size, price)
    used = Counter(map(family_of, latest))
    worn = np.array([_SAME_FAMILY * (used[f] + 1) * style.tiring.get(f, 1) for f in QUESTION_FAMILIES])
    dice = np.random.default_rng(rng.getrandbits(64))
    tastes, costs = _tastes(style, houses.board), []
    for shelf, dislike, family in tastes:
        wasted = by_yeses[shelf.yeses(rooms, size < len(houses))]
        costs.append(wasted + style.whim * (dislike + worn[family] + _CHANCE * dice.random(wasted.shape)))
    flat, starts = np.concatenate(costs, axis=None), np.cumsum([0, *(each.size for each in costs)])
    for index in flat.argsort()[: np.isfinite(flat).sum()]:
        at = int(starts.searchsorted(index, "right")) - 1
        yield flat[index], tastes[at][0].question(*divmod(index - starts[at], costs[at].shape[1]))


def _by_yeses(style: Style, houses: int, sampled: int, price: float) -> Costs:
    """What a question wastes, by how many of the sampled houses say Yes."""
    yeses = np.linspace(0, houses, sampled + 1)
    if style.rash:
        costs = waste(houses, yeses, style.price)
    elif price == FREE_NO:
        costs = _UNEVEN * np.abs(yeses / houses - 0.5)
    else:
        costs = waste(houses, houses - yeses, max(price, style.price))
    costs[[0, sampled]] = np.inf
    return costs


@lru_cache(maxsize=32)
def _tastes(style: Style, board: Board) -> list[tuple[Shelf, NDArray[np.int64], NDArray[np.int64]]]:
    """Each shelf, with how much the style dislikes each of its forms, and each form's family."""
    return [
        (
            shelf,
            np.array([_UNLOVED * (not style.loves(q)) + _DENIAL * denies(q) for q in shelf.examples]),
            np.array([QUESTION_FAMILIES.index(family_of(q)) for q in shelf.examples]),
        )
        for shelf in shelves(board)
    ]
