"""Works clues out the way a person does: always the simplest step that gets somewhere."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ..letters import NO_LETTER
from .notes import FEW, Board, Digits, Idea, Line, Step, one_way_round

LONGEST_TRIAL = 4  # the most steps between a supposition and its dead end


def changes_nothing(line: Line) -> bool:
    """Whether the clue is like A + B = A, and unlike A − B = B."""
    asked = line.asked
    return line.answer == asked.left or (line.answer == asked.right and asked.sign in "+*")


def _bounds(board: Board, line: Line, slot: int, fit: Digits) -> Step:
    options, digits = board.options[slot], board.digits
    by_size = line.asked.sign != "/" or line.answer != NO_LETTER
    if by_size and min(options) < min(fit):
        idea, kept = Idea.AT_LEAST, digits.difference(range(min(fit)))
    elif by_size and max(options) > max(fit):
        idea, kept = Idea.AT_MOST, frozenset(range(max(fit) + 1))
    else:
        idea, kept = Idea.NO_PARTNER, digits - (options - fit)
    return Step(idea, board, {slot: fit if len(kept & options) == 1 else kept}, line)


def line_step(board: Board, line: Line) -> Step | None:
    """The simplest thing that one clue adds to the board. The clue must still have a way to work."""
    slots, ways = line.equation.slots, board.ways(line)
    fits = {slot: frozenset(way[place] for way in ways) for place, slot in enumerate(slots)}
    news = {slot: fit for slot, fit in fits.items() if fit != board.options[slot]}
    if not news:
        return None
    if changes_nothing(line):
        settled = {slot: fit for slot, fit in news.items() if fit in ({0}, {1})}
        others = {slot: board.digits - (board.options[slot] - fit) for slot, fit in news.items()}
        return Step(Idea.UNCHANGED if settled else Idea.NOT_ZERO, board, settled or others, line)
    if line.answer != NO_LETTER:
        if sum(slot not in board.placed for slot in slots) == 1 and len(slots) == 3:
            return Step(Idea.FILL_IN, board, news, line)
        if len(one_way_round(line, ways)) <= FEW:
            return Step(Idea.FEW_WAYS, board, news, line)
        if zeros := {slot: board.digits - {0} for slot in slots if 0 in board.options[slot]}:
            return Step(Idea.NOT_ZERO, board, zeros, line)
    return min((_bounds(board, line, slot, fit) for slot, fit in news.items()), key=_order)


def _order(step: Step) -> tuple[Idea, bool, int]:
    return step.idea, not step.places, step.listed


def _plain_steps(board: Board, clues: Sequence[Line]) -> Iterator[Step]:
    yield from filter(None, (line_step(board, line) for line in clues))
    for slot in board.open_slots:
        if len(board.options[slot]) == 1:
            yield Step(Idea.LAST_DIGIT, board, {slot: board.options[slot]}, about=(slot,))
    for digit in sorted(board.digits.difference(board.placed.values())):
        holders = [slot for slot, options in enumerate(board.options) if digit in options]
        if len(holders) == 1:
            yield Step(Idea.LAST_LETTER, board, {holders[0]: frozenset({digit})})


def _shared(board: Board) -> Step | None:
    for count in (2, 3):
        for group in combinations([s for s in board.open_slots if len(board.options[s]) <= count], count):
            used = frozenset[int]().union(*(board.options[slot] for slot in group))
            others = [s for s in board.open_slots if s not in group and board.options[s] & used]
            if len(used) == count and others:
                return Step(Idea.SHARED, board, dict.fromkeys(others, board.digits - used), about=group)
    return None


def _dead_end(board: Board, clues: Sequence[Line]) -> Step | None:
    for slot in board.open_slots:
        if not board.options[slot]:
            return Step(Idea.LAST_DIGIT, board, {}, about=(slot,))
    return next((Step(Idea.FEW_WAYS, board, {}, line) for line in clues if not board.ways(line)), None)


def _trial(board: Board, clues: Sequence[Line], slot: int, digit: int) -> tuple[Step, ...]:
    """The steps from supposing a digit to a dead end, if simple ones get there soon."""
    start = len(board.steps)
    board = board.after(Step(Idea.SUPPOSE, board, {slot: frozenset({digit})}))
    while (end := _dead_end(board, clues)) is None:
        forced = [step for step in _plain_steps(board, clues) if step.places and step.idea <= Idea.FEW_WAYS]
        if not forced:
            return ()
        step = min(forced, key=_order)
        board = board.after(
            Step(step.idea, board, {s: step.keeps[s] for s in step.places}, step.line, step.about)
        )
    needed = [step for step in board.steps[start + 1 :] if step in end.needs]
    return (board.steps[start], *needed, end) if len(needed) <= LONGEST_TRIAL else ()


def _suppose(board: Board, clues: Sequence[Line]) -> Step | None:
    """The shortest trial among the letters with the fewest digits left."""
    for count in range(2, FEW + 1):
        steps = [
            Step(
                Idea.SUPPOSE,
                board,
                {slot: (board.options[slot] if count == 2 else board.digits) - {digit}},
                trial=trial,
            )
            for slot in board.open_slots
            if len(board.options[slot]) == count
            for digit in sorted(board.options[slot])
            if (trial := _trial(board, clues, slot, digit))
        ]
        if steps:
            return min(steps, key=lambda step: len(step.trial))
    return None


def work_out(board: Board, clues: Sequence[Line], hardest: Idea = Idea.SUPPOSE) -> Iterator[Step]:
    """Step after step, until no idea up to `hardest` adds anything. The clues must not conflict."""
    while board.open_slots:
        step = min(_plain_steps(board, clues), key=_order, default=None)
        if step is None and hardest >= Idea.SHARED:
            step = _shared(board)
        if step is None and hardest >= Idea.SUPPOSE:
            step = _suppose(board, clues)
        if step is None or step.idea > hardest:
            return
        yield step
        board = board.after(step)
