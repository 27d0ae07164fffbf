"""Finding the next step that a person could take, the simplest first, and putting it into words."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from ..coaching import Fact
from .house import Board
from .house_sets import Options, room_limit, told
from .question.maths import BITS
from .question.names import COUNT_WORDS
from .repertoire import lines
from .rules import Row
from .steps import AnyClue, Effort, Reasoner, Step
from .tallies import TallyClue, as_tally
from .telling import placings, sentence, statement

_LONGEST_CHAIN = 3  # clues that a supposition may go through
_SUPPOSITIONS = 16
_MUST, _WOULD = ("must be", "can’t be"), ("would be", "would not be")

Cite = Callable[[Reasoner], str]


def reasoner(clue: Row) -> Reasoner:
    question, answer = told(clue)
    text = clue.question.text or str(question)
    if tally := as_tally(question, answer):
        return TallyClue(question, answer, clue.seq, text, tally)
    return AnyClue(question, answer, clue.seq, text)


def reasoners(board: Board, clues: Sequence[Row]) -> list[Reasoner]:
    limit = room_limit(board)
    return [*map(reasoner, clues), *([AnyClue(limit, True, None, "")] if limit else [])]


def simplest_step(clues: Sequence[Reasoner], options: Options, most: Effort) -> Step | None:
    """The easiest step from one clue. Of those as easy, the one that leaves the fewest rooms open."""
    steps = (step for clue in clues if (step := clue.step(options)) and step.effort <= most)
    return min(steps, key=lambda step: (step.effort, sum(map(int.bit_count, step.after))), default=None)


def supposition(clues: Sequence[Reasoner], options: Options, truth: Options) -> Step | None:
    """A place to rule out by trying it. `truth` only saves trying the places that are in fact possible."""
    for number, mask in islice(_wrong_places(clues[0].board, options, truth), _SUPPOSITIONS):
        if step := _suppose(clues, options, number, mask):
            return step
    return None


def _wrong_places(board: Board, options: Options, truth: Options) -> Iterator[tuple[int, int]]:
    areas = [sum(1 << room for room in line) for line in lines(board)]
    for number, noted in sorted(enumerate(options, 1), key=lambda pair: pair[1].bit_count()):
        masks = dict.fromkeys([*(noted & area for area in areas), *(1 << room for room in BITS[noted])])
        yield from ((number, mask) for mask in masks if mask and not mask & truth[number - 1])


def _suppose(clues: Sequence[Reasoner], options: Options, number: int, mask: int) -> Step | None:
    start = (*options[: number - 1], mask, *options[number:])
    chain: list[Step] = []
    while not (chain and chain[-1].broken):
        step = simplest_step(clues, chain[-1].after if chain else start, Effort.WORKING)
        if step is None or len(chain) > 2 * _LONGEST_CHAIN:
            return None
        chain.append(step)
    chain = shortened(chain, start, lambda end: not end[0])
    if len(chain) > _LONGEST_CHAIN:
        return None
    board = clues[0].board
    after = (*options[: number - 1], options[number - 1] & ~mask, *options[number:])
    return Step(
        tuple(dict.fromkeys(step.clues[0] for step in chain)),
        Effort.SUPPOSING,
        options,
        after,
        {number: 2**board.rooms - 1 - mask},
        lambda _: sentence(f"suppose that {placings(board, {number: mask})}"),
        tuple(chain),
    )


def shortened(steps: list[Step], start: Options, arrived: Callable[[Options], bool]) -> list[Step]:
    """The steps without those that the rest can do without."""
    for index in reversed(range(len(steps))):
        if index >= len(steps):
            continue
        rest, options = steps[:index], steps[index - 1].after if index else start
        for old in steps[index + 1 :]:
            if not arrived(options) and (step := _again(old, options)):
                rest.append(step)
                options = step.after
        if arrived(options):
            steps = rest
    return steps


def _again(old: Step, options: Options) -> Step | None:
    """The same kind of step from other notes."""
    if old.parts:
        ((number, allowed),) = old.shown.items()
        tried = options[number - 1] & ~allowed
        return _suppose(old.clues, options, number, tried) if tried else None
    return simplest_step(old.clues, options, max(old.effort, Effort.LINKING))


def new_facts(before: Options, after: Options) -> tuple[Fact, ...]:
    """The rooms newly crossed out, and the numbers newly placed."""
    facts = []
    for slot, (was, left) in enumerate(zip(before, after, strict=True)):
        if was != left and left.bit_count() == 1:
            facts.append(Fact(slot, str(BITS[left][0]), True))
        facts += [Fact(slot, str(room), False) for room in BITS[was & ~left]]
    return tuple(facts)


def by_number(clue: Reasoner) -> str:
    """For puzzles, whose clues are numbered."""
    if words := statement(clue.question, clue.answer):
        return f"Clue {clue.seq} says that {words}."
    return f"Clue {clue.seq} says {'Yes' if clue.answer else 'No'} to “{clue.text}”"


def by_quoting(clue: Reasoner) -> str:
    return f"The answer to “{clue.text}” was {'Yes' if clue.answer else 'No'}."


def explain(step: Step, cite: Cite, supposing: bool = False) -> str:
    """The clue, the reason, and what follows."""
    clue = step.clues[0]
    board = clue.board
    if step.parts:
        words = [step.reason(False), *(explain(part, cite, True) for part in step.parts)]
    elif clue.seq is None:
        words = [f"A room has space for only {COUNT_WORDS[board.capacity or 0]}.", step.reason(supposing)]
    else:
        words = [cite(clue), step.reason(supposing)]
    if step.broken:
        words.append("That doesn’t fit!")
    elif supposing:
        words.append(f"Then {placings(board, {n: step.after[n - 1] for n in step.shown}, _WOULD)}.")
    elif not words[0].replace("both ", "").endswith(f"says that {placings(board, step.shown)}."):
        words.append(f"So {placings(board, step.shown, _MUST)}.")
    return " ".join(" ".join(words).split())
