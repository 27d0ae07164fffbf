"""The four computer players. Each is given the codes that fit every clue, and there is at least one."""

from random import Random

import numpy as np

from ...core.state import Level
from ..codes import Rules
from ..solver.advice import expert_guess
from ..solver.code_sets import MARK_BASE, Codes, all_codes
from ..solver.greedy import OUTLOOK, plain_costs
from ..solver.trees import Rows

HARD_IDEAS = 12  # how many codes `hard` compares
HARD_SAMPLE = 2000


def choose(rules: Rules, codes: Codes, rows: Rows, level: Level, rng: Random) -> str:
    if any(clue.exact == rules.length for _, clue in rows):  # a clue has been corrected to a win
        return codes[0]
    match level:
        case "easy":
            return _easy(rules, rows, rng)
        case "medium":
            return _medium(rules, rows, rng)
        case "hard":
            return _hard(codes, rng)
        case "expert":
            return expert_guess(rules, codes, rows).guess


def _hard(codes: Codes, rng: Random) -> str:
    """Think of a few codes that fit every clue, and pick the one that would tell most."""
    ideas = codes.take(np.array(rng.sample(range(len(codes)), min(len(codes), HARD_IDEAS))))
    return ideas[int(plain_costs(codes.sample(HARD_SAMPLE), ideas, OUTLOOK).argmin())]


def _medium(rules: Rules, rows: Rows, rng: Random) -> str:
    """Check a guess against the last few clues, and more of them if the game drags on."""
    checked = max(rules.length - 1, len(rows) - rules.length - 1)
    return _any(_not_crossed_out(rules, rows).fitting(rows[-checked:]), rng)


def _easy(rules: Rules, rows: Rows, rng: Random) -> str:
    """Keep as many digits of the last guess as earned marks, without asking which, or where they go.

    Once it has had a long try, it checks one more clue each turn, so it always finishes.
    """
    codes = _not_crossed_out(rules, rows)
    if rows:
        guess, clue = rows[-1]
        codes = codes.take(codes.marks(guess) % MARK_BASE == sum(clue))
    overdue = len(rows) - 3 * rules.length - 1
    return _any(codes.fitting(rows[-2 * overdue :]) if overdue > 0 else codes, rng)


def _not_crossed_out(rules: Rules, rows: Rows) -> Codes:
    """Codes that avoid the digits which got no match, and have not been guessed yet."""
    codes = all_codes(rules).fitting((guess, clue) for guess, clue in rows if not any(clue))
    return codes.without(guess for guess, _ in rows)


def _any(codes: Codes, rng: Random) -> str:
    return codes[rng.randrange(len(codes))]
