"""What a hint can offer: one thing that follows from the clues and the notes, or a question to ask."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from ...coaching.deductions import Argument, Deduction, Hint
from ...coaching.facts import Fact, Progress
from ...coaching.situation import Situation
from ..house import Board
from ..question.maths import BITS
from ..reasoning.deductions import reasoners_for
from ..reasoning.solving import step_from
from ..rules import Asked, Row, Rules
from ..solver.house_sets import Options, anywhere, distinct, houses_left, keeping, ruling_out
from ..solver.search import FREE_NO, price_now, teaching_question
from ..wording import hints as wording
from ..wording.steps import explain, prompt

_FACTS_TO_TRY = 6
_MOST_CLUES = 80  # among which to look for a short argument


def _allowing(board: Board, facts: Iterable[Fact]) -> Options:
    """The notes that say just this."""
    options = list(anywhere(board))
    for fact in facts:
        room = 1 << int(fact.value)
        options[fact.slot] &= room if fact.holds else ~room
    return tuple(options)


def proof(
    situation: Situation[Rules, Asked, bool], facts: Sequence[Fact], favoured: Collection[int] = ()
) -> tuple[int, ...]:
    board = situation.rules.board
    return ruling_out(~keeping(board, _allowing(board, facts)), situation.clues, favoured)


def argue(
    situation: Situation[Rules, Asked, bool], progress: Progress, quotable: Sequence[Row]
) -> Argument | None:
    board, clues = situation.rules.board, distinct(situation.clues)
    options = _allowing(board, progress.sound)
    if ring := next((f for f in progress.missing if f.holds and options[f.slot].bit_count() == 1), None):
        question, text = wording.last_room(board, ring)
        return Argument(question, Deduction(text, (), (ring,)), clues)
    if len(clues) > _MOST_CLUES:
        # Settle on one room to cross out, and look only at the clues behind that and behind the notes.
        wanted = {*proof(situation, progress.missing[:1]), *proof(situation, progress.sound)}
        if len(clues := [clue for clue in clues if clue.seq in wanted]) > _MOST_CLUES:
            return None
    allowed = {clue.seq for clue in quotable}
    reasoners = reasoners_for(board, [clue for clue in clues if clue.seq in allowed])
    if (step := step_from(options, reasoners, houses_left(board, clues).options())) is None:
        return None
    # A number that is placed only by its other rooms being crossed out is left for the next hint.
    placed = (
        Fact(n - 1, str(BITS[mask][0]), True) for n, mask in step.shown.items() if mask.bit_count() == 1
    )
    facts = *placed, *(fact for fact in step.facts if not fact.holds)
    return Argument(prompt(step), Deduction(explain(step), step.cites, facts), clues)


def by_trying(situation: Situation[Rules, Asked, bool], progress: Progress) -> Hint:
    """Of a few rooms to cross out, the one that takes the fewest clues."""
    crosses = [fact for fact in progress.missing if not fact.holds]
    tries = _FACTS_TO_TRY if len(situation.clues) <= _MOST_CLUES else 1
    proofs = {fact: proof(situation, [fact]) for fact in crosses[:: -(-len(crosses) // tries)]}
    fact = min(proofs, key=lambda fact: len(proofs[fact]))
    return Hint.saying(wording.trying(situation.rules.board, fact), proofs[fact], [fact])


def advise(situation: Situation[Rules, Asked, bool]) -> Hint:
    rules = situation.rules
    if len(houses := houses_left(rules.board, situation.clues)) == 1:
        return Hint.saying(wording.all_found(rules.cap))
    price = price_now(rules, situation.spent)
    question = teaching_question(houses, price, Random(0))
    yeses = len(houses.where(question, True))
    return Hint.saying(wording.advice(question, yeses, len(houses), rules.cap, last=price == FREE_NO))
