"""What a guess would reveal, and how many guesses it costs beside the coach's own."""

from collections.abc import Iterator, Sequence

import numpy as np

from ...coaching.ratings import (
    NOTHING_NEW,
    Bands,
    Preview,
    Rating,
    bits,
    finding,
    first_uses,
    luck_of,
    unjudged,
)
from ...coaching.situation import Situation
from ..codes import Clue, Rules
from ..reasoning.kinds import ideas_in, kinds_of, new_digits
from ..rules import GAME, Row
from ..solver.advice import quick_guess
from ..solver.endgame import FEW, total_after
from ..solver.greedy import OUTLOOK, UNIT
from ..solver.remaining import pairs, remaining
from ..wording import ratings as wording

BANDS = Bands(best=0.02, good=0.2)  # in guesses, on average. Among `FEW` codes, only 0 is best.


def preview(situation: Situation[Rules, str, Clue], guess: str) -> Preview[Clue]:
    sizes = remaining(situation.rules, situation.clues).sizes(guess)
    repeated = any(row.question == guess for row in situation.clues)
    return Preview(tuple(sizes.items()), wording.preview(guess, sizes, repeated))


def rate(situation: Situation[Rules, str, Clue], asked: Row) -> Rating:
    rules, rows, guess = situation.rules, situation.clues, asked.question
    if not (codes := remaining(rules, rows)):
        return unjudged(GAME.words)
    sizes = codes.sizes(guess)
    muddle = () if asked.answer in sizes else (wording.MUDDLE,)
    if len(codes) == 1 and guess in codes:
        said = wording.worked_out(guess), *muddle
        return Rating("best", "even", said, kinds=("deduction",), ideas=wording.named(["deduction"]))
    rival, sampled = quick_guess(rules, codes, pairs(rows))
    rival_sizes = codes.sizes(rival)
    if len(sizes) == 1:
        instead = wording.instead_of_checking(rival, rival_sizes)
        remarks = wording.double_check(min(sizes)), *muddle, instead
        return Rating("known", "even", remarks, rival, sampled=sampled, found=NOTHING_NEW, why_better=instead)
    if len(codes) <= FEW:
        loss = (total_after(rules, codes, guess) - total_after(rules, codes, rival)) / len(codes)
    else:
        loss = _guesses_to_go(rules, sizes) - _guesses_to_go(rules, rival_sizes)
    choice, luck = BANDS.choice(loss), luck_of(sizes, asked.answer, _left(rules, sizes).__getitem__)
    kinds = tuple(kinds_of(rules, rows, codes, guess, strong=choice != "fair"))
    praise = wording.praise(kinds, new_digits(rows, codes, guess), opening=not rows)
    outcome = wording.outcome(guess, sizes, asked.answer, luck)
    why = None if choice == "best" else wording.why_better(rival, rival_sizes, sizes)
    return Rating(
        choice,
        luck,
        (praise, outcome, why) if why else (praise, wording.AMONG_THE_BEST, outcome),
        rival if why else None,
        kinds,
        sampled,
        found=finding(bits(sizes.values()), bits(rival_sizes.values()), proved=False),
        ideas=wording.named(kinds),
        new_ideas=first_uses(ideas([*rows, asked])),
        why_better=why,
    )


def ideas(clues: Sequence[Row]) -> Iterator[tuple[str, ...]]:
    return (wording.named(ideas_in(clues[:index], clue.question)) for index, clue in enumerate(clues))


def _left(rules: Rules, sizes: wording.Sizes) -> dict[Clue, int]:
    """The codes still to be told apart after each clue: none, after a win."""
    return {clue: size if clue.exact < rules.length else 0 for clue, size in sizes.items()}


def _guesses_to_go(rules: Rules, sizes: wording.Sizes) -> float:
    left = np.array(list(_left(rules, sizes).values()))
    totals = np.where(left == 2, 3, OUTLOOK.weigh(left) / UNIT)  # two codes cost exactly three guesses
    return float(totals.sum()) / sum(sizes.values())
