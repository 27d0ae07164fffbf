"""Judging a question by the Noes that it risks for what it finds out, and apart from its luck."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Literal

from ...coaching.ratings import Preview, Rating
from ...core.phrases import counted
from ..asked import TurnSoFar
from ..question import Question
from ..question.allowance import HEAVIEST
from ..rules import Asked, Row, Rules
from ..solver.house_sets import HouseSet, houses_left, told
from ..solver.repertoire import is_sayable
from ..solver.search import AS_GOOD, FREE_NO, price_now, questions_left, teaching_question, waste_at
from ..wording.phrases import chance
from .kinds import kinds_of, praise_for

_GOOD = 0.1  # in Noes. Two chances of Yes in three is within this, and an even chance is not.
_LIKELY = 0.6
_FRESH_AFTER = 8  # questions


def preview(rules: Rules, spent: int, clues: Sequence[Row], asked: Asked) -> Preview[bool]:
    houses = houses_left(rules.board, clues)
    if not houses:
        return Preview((), "The answers so far can’t all be true, so there is no telling.")
    if asked.meaning is None:
        outcomes = (True, len(houses)), (False, len(houses))
        return Preview(
            outcomes, "The computer can’t read this question, so it can’t tell what it would show."
        )
    if asked.meaning.work.price > HEAVIEST:
        return Preview((), "This question is too big for the computer to work out what it would show.")
    yeses = len(houses.where(asked.meaning, True))
    if yeses in (0, len(houses)):
        answer = "Yes" if yeses else "No"
        return Preview(
            ((bool(yeses), len(houses)),), f"The answer can be worked out already. It must be {answer}."
        )
    if questions_left(rules, spent) == 1 and not asked.claim:
        verdict = "It is the last question of the turn, so a No costs nothing."
    elif 2 * yeses == len(houses):
        verdict = "It is just as likely to end the turn as to keep it."
    elif 2 * yeses > len(houses):
        verdict = "It is more likely to keep the turn than to end it."
    else:
        verdict = "Turned round, it would tell just as much and keep the turn more often."
    remark = f"The chance of a Yes is {chance(yeses, len(houses))}. {verdict}"
    return Preview(((True, yeses), (False, len(houses) - yeses)), remark)


def rate(rules: Rules, spent: int, clues: Sequence[Row], asked: Row) -> Rating:
    question, answer = told(asked)
    houses, kinds = houses_left(rules.board, clues), kinds_of(question)
    size, left = len(houses), len(houses.where(question, answer))
    if not size:
        return Rating(
            "fair", "even", ("The answers before this didn’t agree, so it can’t be judged.",), None, kinds
        )
    price = price_now(replace(rules, cap=None) if asked.question.claim else rules, spent)
    if left in (0, size):
        confirming = _confirming(rules, spent, clues, asked, size) if left else None
        return confirming or _already_known(houses, asked, price, fits=bool(left))

    yeses, free = left if answer else size - left, price == FREE_NO
    rival, turned = teaching_question(houses, price, Random(0)), question.negated()
    rivals = len(houses.where(rival, True))
    standard = waste_at(size, size - rivals, price)
    behind = waste_at(size, size - yeses, price) - standard
    choice: Literal["best", "good", "fair"] = (
        "best" if behind <= AS_GOOD else "good" if behind <= _GOOD else "fair"
    )
    if is_sayable(turned) and waste_at(size, yeses, price) - standard <= min(_GOOD, behind - AS_GOOD):
        rival = turned
    remarks = [
        praise_for(_first_uses(kinds, clues)) or _plain_praise(choice, left, 0 if free else yeses, size),
        f"The chance of a Yes was {chance(yeses, size)}.",
        *_outcome(turned, answer, yeses, size, free),
    ]
    if choice != "best" and rival != turned:
        remarks.append(_comparison(yeses, rivals, size, free))
    surprise, welcome = left <= (1 - _LIKELY) * size, answer or free
    luck: Literal["lucky", "even", "unlucky"] = "even" if not surprise else "lucky" if welcome else "unlucky"
    return Rating(choice, luck, tuple(remarks), None if choice == "best" else str(rival), kinds)


def _first_uses(kinds: tuple[str, ...], clues: Sequence[Row]) -> tuple[str, ...]:
    """Praise for an idea wears thin if it comes with every question."""
    earlier = {kind for clue in clues[-_FRESH_AFTER:] for kind in kinds_of(told(clue)[0])}
    return tuple(kind for kind in kinds if kind not in earlier)


def _plain_praise(choice: str, left: int, keeping: int, size: int) -> str:
    """`keeping` is how many of the houses would have kept a turn that could be lost."""
    if left == 1:
        return "This question found the last piece of the house."
    if choice == "best":
        return "This was as good a question as any."
    if choice == "good" and keeping >= _LIKELY * size:
        return "This question made a Yes likely, which is the way to keep a turn."
    if 2 * left < size:
        return "This question ruled out most of the houses that were left."
    if 3 * left <= 2 * size:
        return "This question ruled out a big share of the houses."
    return "This question found out something new."


def _outcome(turned: Question, answer: bool, yeses: int, size: int, free: bool) -> Iterator[str]:
    left = counted(yeses if answer else size - yeses, "house")
    other = f"Turned round, “{turned}”" if is_sayable(turned) else "Turned round, it"
    if free:
        yield f"It was the last question of the turn, so a No cost nothing. It left {left} out of {size:,}."
    elif answer:
        yield f"The Yes kept the turn, and left {left} out of {size:,}."
        if 2 * yeses < size:
            yield f"{other} would have told just as much, with a better chance of a Yes."
    else:
        bad_luck = "The No was bad luck, but" if yeses >= _LIKELY * size else "The No ended the turn, but"
        yield f"{bad_luck} it helped: it left {left} out of {size:,}."
        if 2 * yeses < size:
            yield f"{other} would have told just as much, and kept the turn."
        elif 2 * yeses == size:
            yield f"{other} would have kept the turn, but nobody could have known that."


def _comparison(yeses: int, rivals: int, size: int, free: bool) -> str:
    odds = chance(rivals, size)
    if free:
        return f"A question whose chance of a Yes was {odds} would find out more."
    if rivals > yeses:
        return f"There was a safer question, whose chance of a Yes was {odds}."
    return f"A bolder question, whose chance of a Yes was {odds}, would find out more."


def _confirming(rules: Rules, spent: int, clues: Sequence[Row], asked: Row, size: int) -> Rating | None:
    """For a Yes that was certain, if it was asked for on the way to winning."""
    question, answer = told(asked)
    certain = "This room had been worked out, so the Yes was certain."
    counts = Rating("best" if size == 1 else "good", "even", (f"{certain} It counts towards the win.",))
    if answer and asked.question.claim:
        return counts
    if not (answer and size == 1 and (place := question.placement())):
        return None
    confirmed, left = TurnSoFar.of(clues, asked.turn).confirmed, questions_left(rules, spent)
    if place[0] in confirmed:
        return None
    if left is None or left >= rules.board.numbers - len(confirmed):
        return counts
    advice = "The turn had too few questions left to ask about every room, but a claim would have won."
    return Rating("known", "even", (certain, advice))


def _already_known(houses: HouseSet, asked: Row, price: float, fits: bool) -> Rating:
    question, answer = told(asked)
    if not fits:
        remarks = ["This answer didn’t fit the earlier ones, so one of them must have been a slip."]
    elif answer:
        remarks = ["This was a safe way to check: the earlier answers meant that a Yes was certain."]
    else:
        remarks = ["Checking is a good habit. Here the earlier answers already meant that it would be a No."]
    if len(houses) == 1:
        remarks.append("There were enough clues to work out the whole house.")
    better = str(teaching_question(houses, price, Random(0))) if len(houses) > 1 else None
    return Rating("known", "even", tuple(remarks), better, kinds_of(question))
