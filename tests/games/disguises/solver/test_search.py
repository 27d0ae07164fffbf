from functools import cache

import pytest

from numbersleuth.games.disguises.letters import Rules, calculations
from numbersleuth.games.disguises.solver.code_sets import fitting
from numbersleuth.games.disguises.solver.search import EXHAUSTIVE, play_out


@pytest.mark.parametrize(
    ("size", "lowest", "text"),
    [
        (4, 0, ""),
        (4, 1, ""),
        (6, 1, "A*B=C"),
        (5, 0, "A+B=C"),
        (5, 0, "D+B=none A-C=none"),
        (5, 0, "E-C=E"),
        (6, 0, "F-B=B C+B=D"),
        (6, 0, "D+E=A B-C=none A-F=none"),
    ],
)
def test_the_exhaustive_search_is_optimal(reference, size, lowest, text):
    clues = reference.clues(text)
    secrets = reference.fitting(size, clues, lowest)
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
    total, first = play_out(fitting(Rules(size, lowest), clues), EXHAUSTIVE)
    assert total == least(everything) == len(secrets) + sum(map(least, parts(everything, first.tidied)))
    assert play_out(fitting(Rules(size, lowest), clues), 1)[0] >= total
