"""Hints that are no step of reasoning: trying cases, and what to guess. Each is a prompt and a text."""

from collections.abc import Mapping, Sequence

from ...coaching.facts import Fact
from ...core.phrases import counted, listed
from ..reasoning.notes import Claim, Idea
from ..rules import PLACES, Row
from .phrases import one_of, say
from .steps import PROMPTS


def _clues_for(rows: Sequence[Row]) -> str:
    return f"the {'clue' if len(rows) == 1 else 'clues'} for {listed(row.question for row in rows)}"


def listing(rows: Sequence[Row], codes: Sequence[str], digits: Mapping[int, str]) -> tuple[str, str]:
    fit = f"Only {listed(codes)} {'fits' if len(codes) == 1 else 'fit'}"
    text = f"Try out codes against {_clues_for(rows)}. {fit}, so {one_of(digits)}."
    return "Try listing the codes that fit the clues. Which digits do they have in each place?", text


def trying(rows: Sequence[Row], fact: Fact) -> tuple[str, str]:
    return PROMPTS[Idea.SUPPOSE], (
        f"Put {fact.value} in {PLACES[fact.slot]} place, and try to fit {_clues_for(rows)}. "
        "However you fill in the other digits, a clue comes out wrong. "
        f"So {say([Claim('not', fact.value, fact.slot)])}."
    )


def only_one_left(code: str) -> tuple[str, str]:
    prompt = "Read your notes, one place at a time. What do they spell?"
    return prompt, f"Only one code fits every clue: {code}. Try it!"


def advice(guess: str, *, fits: bool, opening: bool, most: int, codes: int) -> tuple[str, str]:
    if most == 1:
        promise = "its clue will tell you the code"
    else:
        promise = f"its clue will leave at most {most:,} of the {counted(codes, 'possible code')}"
    if fits:
        hope = "could be the code" if opening else "fits every clue"
        text = f"Try {guess}. It {hope}. If it misses, {promise}."
    else:
        text = f"Try {guess} as a test guess. It can’t be the code, but {promise}."
    if opening:
        return "There are no clues yet. What kind of guess would tell you the most?", text
    return "There is nothing more that is easy to cross out. Which guess would tell you something new?", text
