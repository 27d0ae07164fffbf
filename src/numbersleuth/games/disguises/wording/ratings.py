"""What previews and ratings say of a calculation or a final guess."""

from collections.abc import Collection, Iterator, Sequence

from ...coaching.facts import Knowledge
from ...coaching.ratings import Choice, Luck
from ...core.phrases import counted
from ..letters import Calculation
from ..reasoning.notes import Line
from .phrases import names, say_clue

MUDDLE = "No code fits all the answers so far, so one of them needs another look."
WORKED_OUT = "Well worked out! Only one code fitted the clues, and this was it."
SOLVED, BRAVE = "Worked out", "A brave guess"


def preview(sizes: Collection[int]) -> str:
    if len(sizes) == 1:
        return "You can work out this answer from the clues that you have already."
    return (
        f"It could get {len(sizes)} different answers, and would leave at most {counted(max(sizes), 'code')}."
    )


def guess_preview(fits: bool, codes: int) -> str:
    if not fits:
        return "That code doesn’t fit all the clues, and you get only one guess. Check it again."
    if codes == 1:
        return "That is the only code that fits the clues."
    return f"That is one of {codes:,} codes that fit the clues, and a wrong guess loses."


def misfit(fitted: int, clues: int, broken: Sequence[Line]) -> Iterator[str]:
    if fitted:
        yield f"This code fitted {fitted} of the {counted(clues, 'clue')}."
    if broken:
        yield f"It didn’t fit “{say_clue(broken[0])}”."
    yield "Trying a code in every clue first is a handy way to be sure."


def gamble(codes: int, right: bool) -> tuple[str, str]:
    odds = f"This code was one of {codes:,} that fitted every clue, so this was a brave guess."
    return odds, "It paid off!" if right else "It missed. Another question would have made it safer."


def already_known(better: Calculation | None) -> tuple[str, ...]:
    if better is None:
        return ("The clues already fitted just one code, so this question was only a check.",)
    return (
        "The earlier questions had done their job so well that they already held this answer.",
        f"{better} would have found out something new.",
    )


def praise(choice: Choice, answers: int) -> str:
    ways = f"it could get {answers} different answers"
    if choice == "best":
        return f"One of the best questions here: {ways}."
    return f"A good question: {ways}." if choice == "good" else "This question found out something new."


def outcome(before: Knowledge, after: Knowledge, luck: Luck) -> Iterator[str]:
    if not after.remaining:
        yield "Its answer doesn’t fit the earlier ones."
        return
    unmasked = [
        slot for slot, left in enumerate(after.possible) if len(left) == 1 < len(before.possible[slot])
    ]
    cut = f"It cut the codes from {before.remaining:,} to {after.remaining:,}"
    yield f"{cut}, which was enough to unmask {names(unmasked)}." if unmasked else f"{cut}."
    if luck == "lucky":
        yield "That was a lucky answer: it told more than usual."
    elif luck == "unlucky":
        yield "The answer told less than usual, and that was just luck."


def why_better(better: Calculation, exact: bool) -> str:
    if exact:
        return f"{better} would have found the code in fewer questions, on average."
    return f"{better} was likely to tell more, because its answer was harder to guess."
