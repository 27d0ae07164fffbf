"""Finding the next step that a person could take, the simplest first, and putting it into words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ...coaching.facts import Fact
from ..house import Board
from ..question import Question
from ..question.maths import BITS
from ..question.read_back.names import COUNT_WORDS
from ..rules import GAME, Row
from ..solver.house_sets import Options, room_limits, told
from ..solver.repertoire import lines
from ..wording.phrases import Places, placings, sentence, statement, within
from .steps import AnyClue, Effort, Reasoner, Step, recall
from .tallies import TallyClue, as_tally

_LONGEST_CHAIN = 3  # clues that a supposition may go through
_SUPPOSITIONS = 16
_MUST, _WOULD = ("must be", "can’t be"), ("would be", "would not be")

Cite = Callable[[Reasoner], str]


def reasoner(clue: Row) -> Reasoner:
    question, answer = told(clue)
    return _reasoner(question, answer, clue.seq, clue.question.text or str(question))


def reasoners(board: Board, clues: Sequence[Row]) -> list[Reasoner]:
    return [*map(reasoner, clues), *(_reasoner(limit, True, None, "") for limit in room_limits(board))]


def _reasoner(question: Question, answer: bool, seq: int | None, text: str) -> Reasoner:
    tally = as_tally(question, answer)
    return TallyClue(question, answer, seq, text, tally) if tally else AnyClue(question, answer, seq, text)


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
    chain = shortened(chain, _is_broken)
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
        _to_the_point(chain),
    )


def _to_the_point(chain: list[Step]) -> tuple[Step, ...]:
    """The chain with each step showing only the numbers that lead on to the clue that breaks."""
    for index in range(len(chain) - 1):
        for number in chain[index].shown:
            step = chain[index]
            after = (*step.after[: number - 1], step.before[number - 1], *step.after[number:])
            rest = _replay(chain[index + 1 :], after, _is_broken)
            if len(step.shown) > 1 and len(rest) == len(chain) - index - 1 and rest[-1].broken:
                shown = {other: mask for other, mask in step.shown.items() if other != number}
                chain = [*chain[:index], replace(step, after=after, shown=shown), *rest]
    return tuple(chain)


def _is_broken(options: Options) -> bool:
    return not options[0]


def shortened(steps: list[Step], arrived: Callable[[Options], bool]) -> list[Step]:
    """The steps without those that the rest can do without."""
    for index in reversed(range(len(steps))):
        if index >= len(steps):
            continue
        rest = _replay(steps[index + 1 :], steps[index].before, arrived)
        if rest and arrived(rest[-1].after):
            steps = [*steps[:index], *rest]
    return steps


def _replay(steps: Sequence[Step], options: Options, arrived: Callable[[Options], bool]) -> list[Step]:
    """Those of the steps that can still be taken, starting from other notes."""
    taken = []
    for old in steps:
        if not arrived(options) and (step := _again(old, options)):
            taken.append(step)
            options = step.after
    return taken


def _again(old: Step, options: Options) -> Step | None:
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
    return f"Clue {clue.seq} says {GAME.say_answer(clue.answer)} to “{clue.text}”"


def by_quoting(clue: Reasoner) -> str:
    """A No to a question about several numbers is spelled out, as it is easy to get wrong."""
    words = None if clue.answer or len(clue.houses.scope) < 2 else statement(clue.question, False)
    quoted = f"The answer to “{clue.text}” was {GAME.say_answer(clue.answer)}"
    return f"{quoted}, so {words}." if words else f"{quoted}."


def explain(step: Step, cite: Cite) -> str:
    """The clue, the reason, and what follows."""
    board = step.clues[0].board
    words = _suppose_words(step, cite) if step.parts else [_cited(step, cite), step.reason(False)]
    if not words[0].replace("both ", "").endswith(f" {placings(board, step.shown)}.") or any(words[1:]):
        words.append(f"So {_conclusion(board, step.shown)}.")
    return " ".join(" ".join(words).split())


def _conclusion(board: Board, shown: Places) -> str:
    mask, *others = set(shown.values())
    if len(shown) < board.numbers or others:
        return placings(board, shown, _MUST)
    nobody = "no person or pet" if board.theme == "picture" else "no number"
    return f"{nobody} can be {within(board, 2**board.rooms - 1 - mask)}"


def _cited(step: Step, cite: Cite) -> str:
    clue = step.clues[0]
    if clue.seq is None:
        return f"A room has space for only {COUNT_WORDS[clue.board.capacity or 0]}."
    return cite(clue)


def _suppose_words(step: Step, cite: Cite) -> list[str]:
    board, words = step.clues[0].board, [step.reason(False)]
    last: Places = {number: step.parts[0].before[number - 1] for number in step.shown}
    for part in step.parts:
        reason = part.reason(True)
        just_said = not part.broken and reason == recall(placings(board, last), True)
        words += [_cited(part, cite), "" if just_said else reason]
        last = {n: left if (left := part.after[n - 1]).bit_count() == 1 else m for n, m in part.shown.items()}
        words.append("That doesn’t fit!" if part.broken else f"Then {placings(board, last, _WOULD)}.")
    return words
