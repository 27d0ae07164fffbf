"""Perfect play with few codes left. Unlike `search`, it needs no compiled code."""

from functools import lru_cache

import numpy as np

from ..codes import Rules
from .code_sets import Codes
from .greedy import obvious_guess, worthwhile_guesses

FEW = 15  # so that a way of splitting the codes fits one integer, at four bits a code


def perfect_guess(rules: Rules, codes: Codes) -> str:
    """A guess with the lowest `total_after`, among at most `FEW` codes."""
    return _solved(rules, tuple(codes))[1]


def total_after(rules: Rules, codes: Codes, guess: str) -> int:
    """The guesses needed, summed over the codes, by this guess and then perfect play."""
    parts = (part for clue, part in codes.split(guess).items() if clue.exact < rules.length)
    return len(codes) + sum(_solved(rules, tuple(part))[0] for part in parts)


@lru_cache(maxsize=4096)
def _solved(rules: Rules, texts: tuple[str, ...]) -> tuple[int, str]:
    codes = Codes.of(texts)
    if obvious := obvious_guess(codes):
        return 2 * len(codes) - 1, obvious
    total, best = len(codes) ** 2, ""
    for floor, guess in _splitting(rules, codes):
        if floor >= total:
            break
        if (tried := total_after(rules, codes, guess)) < total:
            total, best = tried, guess
    return total, best


def _splitting(rules: Rules, codes: Codes) -> list[tuple[int, str]]:
    """A guess for each way to split the codes, after a floor under its total. The lowest floors are first.

    Ties go to a guess that could be the code, and then to the lowest.
    """
    guesses = worthwhile_guesses(rules, codes)
    marks = np.array([guesses.marks(code) for code in codes])
    ways, parts, wins = np.zeros((3, len(guesses)), np.int64)
    for index, place in enumerate(codes.places):
        first_alike, won = (marks[: index + 1] == marks[index]).argmax(axis=0), guesses.places == place
        ways = ways << 4 | np.where(won, FEW, first_alike)
        parts += first_alike == index
        wins += won
    # Each part of n codes takes at least 2n - 1 more guesses, apart from the one that has been won.
    floors = 3 * len(codes) - parts - wins
    kept = np.unique(ways, return_index=True)[1]
    kept = kept[parts[kept] > 1]
    kept = kept[np.lexsort((kept, -wins[kept], floors[kept]))]
    return list(zip(floors[kept].tolist(), guesses.take(kept), strict=True))
