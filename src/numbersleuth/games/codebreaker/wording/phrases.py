"""Clues and claims about a code, in words for a child."""

from collections.abc import Iterable, Mapping, Sequence

from ...coaching.wording import clauses
from ...core.phrases import listed
from ..codes import Clue
from ..reasoning.notes import Claim
from ..rules import PLACES

NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
TIMES = ("", "once", "twice", "three times", "four times", "five times", "six times")


def got(guess: str, clue: Clue | None) -> str:
    return f"{guess} got {clue}"


def places(slots: Iterable[int]) -> str:
    """`first or third`."""
    return listed((PLACES[slot] for slot in slots), "or")


def several(digit: str, count: int) -> str:
    """`a 7`, `an 8`, `two 7s`."""
    return f"{NUMBERS[count]} {digit}s" if count > 1 else f"{'an' if digit == '8' else 'a'} {digit}"


def one_of(options: Mapping[int, Sequence[str]]) -> str:
    """`the first digit is 1 or 2, and the third digit is 7`."""
    phrases = [f"the {PLACES[slot]} digit is {listed(digits, 'or')}" for slot, digits in options.items()]
    return clauses(phrases, nested=any(len(digits) > 1 for digits in options.values()))


def say(claims: Iterable[Claim]) -> str:
    """`5 is in the code, and 1 and 7 are not in the code`."""
    ordered = list(dict.fromkeys(claims))
    present = sorted(c.digit for c in ordered if c.kind == "least" and c.number == 1)
    absent = sorted(c.digit for c in ordered if c.kind == "most" and c.number == 0)
    placed = sorted((c.number, c.digit) for c in ordered if c.kind == "is")
    phrases = [f"the {PLACES[slot]} digit is {digit}" for slot, digit in placed]
    if present:
        phrases.append(f"{listed(present)} {'is' if len(present) == 1 else 'are'} in the code")
    phrases += [
        f"{c.digit} is in the code at least {TIMES[c.number]}"
        for c in ordered
        if c.kind == "least" and c.number > 1
    ]
    if absent:
        phrases.append(f"{listed(absent)} {'is' if len(absent) == 1 else 'are'} not in the code")
    if capped := [several(c.digit, c.number + 1) for c in ordered if c.kind == "most" and c.number]:
        phrases.append(f"there can’t be {listed(capped, 'or')}")
    barred: dict[str, list[int]] = {}
    for claim in ordered:
        if claim.kind == "not":
            barred.setdefault(claim.digit, []).append(claim.number)
    alike: dict[tuple[int, ...], list[str]] = {}
    for digit, slots in barred.items():
        alike.setdefault(tuple(slots), []).append(digit)
    phrases += [f"{listed(digits)} can’t go {places(slots)}" for slots, digits in alike.items()]
    return clauses(phrases, nested=max(map(len, (present, absent, capped, *alike, *alike.values()))) > 1)
