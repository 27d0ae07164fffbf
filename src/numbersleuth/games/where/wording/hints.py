"""Hints that are no step from a clue: trying cases, and what to ask. Each is a prompt and a text."""

from ...coaching.facts import Fact
from ...core.phrases import counted
from ..house import Board
from ..question import Question
from .phrases import chance, within


def _named(board: Board, fact: Fact) -> tuple[str, str]:
    return board.number_name(fact.slot + 1), within(board, 1 << int(fact.value))


def last_room(board: Board, fact: Fact) -> tuple[str, str]:
    name, place = _named(board, fact)
    text = f"You have crossed out every other room. So {name} must be {place}."
    return f"How many rooms are left for {name}?", text


def trying(board: Board, fact: Fact) -> tuple[str, str]:
    name, place = _named(board, fact)
    return f"Could {name} really be {place}?", (
        f"This is a tricky one. Pretend that {name} is {place}, and try to make these answers all come true. "
        f"Wherever the others go, one answer comes out wrong. So {name} can’t be {place}."
    )


def all_found(cap: int | None) -> tuple[str, str]:
    how = "Say where they all are" if cap else "Ask about each room in turn"
    text = f"Your notes have the whole house. {how}, and every answer will be Yes."
    return "Is there anything left to find out?", text


def advice(question: Question, yeses: int, houses: int, cap: int | None, last: bool) -> tuple[str, str]:
    """`last` is whether the cap would end the turn after it."""
    safe = not last and 2 * yeses > houses
    text = f"You could ask “{question}” The chance of a Yes is {chance(yeses, houses)}"
    if cap:
        text += f". A turn has {counted(cap, 'question')} at most. "
        ending = "This would be its last, so a No costs nothing."
        text += ending if last else "This would not be its last, so a Yes would let you ask again."
    elif not safe:
        text += ", and either answer helps."
    elif len(question.depends_on()) > 1:
        text += ", because only one part has to be true. A Yes keeps your turn."
    else:
        turned = question.negated()
        text += f". Asking “{turned}” would tell you just the same, but it would more often end your turn."
    aim = "that will probably get a Yes" if safe else "that could go either way"
    return f"You have noted all that you can. What could you ask {aim}?", text
