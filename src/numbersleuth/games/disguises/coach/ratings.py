"""What a question would reveal, and how good a choice it was, apart from how the answer fell."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from ...coaching.ratings import Preview, Rating
from ...core.phrases import counted, listed
from ...core.state import Exchange
from ..letters import (
    LETTERS,
    RIGHT,
    WRONG,
    Calculation,
    Clue,
    Guess,
    Question,
    calculations,
    true_answer,
)
from ..reasoning.notes import lines
from ..solver.advice import advised_question
from ..solver.code_sets import Counts, Worlds, fitting
from ..solver.endgame import EXACT_LIMIT, fewest_questions
from ..solver.greedy import answers, bits, splits
from ..wording.steps import say_clue

BEST = 0.9  # shares of the most information that any calculation gives
GOOD = 0.65
GOOD_WITHIN = (
    1 / 3
)  # among few secrets: the questions that a choice may cost, on average, beside perfect play
SURPRISE = 1.7  # how many times more or fewer secrets than is typical count as luck, if not the likely answer

_KINDS = {"+": "adding", "-": "taking away", "*": "multiplying", "/": "dividing"}


Luck = Literal["lucky", "even", "unlucky"]
Choice = Literal["best", "good", "fair"]


def _codes(count: int) -> str:
    return counted(count, "code")


def _row(counts: Counts, asked: Calculation) -> Counts:
    return np.asarray(counts[calculations(counts.shape[1] - 1).index(asked.tidied)])


def _broken(clues: Sequence[Clue], guess: Guess) -> list[Clue]:
    return [clue for clue in clues if true_answer(guess.digits, clue.question) != clue.answer]


def preview(size: int, clues: Sequence[Clue], question: Question) -> Preview[str]:
    worlds = fitting(size, clues)
    if not worlds.count:
        return Preview((), "No code fits all the answers so far, so one of them needs another look.")
    if isinstance(question, Guess):
        fits = not _broken(clues, question)
        split = [(RIGHT, int(fits)), (WRONG, worlds.count - fits)]
        if not fits:
            remark = "That code doesn’t fit all the clues, and you get only one guess. Check it again."
        elif worlds.count == 1:
            remark = "That is the only code that fits the clues."
        else:
            remark = f"That is one of {_codes(worlds.count)} that fit the clues, and a wrong guess loses."
        return Preview(tuple(outcome for outcome in split if outcome[1]), remark)
    outcomes = tuple(
        (answer, int(n)) for answer, n in zip(answers(size), _row(splits(worlds), question), strict=True) if n
    )
    if len(outcomes) == 1:
        return Preview(outcomes, "You can work out this answer from the clues that you have already.")
    most = max(count for _, count in outcomes)
    remark = f"It could get {len(outcomes)} different answers, and would leave at most {_codes(most)}."
    return Preview(outcomes, remark)


def _rate_guess(worlds: Worlds, clues: Sequence[Clue], guess: Guess, right: bool) -> Rating:
    if broken := _broken(clues, guess):
        size, fitted = worlds.size, len(clues) - len(broken)
        remarks = [f"This code fitted {fitted} of the {counted(len(clues), 'clue')}."] if fitted else []
        remarks += [f"It didn’t fit “{say_clue(line)}”." for line in lines(size, broken)[:1]]
        remarks.append("Trying a code in every clue first is a handy way to be sure.")
        return Rating("known", "even", tuple(remarks), kinds=("guessing",))
    if worlds.count == 1:
        return Rating(
            "best",
            "even",
            ("Well worked out! Only one code fitted the clues, and this was it.",),
            kinds=("deduction",),
        )
    odds = f"This code was one of {worlds.count:,} that fitted every clue, so this was a brave guess."
    outcome = "It paid off!" if right else "It missed. Another question would have made it safer."
    better = advised_question(worlds, splits(worlds))
    luck: Luck = "lucky" if right else "unlucky" if worlds.count == 2 else "even"
    return Rating("fair", luck, (odds, outcome), str(better), ("guessing",))


def _rate_known(worlds: Worlds, counts: Counts, asked: Calculation) -> Rating:
    kinds = (_KINDS[asked.sign], "checking")
    if worlds.count == 1:
        remark = "The clues already fitted just one code, so this question was only a check."
        return Rating("known", "even", (remark,), kinds=kinds)
    better = advised_question(worlds, counts)
    remarks = (
        "The earlier questions had done their job so well that they already held this answer.",
        f"{better} would have found out something new.",
    )
    return Rating("known", "even", remarks, str(better), kinds)


def _luck(row: Counts, left: int) -> tuple[Luck, list[str]]:
    typical = row.sum() / 2 ** float(bits(row))
    if left * SURPRISE < typical and row[row <= left].sum() * 2 <= row.sum():
        return "lucky", ["That was a lucky answer: it told more than usual."]
    if left > typical * SURPRISE and row[row >= left].sum() * 2 <= row.sum():
        return "unlucky", ["The answer told less than usual, and that was just luck."]
    return "even", []


def _choice(worlds: Worlds, clues: Sequence[Clue], asked: Calculation, counts: Counts) -> tuple[Choice, str]:
    """How good a calculation was, and what the advised one would have had over it."""
    size, row = worlds.size, _row(counts, asked)
    if worlds.count > EXACT_LIMIT:
        share = float(bits(row) / bits(counts).max())
        edge = "was likely to tell more, because its answer was harder to guess"
        return "best" if share >= BEST else "good" if share >= GOOD else "fair", edge
    unsettled = (answer for answer, count in zip(answers(size), row, strict=True) if count > 1)
    rest = sum(fewest_questions(fitting(size, [*clues, Exchange(0, asked, said)])) for said in unsettled)
    loss = (worlds.count + rest - fewest_questions(worlds)) / worlds.count
    edge = "would have found the code in fewer questions, on average"
    return "best" if not loss else "good" if loss <= GOOD_WITHIN else "fair", edge


def rate(size: int, clues: Sequence[Clue], asked: Clue) -> Rating:
    worlds, after = fitting(size, clues), fitting(size, [*clues, asked]).knowledge()
    question = asked.question
    if not worlds.count:
        return Rating("fair", "even", ("The answers before this one don’t all fit, so it can’t be judged.",))
    if isinstance(question, Guess):
        return _rate_guess(worlds, clues, question, asked.answer == RIGHT)
    counts = splits(worlds)
    row = _row(counts, question)
    if row.max() == worlds.count:
        return _rate_known(worlds, counts, question)
    before = worlds.knowledge().possible
    unmasked = [LETTERS[s] for s, left in enumerate(after.possible) if len(left) == 1 and len(before[s]) > 1]
    kinds = [_KINDS[question.sign]]
    if any(len(before[LETTERS.index(letter)]) == 1 for letter in (question.left, question.right)):
        kinds.append("using a known letter")
    if after.remaining:
        luck, luck_remarks = _luck(row, after.remaining)
        effect = f"It cut the codes from {worlds.count:,} to {after.remaining:,}"
        effect += f", which was enough to unmask {listed(unmasked)}." if unmasked else "."
    else:
        luck, luck_remarks, effect = "even", [], "Its answer doesn’t fit the earlier ones."
    choice, edge = _choice(worlds, clues, question, counts)
    ways = f"it could get {int((row > 0).sum())} different answers"
    if choice == "best":
        praise = f"One of the best questions here: {ways}."
        return Rating(choice, luck, (praise, effect, *luck_remarks), None, tuple(kinds))
    praise = f"A good question: {ways}." if choice == "good" else "This question found out something new."
    better = str(advised_question(worlds, counts))
    return Rating(choice, luck, (praise, effect, *luck_remarks, f"{better} {edge}."), better, tuple(kinds))
