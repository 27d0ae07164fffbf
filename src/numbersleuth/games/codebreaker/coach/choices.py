"""A few good guesses to choose from."""

from collections.abc import Iterator

from ...coaching.ratings import bits
from ...coaching.situation import Situation
from ..codes import Clue, Rules
from ..solver.advice import expert_guess
from ..solver.greedy import OUTLOOK, plain_costs, worthwhile_guesses
from ..solver.remaining import pairs, remaining

SAMPLE = 1000  # of the codes, and of the guesses
MOST_COMPARED = 200
GOOD = 0.75  # of the information that the best guess gives


def good_guesses(situation: Situation[Rules, str, Clue]) -> Iterator[str]:
    """What `expert` would guess, and then the next best whose clues have other odds."""
    rules, codes = situation.rules, remaining(situation.rules, situation.clues)
    yield (best := expert_guess(rules, codes, pairs(situation.clues)).guess)
    sample, guesses = codes.sample(SAMPLE), worthwhile_guesses(rules, codes).sample(SAMPLE)
    seen = [codes.sizes(best)]
    enough = GOOD * bits(seen[0].values())
    for guess in guesses.take(plain_costs(sample, guesses, OUTLOOK).argsort(kind="stable")[:MOST_COMPARED]):
        if (sizes := codes.sizes(guess)) not in seen and bits(sizes.values()) >= enough:
            seen.append(sizes)
            yield guess
