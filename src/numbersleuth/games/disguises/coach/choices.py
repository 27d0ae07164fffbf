"""A few good calculations to choose from."""

from collections.abc import Iterator
from random import Random

from ...coaching.situation import Situation
from ..letters import Calculation, Question, Rules, calculations
from ..solver.advice import best_question
from ..solver.book import SIZE, book_question
from ..solver.code_sets import fitting
from ..solver.greedy import bits, splits

GOOD = 0.6  # of the information that the best calculation gives


def good_calculations(situation: Situation[Rules, Question, str]) -> Iterator[Calculation]:
    """What `expert` would ask, and then those that tell most and whose answers have other odds."""
    worlds = fitting(situation.rules, situation.clues)
    from_book = book_question(situation.clues, Random(0)) if worlds.size == SIZE else None
    yield (best := from_book or best_question(worlds))
    every, counts = calculations(worlds.size), splits(worlds)
    gains, first = bits(counts), every.index(best.tidied)
    seen = [sorted(counts[first])]
    for index in (-gains).argsort(kind="stable"):
        if gains[index] >= GOOD * gains[first] and sorted(counts[index]) not in seen:
            seen.append(sorted(counts[index]))
            yield every[index]
