"""Whole strategies, by each method of `numbersleuth strategy`. Run as a module, it renews stored ones."""

import math
import sys
from collections.abc import Callable

from ..core.compiling import can_compile
from ..core.phrases import listed
from ..core.refusals import Illegal, Malformed, Refusal
from .codes import Rules
from .rules import GAME
from .solver import book
from .solver.advice import expert_guess
from .solver.code_sets import Codes, all_codes
from .solver.greedy import METRICS, greedy_guess
from .solver.proof import Proof
from .solver.trees import Progress, Rows, Stages, Tree, grow

METHODS = ("optimal", "best", *METRICS)
PROOF_LIMIT = 5040  # codes; the next size of game is out of reach


def build(rules: Rules, method: str, fresh: bool = False, stages: Stages = lambda _: None) -> Tree:
    """The method's whole tree. With `fresh`, no stored strategy is read.

    Raises `Malformed` for an unknown method, or a game too large for `optimal`, and `Illegal` for a search
    that is no proof, on a computer without Numba.
    """
    if method not in METHODS:
        message = f"There is no method called “{method[:30]}”. Choose {listed(METHODS, 'or')}."
        raise Malformed("unknown_method", message)
    if method == "optimal" and rules.size > PROOF_LIMIT:
        message = (
            f"With {rules.size:,} codes, this game is too large to prove a strategy optimal: "
            f"the limit is {PROOF_LIMIT:,}. The method “best” gives the strongest one that we can find."
        )
        raise Malformed("too_large", message)
    preset = book.stored_preset(rules)

    def choose(codes: Codes, rows: Rows) -> str:
        if method in METRICS:
            return greedy_guess(rules, codes, METRICS[method], math.inf).guess
        return expert_guess(rules, codes, rows).guess

    if method in METRICS or (preset and not fresh) or (method == "best" and not preset):
        return grow(all_codes(rules), choose, stages("Building the tree"))
    return _searched(rules, book.WIDTHS[preset] if preset else None, stages)


def _searched(rules: Rules, width: int | None, stages: Stages) -> Tree:
    progress = stages("Searching")
    guess = Proof(rules).guess if width is None else _look_ahead(rules, width)
    guess(all_codes(rules), progress)
    return grow(
        all_codes(rules),
        lambda codes, rows: _lowest_alike(rules, guess(codes, None), rows),
        stages("Building the tree"),
    )


def _look_ahead(rules: Rules, width: int) -> Callable[[Codes, Progress | None], str]:
    if not can_compile():
        message = (
            "Searching a game this large needs Numba, which this computer doesn’t have. "
            f"The stored strategies work without it, and so do the methods {listed(METRICS)}."
        )
        raise Illegal("no_numba", message)
    from .solver.search import Search

    return Search(rules, rules.size, width).guess


def _lowest_alike(rules: Rules, guess: str, rows: Rows) -> str:
    """The same guess, but bringing in the lowest of the digits never tried, which are interchangeable."""
    untried = [digit for digit in rules.digits if not any(digit in earlier for earlier, _ in rows)]
    names = dict(zip(dict.fromkeys(digit for digit in guess if digit in untried), untried, strict=False))
    return "".join(names.get(digit, digit) for digit in guess)


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(book.WIDTHS):
        sys.exit(f"Nothing is stored for {listed(sorted(unknown))}. Choose from {listed(book.WIDTHS)}.")
    for name in sys.argv[1:] or book.WIDTHS:
        print(f"Searching {name}", flush=True)
        try:
            book.stored_file(name).write_bytes(book.pack(build(GAME.rules(name), "best", fresh=True)))
        except Refusal as refusal:
            sys.exit(refusal.message)
