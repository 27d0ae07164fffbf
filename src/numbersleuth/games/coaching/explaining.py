"""Why a mark is certain: by reasoning wherever the techniques reach, and otherwise by trying cases."""

from . import wording
from .coach import AnyCoach
from .deductions import Deduction
from .facts import Fact
from .short_steps import Sentence, ShortStep, short_steps
from .situation import AnySituation

BRIEF = 4  # steps. No shorter way is looked for.


def why(coach: AnyCoach, situation: AnySituation, fact: Fact) -> Deduction:
    """Its clues prove the fact with none to spare. Its steps use others if that makes an easier way."""
    proof = coach.proof(situation, [fact])
    needed = situation.with_clues(clue for clue in situation.clues if clue.seq in proof)
    ways = [coach.derive(needed, fact)]
    if not 0 < len(ways[0]) <= BRIEF and len(proof) < len(situation.clues):
        ways.append(coach.derive(situation, fact))
    steps = min(filter(None, ways), key=len, default=None) or coach.cases(needed, fact)
    return Deduction(_ending_on(fact, steps, coach, situation), proof, (fact,))


def _ending_on(
    fact: Fact, steps: list[ShortStep], coach: AnyCoach, situation: AnySituation
) -> tuple[ShortStep, ...]:
    """Reasoning stops at what a sleuth would take as read, such as the crosses around a ring."""
    if fact in steps[-1].facts:
        return tuple(steps)
    taken = any(f.holds and f.value == fact.value for f in steps[-1].facts) and coach.each_value_once
    said = wording.follows(coach.game.grid(situation.rules), fact, taken)
    return *steps, *short_steps([Sentence(said, (fact,))], recalled=steps[-1].facts)
