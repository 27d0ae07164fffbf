"""What previews and ratings say of a question."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from ...coaching.ratings import LIKELY, Choice
from ...core.phrases import counted
from ..rules import GAME
from .phrases import chance

# What a No costs: the turn; nothing, as it is the turn's last question; or nothing in this game.
Stake = Literal["turn", "last", "none"]


class Odds(NamedTuple):
    yeses: int
    size: int
    stake: Stake
    figures: bool  # False in the picture house, whose players may not read numbers


MUDDLE = "The answers so far can’t all be true, so there is no telling."
UNREAD = "The computer can’t read this question, so it can’t tell what it would show."
TOO_BIG = "This question is too big for the computer to work out what it would show."
_CERTAIN = "This room had been worked out, so the Yes was certain."
CONFIRMED = (f"{_CERTAIN} It counts towards the win.",)
NOT_CLAIMED = (
    _CERTAIN,
    "The turn had too few questions left to ask about every room, but naming them all would have won.",
)
SURE = "A sure step"

# Each idea's name, and its praise.
_IDEAS = {
    "sums": ("sums", "A sum is a neat way to ask about many numbers at once."),
    "arithmetic": ("arithmetic", "This question put arithmetic to work."),
    "number properties": ("kinds of number", "This question used what is special about some numbers."),
    "parity": ("odd or even", "Thinking about odd and even was a neat idea."),
    "neighbours": ("neighbours", "Asking who is near whom links one part of the house to another."),
    "counting": ("counting", "Counting is a neat way to ask about several at once."),
    "groups": ("groups", "Asking about a whole group at once was a neat idea."),
    "comparison": ("comparing", "Comparing was a neat idea."),
    "empty rooms": ("empty rooms", "Asking about an empty room checks the whole house at once."),
    "compound": ("joining questions", "Joining two questions into one was clever."),
    "negation": ("turning it round", "Asking what is not so is a real sleuth’s trick."),
}


def named(ideas: Iterable[str]) -> tuple[str, ...]:
    return tuple(_IDEAS[idea][0] for idea in ideas)


def keeping(level: int) -> str:
    words = "Usually loses the turn", "Risks the turn", "Often keeps the turn", "Usually keeps the turn"
    return words[level - 1]


def preview(yeses: int, size: int, stake: Stake) -> str:
    if yeses in (0, size):
        return f"The answer can be worked out already. It must be {GAME.say_answer(bool(yeses))}."
    if stake == "none":
        verdict = "The nearer that is to 1 in 2, the more a question finds out."
    elif stake == "last":
        verdict = "It is the last question of the turn, so a No costs nothing."
    elif 2 * yeses == size:
        verdict = "It is just as likely to end the turn as to keep it."
    elif 0.5 < yeses / size < 0.6:
        verdict = "It is nearly as likely to end the turn as to keep it."
    elif 2 * yeses > size:
        verdict = "It is more likely to keep the turn than to end it."
    else:
        verdict = "Turned round, it would tell just as much and keep the turn more often."
    return f"The chance of a Yes is {chance(yeses, size)}. {verdict}"


def praise(ideas: Sequence[str], new: Sequence[str], choice: Choice, left: int, odds: Odds) -> str:
    """Praise for an idea wears thin if it comes with every question, so only a `new` one gets it."""
    if new:
        return _IDEAS[new[0]][1]
    if left == 1:
        return "This question found the last piece of the house."
    if ideas and choice == "best":
        return "This question put a good idea to work again."
    if choice != "fair" and odds.stake == "turn" and odds.yeses > LIKELY * odds.size:
        return "This question made a Yes likely, which is the way to keep a turn."
    if 2 * left < odds.size:
        return "This question ruled out most of the houses that were left."
    if 3 * left <= 2 * odds.size:
        return "This question ruled out a big share of the houses."
    return "This question found out something new."


def outcome(answer: bool, odds: Odds) -> Iterator[str]:
    yeses, size, stake, figures = odds
    left = f"left {counted(yeses if answer else size - yeses, 'house')} out of {size:,}"
    did = left if figures else "ruled out some houses"
    if figures:
        yield f"The chance of a Yes was {chance(yeses, size)}."
    if stake == "none":
        yield f"The {GAME.say_answer(answer)} {did}."
    elif stake == "last":
        yield f"It was the last question of the turn, so a No cost nothing. It {did}."
    elif answer:
        yield f"The Yes kept the turn, and {did}."
    else:
        bad_luck = "The No was bad luck, but" if yeses >= LIKELY * size else "The No ended the turn, but"
        yield f"{bad_luck} it helped: it {did}."


def invitation(odds: Odds) -> str:
    others = "a sum, the primes or two neighbours" if odds.figures else "who is together, or an empty room"
    return f"A question about {others} can work just as well. What could you invent?"


def why_better(own: Odds, yeses: int, turned: bool) -> str:
    """For a question to which `yeses` of the same houses say Yes."""
    if own.yeses in (0, own.size):
        return "Nobody knew the answer to this one yet, so it finds out something new."
    odds = f" Its chance of a Yes is {chance(yeses, own.size)}." * own.figures
    if turned:
        return f"Turned round, it finds out just as much, and keeps the turn more often.{odds}"
    if own.stake != "turn" or yeses < own.yeses:
        return f"Its answer is harder to guess, so it finds out more.{odds}"
    if abs(2 * yeses - own.size) < abs(2 * own.yeses - own.size):
        return f"It finds out more, and it keeps the turn more often too.{odds}"
    return f"It gets a Yes more often, so it keeps the turn, and it still finds something out.{odds}"


def already_known(answer: bool, fits: bool, size: int) -> Iterator[str]:
    if not fits:
        yield "This answer didn’t fit the earlier ones, so one of them must have been a slip."
    elif answer:
        yield "This was a safe way to check: the earlier answers meant that a Yes was certain."
    else:
        yield "Checking is a good habit. Here the earlier answers already meant that it would be a No."
    if size == 1:
        yield "There were enough clues to work out the whole house."
