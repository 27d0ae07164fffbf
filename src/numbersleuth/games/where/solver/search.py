"""What a question costs, and the search for the cheapest one that a person could say.

A No costs a turn. A question itself has a small price too, or the best play would be to rule out one
house at a time, for ever. At the usual price the ideal question gets a No about one time in seven.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from random import Random

import numpy as np
from numpy.typing import NDArray

from ...coaching.wording import word_count
from ..house import Board
from ..question import Question
from ..question import tree as t
from ..question.read_back.names import area_name
from ..rules import Rules
from .house_sets import HouseSet
from .repertoire import MOST_WORDS, inside, named_areas

PRICE = 0.085  # in turns; `python -m benchmarks.where` shows what it trades
AS_GOOD = 0.02  # in Noes: too small a difference to tell a player about
FREE_NO = float("inf")  # the price when a No costs nothing, and halving the houses is best
_QUESTION = 0.5  # what a question then counts as, in Noes, for judging how far one falls short
_EXACT = 256  # costs are worked out up to this many houses, and grow with the logarithm from there
_CLOSE = 0.0005  # costs this near to the best are as good, which leaves room for short and varied words
_PAIRS_TO_EXTEND = 48

Costs = NDArray[np.float64]


def questions_left(rules: Rules, spent: int) -> int | None:
    """How many the cap still allows in the turn of the next question, that one included."""
    return None if rules.cap is None else rules.cap - spent % rules.cap


def price_now(rules: Rules, spent: int) -> float:
    """A question's price, in Noes. Under a cap, a No loses only what is left of the turn."""
    left = questions_left(rules, spent)
    if left == 1:
        return FREE_NO
    return PRICE if left is None else max(PRICE, 1 / (left - 1))


@lru_cache(maxsize=16)
def _ideal_costs(price: float, no: int) -> tuple[Costs, float]:
    """The cost of finding one house among n if any split could be worded (a Varn code), and of one bit."""
    costs = np.zeros(_EXACT + 1)
    for size in range(2, _EXACT + 1):
        noes = np.arange(1, size)
        costs[size] = price + (noes * (costs[noes] + no) + (size - noes) * costs[size - noes]).min() / size
    chance = np.linspace(0.001, 0.5, 500)
    bits = -chance * np.log2(chance) - (1 - chance) * np.log2(1 - chance)
    return costs, float(((chance * no + price) / bits).min())


def waste(size: int, noes: Costs, price: float) -> Costs:
    """What it costs beyond the ideal, in Noes, to ask a question to which `noes` of `size` houses say No."""
    price, no = (_QUESTION, 0) if price == FREE_NO else (price, 1)
    table, per_bit = _ideal_costs(price, no)

    def cost(houses: Costs) -> Costs:
        beyond = per_bit * np.log2(np.maximum(houses, _EXACT) / _EXACT)
        return np.asarray(np.interp(houses, np.arange(_EXACT + 1), table) + beyond)

    after = (noes * (cost(noes) + no) + (size - noes) * cost(size - noes)) / size
    return np.asarray(price + after - cost(np.array(float(size))))


@dataclass(frozen=True, slots=True)
class _Part:
    """Where one number might be: a question by itself, or one of several joined by "or"."""

    number: int
    claim: t.Is
    words: int
    denied: int  # a mask of the rooms that make it false


@lru_cache(maxsize=8)
def _parts(board: Board) -> tuple[_Part, ...]:
    """Shortest first."""
    everywhere = frozenset(range(board.rooms))
    tests: list[tuple[t.Test, frozenset[int]]] = []
    for area in named_areas(board):
        tests += [(inside(area), everywhere - area), (t.Not(inside(area)), area)]
    pairs = map(frozenset, combinations(everywhere, 2))
    tests += [(inside(pair), everywhere - pair) for pair in pairs if not area_name(pair, board)]
    parts = []
    for number in range(1, board.numbers + 1):
        for test, denied in tests:
            claim = t.Is(t.Number(number), test)
            parts.append(
                _Part(number, claim, word_count(str(Question(board, claim))), sum(1 << r for r in denied))
            )
    return tuple(sorted(parts, key=lambda part: part.words))


def _open_parts(houses: HouseSet) -> tuple[list[_Part], NDArray[np.uint64]]:
    """The parts that could go either way, no two alike, and for each the sampled houses that deny it."""
    rooms = houses.sample_rooms()
    size = rooms.shape[1]
    flags = np.zeros((len(rooms), houses.board.rooms, size + -size % 64), np.bool_)
    flags[:, :, :size] = rooms[:, None] == np.arange(houses.board.rooms)[:, None]
    planes = [[int.from_bytes(plane.tobytes()) for plane in number] for number in np.packbits(flags, axis=2)]
    unions = []
    for number in planes:
        union = [0]
        for plane in number:
            union += [others | plane for others in union]
        unions.append(union)
    found: dict[int, _Part] = {}
    for part in _parts(houses.board):
        denying = unions[part.number - 1][part.denied]
        if 0 < denying.bit_count() < size:
            found.setdefault(denying, part)
    packed = b"".join(denying.to_bytes(flags.shape[2] // 8) for denying in found)
    return list(found.values()), np.frombuffer(packed, np.uint64).reshape(len(found), -1)


def best_question(houses: HouseSet, price: float, rng: Random, most_parts: int = 3) -> Question:
    """The cheapest question of the form "Is 3 here, or is 5 there?". At least two houses must be left."""
    parts, denying = _open_parts(houses)
    size = len(houses.sample)
    by_noes = waste(len(houses), np.linspace(0, len(houses), size + 1), price)
    by_noes[[0, size]] = np.inf
    numbers = np.array([part.number for part in parts])
    lengths = np.array([part.words for part in parts])

    # Each row of `picks` is a question, as indices of parts. It gets a No when all of them are denied.
    picks = np.arange(len(parts))[:, None]
    costs = by_noes[np.bitwise_count(denying).sum(1)]
    best = picks, costs
    for _ in range(most_parts - 1):
        if best[1].min() <= by_noes.min() + _CLOSE:
            break
        stems = picks if picks.shape[1] == 1 else picks[rng.choices(range(len(picks)), k=_PAIRS_TO_EXTEND)]
        shared = np.bitwise_and.reduce(denying[stems], axis=1)
        noes = np.zeros((len(stems), len(parts)), np.uint16)
        for word in range(denying.shape[1]):
            noes += np.bitwise_count(shared[:, word, None] & denying[:, word])
        sayable = (lengths[stems] + 1).sum(1)[:, None] + lengths <= MOST_WORDS
        fresh = (numbers[stems][:, :, None] != numbers).all(1)
        stem, added = np.nonzero(sayable & fresh & (noes > 0))
        if not len(stem):
            break
        picks, costs = np.column_stack([stems[stem], added]), by_noes[noes[stem, added]]
        if costs.min() < best[1].min() - _CLOSE:
            best = picks, costs

    picks, costs = best
    close = picks[costs <= costs.min() + _CLOSE]
    words = lengths[close].sum(1)
    return Question(
        houses.board, _any_of([parts[i] for i in rng.choice(close[words == words.min()].tolist())])
    )


def _any_of(parts: list[_Part]) -> t.Claim:
    claims = tuple(part.claim for part in sorted(parts, key=lambda part: part.number))
    first = claims[0]
    if len(claims) == 1:
        return first
    if isinstance(first.test, t.At) and all(claim.test == first.test for claim in claims):
        return t.Is(t.Several("or", tuple(claim.subject for claim in claims)), first.test)
    return t.Join("or", claims)


def waste_at(size: int, noes: int, price: float) -> float:
    return float(waste(size, np.array(float(noes)), price))


def waste_of(houses: HouseSet, question: Question, price: float) -> float:
    return waste_at(len(houses), len(houses.where(question, False)), price)


def teaching_question(houses: HouseSet, price: float, rng: Random) -> Question:
    """A question to suggest: about one number, unless one about two is clearly better."""
    one, two = (best_question(houses, price, rng, most_parts) for most_parts in (1, 2))
    return one if waste_of(houses, one, price) <= waste_of(houses, two, price) + AS_GOOD else two
