"""What a hint can offer: one thing that follows from the clues and the notes, or a question to ask."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from ...coaching.deductions import Argument, Deduction, Hint
from ...coaching.facts import Fact, Progress
from ...coaching.short_steps import ShortStep
from ...coaching.situation import Situation
from ..builder import Taps, build
from ..house import Board
from ..question import Question
from ..reasoning.deductions import reasoners_for
from ..reasoning.notes import Clue, Places
from ..reasoning.solving import step_from, steps_to
from ..rules import Asked, Row, Rules
from ..solver.costs import FREE_NO, price_now
from ..solver.house_sets import (
    HouseSet,
    Options,
    anywhere,
    distinct,
    giving,
    houses_left,
    keeping,
    ruling_out,
    told,
)
from ..wording import hints as wording
from ..wording.steps import explain, prompt
from . import players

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
        hint = Hint.saying(wording.last_room(board, ring), (), [ring])
        return Argument(hint.prompt, hint.deduction, clues)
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
    return Argument(prompt(step), Deduction.of(explain(step)), clues)


def derive(situation: Situation[Rules, Asked, bool], fact: Fact) -> list[ShortStep]:
    board, clues = situation.rules.board, distinct(situation.clues)
    if len(clues) > _MOST_CLUES:
        return []
    unwanted = ~_allowing(board, [fact])[fact.slot]
    reasoners, truth = reasoners_for(board, clues), houses_left(board, clues).options()
    steps = steps_to(lambda options: not options[fact.slot] & unwanted, reasoners, truth)
    return [short for step in steps for short in explain(step, placing=True)]


def cases(situation: Situation[Rules, Asked, bool], fact: Fact) -> list[ShortStep]:
    board, clues = situation.rules.board, situation.clues
    return wording.near_misses(board, [clue.seq for clue in clues], fact, _misses(board, clues, fact))


def _misses(board: Board, clues: Sequence[Row], fact: Fact) -> Iterator[tuple[Places, Clue]]:
    """No clue can be spared, so each is alone in ruling out some house that goes against the fact."""
    against = keeping(board, _allowing(board, [fact.opposite]))
    numbers = {fact.slot + 1}.union(*(giving(*told(clue)).scope for clue in clues))
    for clue in clues:
        house = (houses_left(board, [other for other in clues if other is not clue]) & against).first()
        yield {number: 1 << house.rooms[number - 1] for number in numbers}, Clue.of(clue)


def by_trying(situation: Situation[Rules, Asked, bool], progress: Progress) -> Hint:
    """Of a few rooms to cross out, the one that takes the fewest clues."""
    crosses = [fact for fact in progress.missing if not fact.holds]
    tries = _FACTS_TO_TRY if len(situation.clues) <= _MOST_CLUES else 1
    proofs = {fact: proof(situation, [fact]) for fact in crosses[:: -(-len(crosses) // tries)]}
    fact = min(proofs, key=lambda fact: len(proofs[fact]))
    needed = situation.with_clues(clue for clue in situation.clues if clue.seq in proofs[fact])
    return Hint(wording.could_it_be(situation.rules.board, fact), Deduction.of(cases(needed, fact)))


def advise(situation: Situation[Rules, Asked, bool]) -> Hint:
    rules, pictured = situation.rules, situation.rules.board.theme == "picture"
    if len(houses := houses_left(rules.board, situation.clues)) == 1:
        return Hint.saying(wording.all_found(at_once=pictured or bool(rules.cap)))
    if pictured:
        question = _plain_question(rules.board, houses)
        return replace(Hint.saying(wording.plain_advice(question)), suggestion=Asked.of(question))
    price = price_now(rules, situation.spent)
    question = players.choose(players.TEACHER, houses, situation.clues, price, Random(len(houses)))
    yeses = len(houses.where(question, True))
    said = wording.advice(question, yeses, len(houses), rules.cap, last=price == FREE_NO)
    return replace(Hint.saying(said), suggestion=Asked.of(question))


def _plain_question(board: Board, houses: HouseSet) -> Question:
    """For a child who doesn't type: of the questions that take two taps, the one that splits most evenly."""
    places = [board.row(0), board.row(1), *([room] for room in range(board.rooms))]
    taps = (Taps((number,), tuple(rooms)) for number in range(1, board.numbers + 1) for rooms in places)
    questions = filter(None, (build(board, each).question for each in taps))
    return min(questions, key=lambda asked: abs(2 * len(houses.where(asked, True)) - len(houses)))
