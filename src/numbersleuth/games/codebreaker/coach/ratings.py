"""What a guess would reveal, and how good a choice it was, apart from how its clue happened to fall."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

import numpy as np

from ...coaching.ratings import Preview, Rating
from ...core.phrases import counted, listed
from ..codes import Clue, Rules, score
from ..rules import Row
from ..solver.advice import quick_guess
from ..solver.code_sets import Codes
from ..solver.endgame import FEW, total_after
from ..solver.greedy import OUTLOOK, UNIT
from ..solver.remaining import pairs, remaining

# How many guesses a choice may cost, on average, beside the coach's own. Among `FEW` codes, only 0 is best.
BEST_WITHIN = 0.02
GOOD_WITHIN = 0.2
LUCK = 0.5  # how far the chance of a worse clue must outweigh the chance of a better one

Sizes = Mapping[Clue, int]
Luck = Literal["lucky", "even", "unlucky"]
MUDDLE = "No code fits all the clues up to here, so one of them got mixed up."


def preview(rules: Rules, rows: Sequence[Row], guess: str) -> Preview[Clue]:
    codes = remaining(rules, rows)
    sizes = codes.sizes(guess)
    outcomes = tuple(sizes.items())
    if not codes:
        remark = MUDDLE
    elif len(codes) == 1 and guess in codes:
        remark = f"{guess} is the only code that fits every clue."
    elif any(row.question == guess for row in rows):
        remark = f"{guess} has been tried already. It would get the same clue again."
    elif len(sizes) == 1:
        remark = f"The clues already show that {guess} would get {outcomes[0][0]}."
    else:
        kind = "could be the code" if guess in codes else "is a test guess: it can’t be the code"
        remark = f"{guess} {kind}. It leaves at most {max(sizes.values()):,} of the {len(codes):,} codes."
    return Preview(outcomes, remark)


def rate(rules: Rules, rows: Sequence[Row], asked: Row) -> Rating:
    codes, guess = remaining(rules, rows), asked.question
    if not codes:
        return Rating("fair", "even", (MUDDLE, "That makes this guess hard to judge."))
    sizes = codes.sizes(guess)
    luck, outcome = _outcome(rules, sizes, asked.answer)
    if len(codes) == 1 and guess in codes:
        praise = f"Well worked out! {guess} was the only code that fitted every clue."
        return Rating(
            "best", "even", (praise,) if asked.answer in sizes else (praise, MUDDLE), kinds=("deduction",)
        )
    rival, sampled = quick_guess(rules, codes, pairs(rows))
    if len(sizes) == 1:
        remarks = (
            f"This guess double-checked the earlier clues, which already pointed to {next(iter(sizes))}.",
            *(() if asked.answer in sizes else (MUDDLE,)),
            f"They held the whole answer: only {rival} fitted."
            if len(codes) == 1
            else f"{_called(rival, codes)} would have found out something new.",
        )
        return Rating("known", "even", remarks, rival, sampled=sampled)
    rival_sizes = codes.sizes(rival)
    if len(codes) <= FEW:
        loss = (total_after(rules, codes, guess) - total_after(rules, codes, rival)) / len(codes)
    else:
        loss = _guesses_to_go(rules, sizes) - _guesses_to_go(rules, rival_sizes)
    habits = dict(_habits(rules, rows, codes, guess, loss <= GOOD_WITHIN))
    praise = next(iter(habits.values()), "This guess was sure to rule out some codes.")
    if loss <= BEST_WITHIN:
        verdict = "It was one of the best guesses here."
        return Rating("best", luck, (praise, verdict, outcome), None, tuple(habits), sampled)
    remarks = (praise, outcome, _why_better(rules, codes, sizes, rival, rival_sizes))
    return Rating("good" if loss <= GOOD_WITHIN else "fair", luck, remarks, rival, tuple(habits), sampled)


def _left(rules: Rules, sizes: Sizes) -> dict[Clue, int]:
    """The codes still to be told apart after each clue: none, after a win."""
    return {clue: size if clue.exact < rules.length else 0 for clue, size in sizes.items()}


def _guesses_to_go(rules: Rules, sizes: Sizes) -> float:
    left = np.array(list(_left(rules, sizes).values()))
    totals = np.where(left == 2, 3, OUTLOOK.weigh(left) / UNIT)  # two codes cost exactly three guesses
    return float(totals.sum()) / sum(sizes.values())


def _outcome(rules: Rules, sizes: Sizes, clue: Clue | None) -> tuple[Luck, str]:
    if clue is None or clue not in sizes:
        return "even", MUDDLE
    left, total = _left(rules, sizes), sum(sizes.values())
    if not left[clue]:
        return "lucky", f"It cracked the code, with a 1 in {total:,} chance!"
    worse = sum(sizes[other] for other in sizes if left[other] > left[clue])
    better = sum(sizes[other] for other in sizes if left[other] < left[clue])
    cut = f"cut {total:,} possible codes down to {left[clue]:,}"
    if worse - better >= LUCK * total:
        return "lucky", f"A lucky clue {cut}."
    if better - worse >= LUCK * total:
        return "unlucky", f"Luck was against it, but the clue still {cut}."
    return "even", f"The clue {cut}."


def _habits(
    rules: Rules, rows: Sequence[Row], codes: Codes, guess: str, strong: bool
) -> Iterator[tuple[str, str]]:
    """The kinds of reasoning that the guess shows, each with its praise, the most telling first."""
    if not rows:
        if len(set(guess)) > 1:
            yield "new digits", f"This opening tried {len(set(guess))} different digits at once."
        else:
            yield (
                "one digit at a time",
                f"This opening asked a clear question: how many {guess[0]}s are there?",
            )
        return
    last, alive = rows[-1], set("".join(codes.possible()))
    if guess in codes:
        yield (
            "fitting every clue",
            "This guess fitted every clue so far, so it had a chance of being the code.",
        )
    elif strong:
        yield "test guess", "A clever test guess: it couldn’t be the code, but it sorted the codes well."
    if sum(old != new for old, new in zip(last.question, guess, strict=True)) == 1:
        yield "changing one thing", "Changing just one digit is a fair test: it shows what that digit does."
    if last.answer and last.answer.misplaced and score(last.question, guess).misplaced:
        yield "moving digits", "After a circle, this guess tried a digit in a new place."
    if new := sorted(alive.intersection(guess).difference(*(row.question for row in rows))):
        yield "new digits", f"This guess tried {listed(new)} for the first time."
    if len(alive) < len(rules.digits) and alive.issuperset(guess):
        yield "elimination", "This guess left out the digits that had been ruled out."


def _called(guess: str, codes: Codes) -> str:
    return guess if guess in codes else f"The test guess {guess}, which couldn’t be the code,"


def _why_better(rules: Rules, codes: Codes, sizes: Sizes, rival: str, rival_sizes: Sizes) -> str:
    def average(parts: Sizes) -> int:
        return round(sum(size * size for size in parts.values()) / len(codes))

    name, most = _called(rival, codes), max(rival_sizes.values())
    if most == 1 < max(sizes.values()):
        return f"{name} would have settled it, whatever its clue."
    if average(rival_sizes) < average(sizes):
        usual = counted(average(rival_sizes), "code")
        return f"{name} would usually leave about {usual}, where this guess leaves about {average(sizes):,}."
    if rival in codes and Clue(rules.length, 0) not in sizes:
        return f"{name} would have tested the codes too, and might have been the code itself."
    return f"{name} would have sorted the codes into slightly handier groups."
