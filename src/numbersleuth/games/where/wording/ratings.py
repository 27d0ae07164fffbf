"""What previews and ratings say of a question. It is `free` if the turn ends after it in any case."""

from collections.abc import Iterator, Sequence

from ...coaching.ratings import LIKELY, Choice
from ...core.phrases import counted
from ..question import Question
from ..rules import GAME
from ..solver.repertoire import is_sayable
from .phrases import chance

MUDDLE = "The answers so far can’t all be true, so there is no telling."
UNREAD = "The computer can’t read this question, so it can’t tell what it would show."
TOO_BIG = "This question is too big for the computer to work out what it would show."
_CERTAIN = "This room had been worked out, so the Yes was certain."
CONFIRMED = (f"{_CERTAIN} It counts towards the win.",)
NOT_CLAIMED = (
    _CERTAIN,
    "The turn had too few questions left to ask about every room, but naming them all would have won.",
)

_PRAISE = {
    "compound": "Joining ideas in one question was clever.",
    "sums": "Using a sum was a neat way to ask about many numbers at once.",
    "arithmetic": "This question put arithmetic to work.",
    "negation": "Asking what is not so is a real sleuth’s trick.",
    "number properties": "This question made good use of what is special about some numbers.",
    "parity": "Thinking about odd and even was a neat idea.",
    "groups": "Asking about a whole group at once was a neat idea.",
    "counting": "Counting was a neat way to ask about several at once.",
    "comparison": "Comparing was a neat idea.",
}


def preview(yeses: int, size: int, free: bool) -> str:
    if yeses in (0, size):
        return f"The answer can be worked out already. It must be {GAME.say_answer(bool(yeses))}."
    if free:
        verdict = "It is the last question of the turn, so a No costs nothing."
    elif 2 * yeses == size:
        verdict = "It is just as likely to end the turn as to keep it."
    elif 2 * yeses > size:
        verdict = "It is more likely to keep the turn than to end it."
    else:
        verdict = "Turned round, it would tell just as much and keep the turn more often."
    return f"The chance of a Yes is {chance(yeses, size)}. {verdict}"


def praise(kinds: Sequence[str], choice: Choice, left: int, keeping: int, size: int) -> str:
    """`keeping` is how many of the houses would have kept a turn that could be lost."""
    if kinds and kinds[0] in _PRAISE:
        return _PRAISE[kinds[0]]
    if left == 1:
        return "This question found the last piece of the house."
    if choice == "best":
        return "This was as good a question as any."
    if choice == "good" and keeping >= LIKELY * size:
        return "This question made a Yes likely, which is the way to keep a turn."
    if 2 * left < size:
        return "This question ruled out most of the houses that were left."
    if 3 * left <= 2 * size:
        return "This question ruled out a big share of the houses."
    return "This question found out something new."


def outcome(turned: Question, answer: bool, yeses: int, size: int, free: bool) -> Iterator[str]:
    yield f"The chance of a Yes was {chance(yeses, size)}."
    left = counted(yeses if answer else size - yeses, "house")
    other = f"Turned round, “{turned}”" if is_sayable(turned) else "Turned round, it"
    if free:
        yield f"It was the last question of the turn, so a No cost nothing. It left {left} out of {size:,}."
    elif answer:
        yield f"The Yes kept the turn, and left {left} out of {size:,}."
        if 2 * yeses < size:
            yield f"{other} would have told just as much, with a better chance of a Yes."
    else:
        bad_luck = "The No was bad luck, but" if yeses >= LIKELY * size else "The No ended the turn, but"
        yield f"{bad_luck} it helped: it left {left} out of {size:,}."
        if 2 * yeses < size:
            yield f"{other} would have told just as much, and kept the turn."
        elif 2 * yeses == size:
            yield f"{other} would have kept the turn, but nobody could have known that."


def why_better(yeses: int, rivals: int, size: int, free: bool) -> str:
    odds = chance(rivals, size)
    if free:
        return f"A question whose chance of a Yes was {odds} would find out more."
    if rivals > yeses:
        return f"There was a safer question, whose chance of a Yes was {odds}."
    return f"A bolder question, whose chance of a Yes was {odds}, would find out more."


def already_known(answer: bool, fits: bool, size: int) -> Iterator[str]:
    if not fits:
        yield "This answer didn’t fit the earlier ones, so one of them must have been a slip."
    elif answer:
        yield "This was a safe way to check: the earlier answers meant that a Yes was certain."
    else:
        yield "Checking is a good habit. Here the earlier answers already meant that it would be a No."
    if size == 1:
        yield "There were enough clues to work out the whole house."
