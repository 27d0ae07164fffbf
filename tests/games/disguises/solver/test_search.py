from functools import cache

import pytest

from numbersleuth.games.disguises.letters import calculations
from numbersleuth.games.disguises.solver.code_sets import fitting
from numbersleuth.games.disguises.solver.search import EXHAUSTIVE, play_out


@pytest.mark.parametrize(
    ("size", "text"),
    [
        (4, ""),
        (5, "A+B=C"),
        (5, "D+B=none A-C=none"),
        (5, "E-C=E"),
        (6, "F-B=B C+B=D"),
        (6, "D+E=A B-C=none A-F=none"),
    ],
)
def test_the_exhaustive_search_is_optimal(reference, size, text):
    clues = reference.clues(text)
    secrets = reference.fitting(size, clues)
    said = {asked: {s: reference.answer(s, asked) for s in secrets} for asked in calculations(size)}

    def parts(some, asked):
        return frozenset(
            frozenset(s for s in some if said[asked][s] == a) for a in {said[asked][s] for s in some}
        )

    @cache
    def least(some):
        splittings = {parts(some, asked) for asked in said} - {frozenset({some})}
        return min((len(some) + sum(map(least, split)) for split in splittings), default=0)

    everything = frozenset(secrets)
    total, first = play_out(fitting(size, clues), EXHAUSTIVE)
    assert total == least(everything) == len(secrets) + sum(map(least, parts(everything, first.tidied)))
    assert play_out(fitting(size, clues), 1)[0] >= total
