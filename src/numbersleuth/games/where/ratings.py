"""Judging a question by the Noes that it risks for what it finds out, and apart from its luck."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal

from ..coaching import Preview, Rating
from ..typed import counted
from .house_sets import HouseSet, houses_left, told
from .kinds import kinds_of, praise_for
from .odds import AS_GOOD, price_now, teaching_question, waste_of
from .question import Question
from .repertoire import is_sayable
from .rules import Asked, Row, Rules, confirmed
from .telling import chance

_GOOD = 0.1  # in Noes. Two chances of Yes in three is within this, and an even chance is not.
_LIKELY = 0.6
_FRESH_AFTER = 8  # questions


def preview(rules: Rules, clues: Sequence[Row], asked: Asked) -> Preview:
    houses = houses_left(rules.board, clues)
    if not houses:
        return Preview((), "The answers so far can’t all be true, so there is no telling.")
    if asked.meaning is None:
        outcomes = ("Yes", len(houses)), ("No", len(houses))
        return Preview(
            outcomes, "The computer can’t read this question, so it can’t tell what it would show."
        )
    yeses = len(houses.where(asked.meaning, True))
    if yeses in (0, len(houses)):
        answer = "Yes" if yeses else "No"
        return Preview(
            ((answer, len(houses)),), f"The answer can be worked out already. It must be {answer}."
        )
    if 2 * yeses == len(houses):
        verdict = "It is just as likely to end the turn as to keep it."
    elif 2 * yeses > len(houses):
        verdict = "It is more likely to keep the turn than to end it."
    else:
        verdict = "Turned round, it would tell just as much and keep the turn more often."
    remark = f"The chance of a Yes is {chance(yeses, len(houses))}. {verdict}"
    return Preview((("Yes", yeses), ("No", len(houses) - yeses)), remark)


def rate(rules: Rules, clues: Sequence[Row], asked: Row) -> Rating:
    question, answer = told(asked)
    houses, kinds = houses_left(rules.board, clues), kinds_of(question)
    size, left = len(houses), len(houses.where(question, answer))
    if not size:
        return Rating(
            "fair", "even", ("The answers before this didn’t agree, so it can’t be judged.",), None, kinds
        )
    price = price_now(rules, clues, asked.turn)
    if left in (0, size):
        return _already_known(houses, clues, asked, price, fits=bool(left))

    yeses = left if answer else size - left
    rival, turned = teaching_question(houses, price, Random(0)), question.negated()
    standard = waste_of(houses, rival, price)
    behind = waste_of(houses, question, price) - standard
    choice: Literal["best", "good", "fair"] = (
        "best" if behind <= AS_GOOD else "good" if behind <= _GOOD else "fair"
    )
    if is_sayable(turned) and waste_of(houses, turned, price) - standard <= min(_GOOD, behind - AS_GOOD):
        rival = turned
    remarks = [
        praise_for(_first_uses(kinds, clues)) or _plain_praise(choice, left, yeses, size),
        f"The chance of a Yes was {chance(yeses, size)}.",
        *_outcome(turned, answer, yeses, size, matters=price < 1),
    ]
    if choice != "best" and rival != turned:
        remarks.append(_comparison(yeses, len(houses.where(rival, True)), size))
    surprise = left <= (1 - _LIKELY) * size
    luck: Literal["lucky", "even", "unlucky"] = "even" if not surprise else "lucky" if answer else "unlucky"
    return Rating(choice, luck, tuple(remarks), None if choice == "best" else str(rival), kinds)


def _first_uses(kinds: tuple[str, ...], clues: Sequence[Row]) -> tuple[str, ...]:
    """Praise for an idea wears thin if it comes with every question."""
    earlier = {kind for clue in clues[-_FRESH_AFTER:] for kind in kinds_of(told(clue)[0])}
    return tuple(kind for kind in kinds if kind not in earlier)


def _plain_praise(choice: str, left: int, yeses: int, size: int) -> str:
    if left == 1:
        return "This question found the last piece of the house."
    if choice == "best":
        return "This was as good a question as any."
    if choice == "good" and yeses >= _LIKELY * size:
        return "This question made a Yes likely, which is the way to keep a turn."
    if 2 * left < size:
        return "This question ruled out most of the houses that were left."
    if 3 * left <= 2 * size:
        return "This question ruled out a big share of the houses."
    return "This question found out something new."


def _outcome(turned: Question, answer: bool, yeses: int, size: int, matters: bool) -> Iterator[str]:
    """`matters` is false when the turn was about to end whatever the answer."""
    left = counted(yeses if answer else size - yeses, "house")
    other = f"Turned round, “{turned}”" if is_sayable(turned) else "Turned round, it"
    if not matters:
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


def _comparison(yeses: int, rivals: int, size: int) -> str:
    odds = chance(rivals, size)
    if rivals > yeses:
        return f"There was a safer question, whose chance of a Yes was {odds}."
    return f"A bolder question, whose chance of a Yes was {odds}, would find out more."


def _already_known(houses: HouseSet, clues: Sequence[Row], asked: Row, price: float, fits: bool) -> Rating:
    question, answer = told(asked)
    place = question.placement()
    fresh = place is not None and place[0] not in confirmed(tuple(clues), asked.turn)
    if fits and answer and fresh and (len(houses) == 1 or asked.question.claim):
        remark = "This room had been worked out, so the Yes was certain. It counts towards the win."
        return Rating("best" if len(houses) == 1 else "good", "even", (remark,))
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
