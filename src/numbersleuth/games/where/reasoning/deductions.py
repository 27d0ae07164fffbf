"""What one clue at a time adds to the notes."""

from collections.abc import Iterable, Sequence

from ..asked import Row
from ..house import Board
from ..solver.house_sets import Options, room_limits
from .notes import Clue, Effort, Step
from .reasoners import GeneralReasoner, Reasoner
from .tallies import TallyReasoner, as_tally


def reasoner(clue: Clue) -> Reasoner:
    tally = as_tally(clue.question, clue.answer)
    return TallyReasoner(clue, tally) if tally else GeneralReasoner(clue)


def reasoners_for(board: Board, rows: Sequence[Row]) -> list[Reasoner]:
    clues = *map(Clue.of, rows), *(Clue(limit, True) for limit in room_limits(board))
    return list(map(reasoner, clues))


def plain_steps(reasoners: Iterable[Reasoner], hardest: Effort, options: Options) -> list[Step]:
    """The easiest first, and of those as easy, the one that leaves the fewest rooms open."""
    steps = (step for each in reasoners if (step := each.step(options)) and step.effort <= hardest)
    return sorted(steps, key=lambda step: (step.effort, sum(map(int.bit_count, step.after))))
