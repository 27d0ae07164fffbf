"""The four computer players. Each is given the codes that fit every clue, and there is at least one."""

from contextlib import suppress
from random import Random

import numpy as np

from ...core.state import Level
from ..codes import Rules
from ..solver.book import book_guess
from ..solver.code_sets import MARK_BASE, Codes, all_codes
from ..solver.endgame import FEW, perfect_guess
from ..solver.metrics import OUTLOOK, Choice, greedy_guess, obvious_guess, plain_costs
from ..solver.trees import Rows

SHORT_CODE_WORK = 1_000_000  # for look-ahead on up to four digits, in the solver's units of about 40 ns
LONG_CODE_WORK = 8_000_000
WIDENING = (2, 5, None)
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


def quick_guess(rules: Rules, codes: Codes, rows: Rows) -> Choice:
    """A very good guess, and among few codes a perfect one, for which small games need no compiled code."""
    if len(codes) <= FEW:
        return Choice(perfect_guess(rules, codes))
    stored = book_guess(rules, rows)
    return Choice(stored) if stored else greedy_guess(rules, codes, OUTLOOK)


def expert_guess(rules: Rules, codes: Codes, rows: Rows) -> Choice:
    """The stored strategy's guess, or else the best that a fixed amount of work finds."""
    guess = book_guess(rules, rows) or obvious_guess(codes) or _look_ahead(rules, codes)
    return Choice(guess) if guess else greedy_guess(rules, codes, OUTLOOK)


def _look_ahead(rules: Rules, codes: Codes) -> str | None:
    """The guess of the widest search that finishes."""
    work: float = SHORT_CODE_WORK if rules.length <= 4 else LONG_CODE_WORK
    if len(codes) * rules.size > work:
        return None
    from ..solver.search import OutOfWork, Search

    guess = None
    with suppress(OutOfWork):
        for width in WIDENING:
            search = Search(rules, len(codes), width, work)
            guess, work = search.guess(codes), search.work
    return guess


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
