"""Mending a misspelt word, without turning one real word into another."""

import re
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SHORTEST = 4
_LONG = 7  # letters, from which two slips are forgiven
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"), ("ght", "t"), ("mn$", "m"), ("^wh?r", "r"), ("^wh", "w"), ("c(?=[eiy])|z", "s"),
        ("ck|c|q", "k"), ("le$", "el"), ("e$", ""), (r"(.)\1", r"\1"), ("(?<=.)[aeiouy]+", "a"),
    )
]  # fmt: skip


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return word


@lru_cache(maxsize=1)
def _real_words() -> frozenset[str]:
    return frozenset(files(__package__).joinpath("real_words.txt").read_text(encoding="utf-8").split())


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(word for word in words if word.isalpha() and len(word) >= 3)
        self._sounds: dict[str, list[str]] = {}
        for word in self._words:
            self._sounds.setdefault(_sound(word), []).append(word)

    def guesses(self, word: str) -> list[str]:
        """The known words that `word` could be a slip for. A real word is not a slip."""
        if len(word) < _SHORTEST or not word.isalpha() or word in _real_words():
            return []
        slips = 2 if len(word) >= _LONG else 1
        near = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=slips, limit=6)
        closest = [found for found, distance, _ in near if distance == near[0][1]]
        alike = [found for found in self._sounds.get(_sound(word), ()) if OSA.distance(word, found) <= slips + 1]
        # "Unequal" is not a slip for "equal".
        guesses = dict.fromkeys(closest + alike)
        return [found for found in guesses if word.removesuffix(found) not in ("un", "in", "im", "a", "n", "no")]
