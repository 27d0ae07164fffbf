"""What is no step from a clue: trying cases, and what to ask."""

from collections.abc import Iterable, Sequence

from ...coaching.facts import Fact
from ...coaching.short_steps import Sentence, ShortStep, short_steps, tried
from ...coaching.wording import NO_SHORT_WAY
from ...core.phrases import counted
from ..house import Board
from ..question import Question
from ..reasoning.notes import Clue, Places
from ..solver.families import family_of
from ..solver.repertoire import is_plain
from .phrases import chance, marks, say_places, within
from .steps import quote

TRIES = ("first", "second")


def _named(board: Board, fact: Fact) -> tuple[str, str]:
    return board.number_name(fact.slot + 1), within(board, 1 << int(fact.value))


def last_room(board: Board, fact: Fact) -> tuple[str, str]:
    name, place = _named(board, fact)
    text = f"You have crossed out every other room. So {name} must be {place}."
    return f"How many rooms are left for {name}?", text


def could_it_be(board: Board, fact: Fact) -> str:
    name, place = _named(board, fact)
    return f"Could {name} really be {place}?"


def near_misses(
    board: Board, seqs: Sequence[int], fact: Fact, misses: Iterable[tuple[Places, Clue]]
) -> list[ShortStep]:
    """Each miss is a house that goes against the fact, and the one clue that it doesn't fit."""
    name, place = _named(board, fact)
    hope = f"Look for a house where {name} is {'not ' if fact.holds else ''}{place}."
    steps = tried(short_steps([NO_SHORT_WAY, hope], seqs), [fact.opposite])
    for which, (places, clue) in zip(TRIES, misses, strict=False):
        but = (
            "That fits the other answers, but not this one." if seqs[1:] else "That doesn’t fit this answer."
        )
        steps += tried(
            short_steps(say_places(board, f"In the {which} try,", places))
            + short_steps([but, *quote(clue)], filter(None, [clue.seq])),
            marks(board, places),
        )
    so = Sentence(f"So {name} {'must' if fact.holds else 'can’t'} be {place}.", (fact,))
    return steps + short_steps(["The computer has tried all the rest, and each breaks an answer.", so], seqs)


def all_found(at_once: bool) -> tuple[str, str]:
    how = "Say where they all are" if at_once else "Ask about each room in turn"
    text = f"Your notes have the whole house. {how}, and every answer will be Yes."
    return "Is there anything left to find out?", text


def _about(question: Question) -> str:
    return {
        "sums": "about a sum ",
        "kinds": "about a kind of number ",
        "counts": "about how many numbers are in a place ",
        "neighbours": "about neighbours ",
    }.get(family_of(question), "")


def plain_advice(question: Question) -> tuple[str, str]:
    """For children who are too young for chances."""
    return "What could you ask next?", f"You could ask “{question}”"


def advice(question: Question, yeses: int, houses: int, cap: int | None, last: bool) -> list[str]:
    """A prompt and sentences. `last` is whether the cap would end the turn after it."""
    safe, odds = not last and 2 * yeses > houses, f"The chance of a Yes is {chance(yeses, houses)}"
    if cap:
        ending = "This would not be its last, so a Yes would let you ask again."
        if last:
            ending = "This would be its last, so a No costs nothing."
        why = [f"{odds}.", f"A turn has {counted(cap, 'question')} at most. {ending}"]
    elif not safe:
        why = [f"{odds}, and either answer helps."]
    elif not is_plain(question.negated()):
        why = [f"{odds}, and a Yes keeps your turn."]
    else:
        same = f"Asking “{question.negated()}” would tell you just the same"
        why = [f"{odds}.", f"{same}, but it would more often end your turn."]
    aim = "that will probably get a Yes" if safe else "that could go either way"
    return [
        f"You have noted all that you can. What could you ask {_about(question)}{aim}?",
        f"You could ask “{question}”",
        *why,
    ]
