"""Which guess to make: the stored one, a perfect one, or the best that there is time to find."""

from contextlib import suppress

from ...core.compiling import can_compile
from ..codes import Rules
from . import book
from .code_sets import Codes, all_codes
from .endgame import FEW, perfect_guess
from .greedy import OUTLOOK, Choice, compiled_costs, greedy_guess, obvious_guess
from .trees import Rows

SHORT_CODE_WORK = 1_000_000  # for look-ahead on up to four digits, in the solver's units of about 40 ns
LONG_CODE_WORK = 8_000_000
WIDENING = (2, 5, None)


def quick_guess(rules: Rules, codes: Codes, rows: Rows) -> Choice:
    """A very good guess, and among few codes a perfect one. It is the same with Numba and without."""
    if len(codes) <= FEW:
        return Choice(perfect_guess(rules, codes))
    stored = book.book_guess(rules, rows)
    return Choice(stored) if stored else greedy_guess(rules, codes, OUTLOOK)


def expert_guess(rules: Rules, codes: Codes, rows: Rows) -> Choice:
    """The stored strategy's guess, or else the best that a fixed amount of work finds."""
    if guess := book.book_guess(rules, rows) or obvious_guess(codes):
        return Choice(guess)
    if not can_compile():
        return quick_guess(rules, codes, rows)
    guess = _look_ahead(rules, codes)
    return Choice(guess) if guess else greedy_guess(rules, codes, OUTLOOK)


def _look_ahead(rules: Rules, codes: Codes) -> str | None:
    """The guess of the widest search that finishes."""
    work: float = SHORT_CODE_WORK if rules.length <= 4 else LONG_CODE_WORK
    if len(codes) * rules.size > work:
        return None
    from .search import OutOfWork, Search

    guess = None
    with suppress(OutOfWork):
        for width in WIDENING:
            search = Search(rules, len(codes), width, work)
            guess, work = search.guess(codes), search.work
    return guess


def warm_up() -> None:
    """Load the stored strategies, and compile the kernels by using them all on a tiny game."""
    for preset in book.WIDTHS:
        book.load(preset)
    if can_compile():
        codes = all_codes(rules := Rules(3, 1, 5, repeats=False))
        compiled_costs(codes, codes, OUTLOOK)
        _look_ahead(rules, codes)
