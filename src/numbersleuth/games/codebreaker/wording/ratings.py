"""What previews and ratings say of a guess. `sizes` count the codes that would give each clue."""

from collections.abc import Iterable, Mapping, Sequence

from ...coaching.ratings import Luck
from ...core.phrases import counted, listed
from ..codes import Clue

Sizes = Mapping[Clue, int]

MUDDLE = "No code fits all the clues up to here, so one of them got mixed up."
AMONG_THE_BEST = "It was one of the best guesses here."
_IDEAS = {"test guess": "a test guess", "deduction": "working it out", "elimination": "ruling digits out"}


def named(kinds: Iterable[str]) -> tuple[str, ...]:
    """Most kinds of reasoning are in a child's words already."""
    return tuple(_IDEAS.get(kind, kind) for kind in kinds)


def _could_win(guess: str, sizes: Sizes) -> bool:
    return Clue(len(guess), 0) in sizes


def preview(guess: str, sizes: Sizes, repeated: bool) -> str:
    if not sizes:
        return MUDDLE
    if len(sizes) == 1 and _could_win(guess, sizes):
        return f"{guess} is the only code that fits every clue."
    if repeated:
        return f"{guess} has been tried already. It would get the same clue again."
    if len(sizes) == 1:
        return f"The clues already show that {guess} would get {min(sizes)}."
    kind = "could be the code" if _could_win(guess, sizes) else "is a test guess: it can’t be the code"
    return f"{guess} {kind}. It leaves at most {max(sizes.values()):,} of the {sum(sizes.values()):,} codes."


def worked_out(guess: str) -> str:
    return f"Well worked out! {guess} was the only code that fitted every clue."


def double_check(clue: Clue) -> str:
    return f"This guess double-checked the earlier clues, which already pointed to {clue}."


def instead_of_checking(rival: str, sizes: Sizes) -> str:
    if len(sizes) == 1:
        return f"They held the whole answer: only {rival} fitted."
    return f"{_called(rival, sizes)} would have found out something new."


def praise(kinds: Sequence[str], new_digits: Sequence[str], opening: bool) -> str:
    """For the first of the kinds."""
    if opening and len(new_digits) > 1:
        return f"This opening tried {len(new_digits)} different digits at once."
    if opening:
        return f"This opening asked a clear question: how many {new_digits[0]}s are there?"
    if not kinds:
        return "This guess was sure to rule out some codes."
    return {
        "fitting every clue": "This guess fitted every clue so far, so it had a chance of being the code.",
        "test guess": "A clever test guess: it couldn’t be the code, but it sorted the codes well.",
        "changing one thing": "Changing just one digit is a fair test: it shows what that digit does.",
        "moving digits": "After a circle, this guess tried a digit in a new place.",
        "new digits": f"This guess tried {listed(new_digits)} for the first time.",
        "elimination": "This guess left out the digits that had been ruled out.",
    }[kinds[0]]


def outcome(guess: str, sizes: Sizes, clue: Clue | None, luck: Luck) -> str:
    if clue is None or clue not in sizes:
        return MUDDLE
    total = sum(sizes.values())
    if clue.exact == len(guess):
        return f"It cracked the code, with a 1 in {total:,} chance!"
    opener = {
        "lucky": "A lucky clue",
        "even": "The clue",
        "unlucky": "Luck was against it, but the clue still",
    }
    return f"{opener[luck]} cut {total:,} possible codes down to {sizes[clue]:,}."


def why_better(rival: str, theirs: Sizes, ours: Sizes) -> str:
    def average(sizes: Sizes) -> int:
        return round(sum(size * size for size in sizes.values()) / sum(sizes.values()))

    name = _called(rival, theirs)
    if max(theirs.values()) == 1 < max(ours.values()):
        return f"{name} would have settled it, whatever its clue."
    if average(theirs) < average(ours):
        usual = counted(average(theirs), "code")
        return f"{name} would usually leave about {usual}, where this guess leaves about {average(ours):,}."
    if _could_win(rival, theirs) and not _could_win(rival, ours):
        return f"{name} would have tested the codes too, and might have been the code itself."
    return f"{name} would have sorted the codes into slightly handier groups."


def _called(guess: str, sizes: Sizes) -> str:
    return guess if _could_win(guess, sizes) else f"The test guess {guess}, which couldn’t be the code,"
