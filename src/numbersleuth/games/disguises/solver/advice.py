"""Which calculation to ask: a perfect one, or the best that there is time to find."""

import math

from ...core.compiling import can_compile
from ..letters import Calculation
from ..rules import GAME
from .code_sets import Counts, Worlds, fitting
from .endgame import EXACT_LIMIT, perfect_question
from .greedy import greedy_question, splits
from .search import play_out

SEARCH_LIMIT = 30_000  # with more secrets than this, there is no time to look ahead during a game
EFFORT = 250_000  # a search's time grows as its secrets times its width squared
PLAIN_SLOWDOWN = 10  # without Numba, both of those shrink by this much


def advised_question(worlds: Worlds, counts: Counts) -> Calculation:
    """The perfect one among few secrets, and otherwise the one that tells most. `counts` are the `splits`."""
    return perfect_question(worlds) if worlds.count <= EXACT_LIMIT else greedy_question(counts)


def best_question(worlds: Worlds) -> Calculation:
    """Looks as far ahead as time allows. At least two secrets must remain."""
    if worlds.count <= EXACT_LIMIT:
        return perfect_question(worlds)
    load = worlds.count * (1 if can_compile() else PLAIN_SLOWDOWN)
    if load > SEARCH_LIMIT:
        return greedy_question(splits(worlds))
    return play_out(worlds, math.isqrt(EFFORT // load))[1]


def warm_up() -> None:
    """Build each preset's tables, and compile the kernels."""
    for preset in GAME.presets:
        best_question(fitting(GAME.rules(preset), ()))
