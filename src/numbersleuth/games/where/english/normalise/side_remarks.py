"""Talk beside the question, such as "shush Mia, I'm asking…". It may be passed over, but never in silence."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..parser.phrases import Word
from .vocabulary import ASKING, OPEN_WORDS, PAUSES, word_set

ASIDE = "<aside>"
ASIDE_COST = 2.5
_WEIGHTY_COST = 0.6  # for each word of the house in it, unless it is in brackets
_WORD_COST = 0.05
_LEADING_ON = word_set("if whether that think thinks say says reckon guess bet")


def remarks(words: Sequence[str], weighty: Sequence[bool]) -> Iterator[Word]:
    """Each stretch that might be one. `words` has a mark at each end. Words of the house are `weighty`."""
    last = len(words) - 1

    def remark(start: int, end: int, guesses: int = 0) -> Word:
        cost = (
            ASIDE_COST
            + _WEIGHTY_COST * sum(weighty[start:end]) * (words[start - 1] != "(")
            + _WORD_COST * (end - start)
        )
        return Word(start, end, ASIDE, cost, None, tuple(range(start, end)), guesses)

    stops = [0, *(at for at, word in enumerate(words) if word in PAUSES), last]
    for start, end in ((before + 1, after) for before, after in pairwise(stops)):
        if start < end:
            yield remark(start, end)
        # Dictation has no marks, so a remark can run into the question, or on from it.
        for cut in range(start + 1, end):
            opening = words[cut] in ASKING or words[cut - 1] in _LEADING_ON or weighty[cut]
            if opening and not any(weighty[start:cut]) and OPEN_WORDS.isdisjoint(words[start:cut]):
                yield remark(start, cut)
            if words[cut] == "because":
                yield remark(cut, end)
            elif cut < end - 1 and not any(weighty[cut:end]):
                yield remark(cut, end, guesses=1)
