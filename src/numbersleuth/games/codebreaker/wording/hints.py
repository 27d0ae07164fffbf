"""What is no step of reasoning: trying cases, and what to guess."""

from collections.abc import Iterable, Mapping, Sequence

from ...coaching.facts import Fact
from ...coaching.short_steps import Sentence, ShortStep, short_steps, spread, tried
from ...coaching.wording import NO_SHORT_WAY
from ...core.phrases import counted, listed
from ..codes import score
from ..reasoning.notes import Claim
from ..rules import PLACES, Row
from .phrases import one_of, say

MOST_NAMED = 8  # guesses in one sentence
LIST_THEM = "Try listing the codes that fit the clues. Which digits do they have in each place?"


def _clues_for(rows: Sequence[Row]) -> str:
    if len(rows) > MOST_NAMED:
        return f"these {len(rows)} clues"
    return f"the {'clue' if len(rows) == 1 else 'clues'} for {listed(row.question for row in rows)}"


def _rings(code: str) -> list[Fact]:
    return [Fact(slot, digit, True) for slot, digit in enumerate(code)]


def listing(
    rows: Sequence[Row], codes: Sequence[str], digits: Mapping[int, str], facts: Sequence[Fact]
) -> list[ShortStep]:
    """`digits` are those that the codes have in the slots of the facts."""
    seqs = [row.seq for row in rows]
    so = spread(
        digits,
        lambda slots: f"So {one_of({slot: digits[slot] for slot in slots})}.",
        lambda slots: (fact for fact in facts if fact.slot in slots),
    )
    fit = f"Only {listed(codes)} {'fits' if len(codes) == 1 else 'fit'}."
    return [
        *short_steps([NO_SHORT_WAY, f"Try out codes against {_clues_for(rows)}."], seqs),
        *tried(short_steps([fit, *so], seqs), (ring for code in codes for ring in _rings(code))),
    ]


def near_misses(rows: Sequence[Row], fact: Fact, misses: Iterable[tuple[str, Row]]) -> list[ShortStep]:
    """Each miss is a code that goes against the fact, and the one row that it doesn't fit."""
    seqs, having = [row.seq for row in rows], "without" if fact.holds else "with"
    opening = [NO_SHORT_WAY, f"Look for a code {having} {fact.value} in {PLACES[fact.slot]} place."]
    steps = tried(short_steps(opening, seqs), [fact.opposite])
    for code, row in misses:
        nearly = f"Try {code}. It fits the other clues." if rows[1:] else f"Try {code}."
        but = f"But {row.question} would get {score(code, row.question)}, and really it got {row.answer}."
        steps += tried(short_steps([nearly, but], [row.seq]), _rings(code))
    so = Sentence(f"So {say([Claim.of(fact)])}.", (fact,))
    return steps + short_steps(["The computer has tried all the rest, and each breaks a clue.", so], seqs)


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
