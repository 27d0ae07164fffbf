"""Rough repairs to a text that was declined. They change its meaning, so they only ever make suggestions."""

from collections.abc import Sequence

from ..parser.chart import Word
from .lattice import Normaliser, Token
from .vocabulary import numeral

DENIALS = frozenset({"not", "no", "none", "never", "outside", "neither", "nor", "nobody", "nothing"})
_AMOUNT_AFTER = frozenset(
    "< > = than to of by least most over under equal equals exactly plus minus times".split()
)
_TOTALS = frozenset("sum total add adds make makes product average".split())
_LEADING_ON = frozenset("a an and are as at by does from in is of on or than the to with".split())
_LONGEST_SKIP = 2
_SKIP_COSTS = {"talk": 0.3, "strange": 0.3, "house": 0.9}  # numbers and places are never skipped


def without_strangers(tokens: Sequence[Token], normaliser: Normaliser, largest: int) -> list[Token]:
    """Unknown words are left out, and a number that is not in the game becomes the nearest that is."""
    kept: list[Token] = []
    totals = any(token.word in _TOTALS for token in tokens)
    for token in tokens:
        value = numeral(token.word)
        if (
            value is not None
            and value > largest
            and not (totals or (kept and kept[-1].word in _AMOUNT_AFTER))
        ):
            kept.append(Token((str(largest),)))
        elif normaliser.knows(token.word):
            kept.append(token)
    return kept


def stops_short(words: Sequence[str]) -> bool:
    """Most texts are read while they are being typed, and skipping words can't finish one."""
    return len(words) < 3 or words[-1] in _LEADING_ON


def with_skips(lattice: list[Word], tokens: list[Token], normaliser: Normaliser) -> list[Word]:
    """The lattice, in which a word may also swallow the one or two before it."""
    costs = [None, *(None if t.word in DENIALS else _SKIP_COSTS.get(normaliser.weight(t)) for t in tokens)]
    cheapest: dict[Word, float] = {}
    for word in lattice:
        start, cost = word.start, word.cost
        while True:
            key = word._replace(start=start, cost=0)
            cheapest[key] = min(cost, cheapest.get(key, cost))
            if start == 0 or word.start - start == _LONGEST_SKIP or (skip := costs[start - 1]) is None:
                break
            start, cost = start - 1, cost + skip
    return [word._replace(cost=cost) for word, cost in cheapest.items()]
