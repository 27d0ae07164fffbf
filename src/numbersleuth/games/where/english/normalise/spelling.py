"""Mending a misspelt word, without turning one real word into another."""

import re
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SHORTEST = 3  # letters, at which only the sound is trusted
_SHORT_KEYS = ("top", "row", "odd", "sum", "the", "and", "are")
_NEGATING = ("un", "in", "im", "n", "no")
_GLUED = frozenset(
    """
is are in on at the a of to it up any there top bottom left right middle row column room corner same as next
sum even odd empty number numbers and or not with does do you have more less than prime all two three four
five six seven eight one
""".split()
)
_LONG = 7  # letters, from which two slips are forgiven
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("gg", "gh"), ("mpt", "mt"), ("(?<=[aeiou])r(?=[^aeiouy])", ""), ("ph|th", "f"), ("eigh", "a"),
        ("igh", "i"), ("mn$", "m"), ("^wr", "r"), ("^wh", "w"), ("^kn", "n"), ("sw(?=er)", "s"),
        ("alf", "af"), ("[st]ion", "shun"), ("c(?=[eiy])|z", "s"), ("g(?=[eiy])", "j"), ("gh", "g"),
        ("x", "ks"), ("qu", "kw"), ("ck|c|q", "k"), ("(?<=[^aeiou])le$", "el"), ("(?<=..[^aeiou])e$", ""),
        ("(?<=...)[aeou]+r$", "a"), ("(?<=[aeo])w(?![aeiou])", ""), (r"(.)\1", r"\1"), ("[aeiouy]+", "a"),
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
        if len(word) == _SHORTEST and (keys := [key for key in _SHORT_KEYS if OSA.distance(word, key) == 1]):
            return keys
        slips = 0 if len(word) == _SHORTEST else 2 if len(word) >= _LONG else 1
        near = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=slips, limit=6)
        closest = [found for found, distance, _ in near if distance == near[0][1]]
        closest = [found for found in closest if near[0][1] == 1 or found[0] == word[0]]
        limit = max(1, min(len(word) // 2 + 1, 5)) if len(word) > _SHORTEST else 1
        alike = process.extract(
            word, self._sounds.get(_sound(word), []), scorer=OSA.distance, score_cutoff=limit
        )
        if alike and near and near[0][1] > 1:
            closest = []  # a word that sounds right beats one that is two slips away
        guesses = dict.fromkeys(closest + [found for found, _, _ in alike])
        # "Unequal" is not a slip for "equal".
        return [found for found in guesses if word.removesuffix(found) not in _NEGATING]

    def run_together(self, word: str) -> list[str]:
        """ "Inthetoprow" as the fewest known words, or nothing if it isn't made of them."""
        if word in _real_words() or len(word) < 5:
            return []
        best: dict[int, list[str]] = {0: []}
        for end in range(2, len(word) + 1):
            ways = [[*parts, word[start:end]] for start, parts in best.items() if word[start:end] in _GLUED]
            if ways:
                best[end] = min(ways, key=len)
        return best.get(len(word), [])
