"""What a speaker repeats or takes back. Leaving it out is only ever a second way to read the text."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple

from .vocabulary import ASKING, PAUSES, REPAIRS, SLOT_OF, numeral, word_set

_LONGEST_SLIP = 7
_BRISK = (("no",), ("actually",), ("*",))  # these have other uses, so they repair only what was just said
_STUMBLES = word_set("in on at to the a of with and um next least most as")
_NOTHING = word_set("no none nothing nobody nowhere")
_BEFORE_NOTHING = word_set("got have put with share room together")
_REPAIR_COST = 0.5
_BRISK_COST = 1.2


class Version(NamedTuple):
    """Some of the words, by their positions, in the order to read them."""

    kept: tuple[int, ...]
    cost: float = 0
    passed: tuple[int, ...] = ()

    def cut(self, start: int, end: int, words: Sequence[str], cost: float) -> "Version":
        """Without a stretch of it. A word that is said again is not lost."""
        kept = self.kept[:start] + self.kept[end:]
        again = {words[at] for at in self.kept[end:]}
        lost = (at for at in self.kept[start:end] if words[at] not in again)
        return Version(kept, self.cost + cost, (*self.passed, *lost))


def versions(words: Sequence[str]) -> list[Version]:
    """The text as it stands, and then the text with its slips put right, if it has any."""
    literal = latest = Version(tuple(range(len(words))))
    while mended := next(_mendings(latest, words), None):
        latest = mended
    return [literal] if latest is literal else [literal, latest]


def _mendings(version: Version, words: Sequence[str]) -> Iterator[Version]:
    said = [words[at] for at in version.kept]
    for start, end in (*_stutters(said), *_double_negatives(said)):
        yield version.cut(start, end, words, 0)
    for slip, marker, new, cost in _corrections(said):
        if PAUSES.issuperset(said[new + 1 :]):  # "in the top left, I mean bottom" keeps the "left"
            kept = version.kept
            order = kept[: slip + 1] + kept[marker : new + 1] + kept[slip + 1 : marker] + kept[new + 1 :]
            yield version._replace(kept=order).cut(slip, slip + 1 + new - marker, words, cost)
        else:
            yield version.cut(slip, new, words, cost)


def _stutters(words: list[str]) -> Iterator[tuple[int, int]]:
    """ "Is 5, is 5 in the, in the top row?"."""
    for start, word in enumerate(words):
        for length in range(1, 6) if word in ASKING or word in _STUMBLES else ():
            said, again = words[start : start + length], start + length
            while words[again : again + 1] in ([","], ["-"], ["um"]):
                again += 1
            repeated = said == words[again : again + length] and (
                word in ASKING or _STUMBLES.issuperset(said)
            )
            # "Is 8 in, is 8 next to 2?" breaks off and starts again.
            broken = word in ASKING and length > 2 and said[-1] in _STUMBLES and "and" not in said
            if repeated or (broken and said[:2] == words[again : again + 2]):
                yield start, again


def _double_negatives(words: list[str]) -> Iterator[tuple[int, int]]:
    """ "You haven't got nothing upstairs" may have one "not" too many."""
    for at in (
        at for at, word in enumerate(words) if word == "not" or words[at : at + 2] == ["no", "nothing"]
    ):
        rest = list(dropwhile(_BEFORE_NOTHING.__contains__, words[at + 1 :]))
        if _NOTHING.intersection(rest[:1]) and rest[1:2] not in (["more"], ["less"], ["fewer"]):
            yield at, at + 1


def _slot(word: str) -> str:
    return "numeral" if numeral(word) is not None else SLOT_OF.get(word, word)


def _markers(words: list[str], index: int) -> tuple[list[tuple[str, ...]], int]:
    """The words like "no wait" that start here, and where they end."""
    said: list[tuple[str, ...]] = []
    while True:
        while index < len(words) and words[index] in PAUSES:
            index += 1
        marker = next((m for m in REPAIRS if tuple(words[index : index + len(m)]) == m), None)
        if not marker:
            return said, index
        said, index = [*said, marker], index + len(marker)


def _corrections(words: list[str]) -> Iterator[tuple[int, int, int, float]]:
    """ "Is 3 in the top, no wait, bottom left": the slip, the marker, the new word, and a cost."""
    for marker in range(1, len(words)):
        said, end = _markers(words, marker)
        if not said or end == len(words):
            continue
        new = end + (words[end] == "the" and end + 1 < len(words))
        reach, cost = len(words) if words[new] in ASKING else _LONGEST_SLIP, _REPAIR_COST
        if len(said) == 1 and said[0] in _BRISK:
            reach, cost = 3, _BRISK_COST
        for slip in range(marker - 1, max(marker - reach, 0) - 1, -1):
            if _slot(words[slip]) == _slot(words[new]):
                yield slip, marker, new, cost
