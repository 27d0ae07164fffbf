"""Perfect play with few secrets left."""

from ..letters import Calculation
from .code_sets import Worlds
from .search import EXHAUSTIVE, play_out

EXACT_LIMIT = 48  # with no more secrets than this, there is time to try every calculation


def perfect_question(worlds: Worlds) -> Calculation:
    """One that leads to the `fewest_questions`. At least two secrets must remain."""
    return play_out(worlds, EXHAUSTIVE)[1]


def fewest_questions(worlds: Worlds) -> int:
    """What perfect play needs to leave one secret, summed over at most `EXACT_LIMIT` of them."""
    return play_out(worlds, EXHAUSTIVE)[0] if worlds.count > 1 else 0
