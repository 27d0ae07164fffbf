"""What a question would reveal, and the Noes that it risks for what it finds out."""

from collections.abc import Sequence
from dataclasses import replace
from operator import not_
from random import Random

from ...coaching.ratings import Bands, Preview, Rating, luck_of, unjudged
from ...coaching.situation import Situation
from ..asked import TurnSoFar
from ..question.allowance import HEAVIEST
from ..reasoning.kinds import kinds_of
from ..rules import GAME, Asked, Row, Rules
from ..solver.house_sets import houses_left, told
from ..solver.repertoire import is_sayable
from ..solver.search import AS_GOOD, FREE_NO, price_now, questions_left, teaching_question, waste_at
from ..wording import ratings as wording

# In Noes. Two chances of Yes in three is good, and an even chance is not.
BANDS = Bands(best=AS_GOOD, good=0.1)
_FRESH_AFTER = 8  # questions


def _price(situation: Situation[Rules, Asked, bool], asked: Asked) -> float:
    """The cap never cuts a claim short."""
    return price_now(replace(situation.rules, cap=None) if asked.claim else situation.rules, situation.spent)


def preview(situation: Situation[Rules, Asked, bool], asked: Asked) -> Preview[bool]:
    houses = houses_left(situation.rules.board, situation.clues)
    if not (size := len(houses)):
        return Preview((), wording.MUDDLE)
    if asked.meaning is None:
        return Preview(((True, size), (False, size)), wording.UNREAD)
    if asked.meaning.work.price > HEAVIEST:
        return Preview((), wording.TOO_BIG)
    yeses = len(houses.where(asked.meaning, True))
    outcomes = tuple(each for each in ((True, yeses), (False, size - yeses)) if each[1])
    return Preview(outcomes, wording.preview(yeses, size, free=_price(situation, asked) == FREE_NO))


def rate(situation: Situation[Rules, Asked, bool], asked: Row) -> Rating:
    (question, answer), price = told(asked), _price(situation, asked.question)
    houses, kinds = houses_left(situation.rules.board, situation.clues), kinds_of(question)
    size, left = len(houses), len(houses.where(question, answer))
    if not size:
        return unjudged(GAME.words, kinds)
    if answer and left == size and (confirming := _confirming(situation, asked, size)):
        return confirming
    if left in (0, size):
        better = str(teaching_question(houses, price, Random(0))) if size > 1 else None
        return Rating("known", "even", tuple(wording.already_known(answer, bool(left), size)), better, kinds)

    yeses, free = left if answer else size - left, price == FREE_NO
    rival, turned = teaching_question(houses, price, Random(0)), question.negated()
    rivals = len(houses.where(rival, True))
    standard = waste_at(size, size - rivals, price)
    behind = waste_at(size, size - yeses, price) - standard
    if is_sayable(turned) and waste_at(size, yeses, price) - standard <= min(BANDS.good, behind - AS_GOOD):
        rival = turned
    choice = BANDS.choice(behind)
    # While a No costs the turn, it is the worse answer, however much it tells.
    luck = luck_of({True: yeses, False: size - yeses}, answer, None if free else not_)
    remarks = [
        wording.praise(_first_uses(kinds, situation.clues), choice, left, 0 if free else yeses, size),
        *wording.outcome(turned, answer, yeses, size, free),
    ]
    if choice != "best" and rival != turned:
        remarks.append(wording.why_better(yeses, rivals, size, free))
    return Rating(choice, luck, tuple(remarks), None if choice == "best" else str(rival), kinds)


def _first_uses(kinds: tuple[str, ...], clues: Sequence[Row]) -> tuple[str, ...]:
    """Praise for an idea wears thin if it comes with every question."""
    earlier = {kind for clue in clues[-_FRESH_AFTER:] for kind in kinds_of(told(clue)[0])}
    return tuple(kind for kind in kinds if kind not in earlier)


def _confirming(situation: Situation[Rules, Asked, bool], asked: Row, size: int) -> Rating | None:
    """For a Yes that was certain, if it was asked for on the way to winning."""
    counts = Rating("best" if size == 1 else "good", "even", wording.CONFIRMED)
    if asked.question.claim:
        return counts
    if size > 1 or not (place := told(asked)[0].placement()):
        return None
    confirmed = TurnSoFar.of(situation.clues, asked.turn).confirmed
    if place[0] in confirmed:
        return None
    left = questions_left(situation.rules, situation.spent)
    in_time = left is None or left >= situation.rules.board.numbers - len(confirmed)
    return counts if in_time else Rating("known", "even", wording.NOT_CLAIMED)
