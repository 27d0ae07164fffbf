"""Every way to read a row of words: as typed, as a slip, or with a filler stepped over."""

from collections.abc import Iterator
from typing import NamedTuple

from ..parser.chart import Word
from ..parser.patterns import Grammar
from .side_remarks import ASKING, STOPS, Weight, remarks
from .spelling import Speller
from .vocabulary import FILLERS, JOINED, NUMBER_WORDS, SHORT_FORMS, SOUND_ALIKES, VARIANTS, numeral
from .word_context import (
    END,
    SLIP_COST,
    SPELT_ONE,
    START,
    ends_a_name,
    is_idiom,
    is_idle,
    is_pronoun,
    is_unreadable,
    skip_cost,
    slip_cost,
)

ASIDE = "<aside>"  # a whole remark that has nothing to do with the house
TAG_RIGHT = "<right?>"

_SKIPS = {"the": 0.02, ",": 0.1, "-": 0.3, ":": 0.3, ";": 0.5, ".": 0.8, "(": 1.0, ")": 1.0}
_FILLER_COST = 0.7
_IDIOM_COST = 0.3
_SPLIT_NAME_COST = 1.5
_UNLIKELY_COST = 1.5
_ASIDE_COST = 2.5
_LONGEST_SKIP = 8
_NOT_A_COUNT_AFTER = ("the", "a", "number")
_WEIGHTS: dict[str, Weight] = {"Name": "number", "Row": "place", "Col": "place", "Spot": "place"}
_DIGIT_WORDS = {str(value): word for word, value in NUMBER_WORDS.items()}


class Token(NamedTuple):
    """A word, or the words that a misspelt one may be."""

    options: tuple[str, ...]
    misspelt: bool = False

    @property
    def word(self) -> str:
        return self.options[0]


def _listings(words: list[str]) -> Iterator[Word]:
    """Numerals in brackets, as a read-back spells out a set: "(2, 3, 5, 7)"."""
    for start in (index for index, word in enumerate(words) if word == "("):
        end = start + 1
        while words[end].isdigit() and words[end + 1] == ",":
            end += 2
        if end > start + 1 and words[end].isdigit() and words[end + 1] == ")":
            yield Word(start, end + 2, "Listing", 0, tuple(map(numeral, words[start + 1 : end + 1 : 2])))


def unread(words: list[str], lattice: list[Word]) -> list[str]:
    """The words that can be neither read nor passed over where they stand."""
    read = {index for word in lattice if word.symbol != ASIDE for index in range(word.start, word.end)}
    return [word for index, word in enumerate(words, start=1) if index not in read and word.isalpha()]


class Normaliser:
    """`harmless` are the known words that a remark beside the question may use."""

    def __init__(self, grammar: Grammar, harmless: frozenset[str]) -> None:
        self._symbols = frozenset(grammar.symbols | {"(", ")", "|", "/"})
        fillers = {word for phrase in FILLERS for word in phrase}
        self._known = self._symbols | fillers | NUMBER_WORDS.keys() | _SKIPS.keys() | SOUND_ALIKES.keys()
        self._known |= {"hundred", "thousand", "dozen"}
        self._harmless = harmless
        self._weights: dict[str, Weight] = {
            word: _WEIGHTS[outline.category]
            for outline, rule in zip(grammar.outlines, grammar.rules, strict=True)
            if outline.category in _WEIGHTS and rule.cost < 0.3
            for word in outline.first & outline.last
        }
        variants = SHORT_FORMS.keys() & (JOINED | VARIANTS)
        self._speller = Speller(word for word in self._known | variants if word.islower())
        self._fillers: dict[str, list[tuple[str, ...]]] = {}
        for phrase in FILLERS:
            self._fillers.setdefault(phrase[0], []).append(phrase)

    def mend(self, words: list[str]) -> list[Token]:
        """The words with their spelling mended, and their spaces: "toprow", "out side"."""
        tokens: list[Token] = []
        for word in words:
            joined = tokens[-1].word + word if tokens else ""
            if joined in self._symbols and word.isalpha() and (joined in JOINED or not self.knows(word)):
                tokens[-1] = Token((joined,))
            elif self.knows(word):
                tokens.append(Token((word,)))
            else:
                tokens += self._respelt(word)
        return tokens

    def _respelt(self, word: str) -> list[Token]:
        guesses = [SHORT_FORMS.get(guess, guess) for guess in self._speller.guesses(word)]
        if single := tuple(dict.fromkeys(guess for guess in guesses if " " not in guess)):
            return [Token(single, misspelt=True)]
        parts = guesses[0].split() if guesses else self._speller.run_together(word)
        return [Token((part,), misspelt=True) for part in parts] or [Token((word,))]

    def knows(self, word: str) -> bool:
        return word in self._known or numeral(word) is not None

    def weight(self, token: Token) -> Weight:
        word = token.word
        if token.misspelt or not self.knows(word):
            return "strange"
        if word in self._harmless or word in STOPS:
            return "talk"
        if numeral(word) is not None:
            return "number"
        return self._weights.get(word, "house")

    def lattice(self, tokens: list[Token]) -> list[Word]:
        row = [(START,), *(token.options for token in tokens), (END,)]
        words = [options[0] for options in row]
        weights = [self.weight(token) for token in tokens]
        asides = [Word(a + 1, b + 1, ASIDE, _ASIDE_COST) for a, b in remarks(words[1:-1], weights)]
        readings = [*self._readings(row, words), *self._long_numerals(words), *asides]
        for listing in _listings(words):  # read whole, as a list can be cut up in very many ways
            readings = [listing, *(w for w in readings if not listing.start <= w.start < listing.end)]
        # A filler belongs to the word after it, so each word may also begin at any filler just before.
        begins: list[dict[int, float]] = [{index: 0.0} for index in range(len(row) + 1)]
        for index in range(len(row)):
            for length, cost in self._skips(row, words, index):
                reached = begins[index + length]
                for start, before in begins[index].items():
                    if index - start < _LONGEST_SKIP:
                        reached[start] = min(before + cost, reached.get(start, before + cost))
        return [
            word._replace(start=start, cost=word.cost + cost)
            for word in readings
            if word.symbol in self._symbols
            for start, cost in begins[word.start].items()
        ]

    def _skips(self, row: list[tuple[str, ...]], words: list[str], index: int) -> Iterator[tuple[int, float]]:
        if is_idiom(words, index):
            yield 1, _IDIOM_COST
        for word in row[index]:
            if word in _SKIPS:
                yield 1, skip_cost(words, index, _SKIPS[word])
            elif "the" in SOUND_ALIKES.get(word, ()):
                yield 1, SLIP_COST
            for phrase in self._fillers.get(word, ()):
                end = index + len(phrase)
                if tuple(words[index + 1 : end]) == phrase[1:] and is_idle(words, index, end):
                    yield len(phrase), _FILLER_COST

    def _readings(self, row: list[tuple[str, ...]], words: list[str]) -> Iterator[Word]:
        for index, options in enumerate(row):
            before = words[index - 1]
            typed = [(option, _UNLIKELY_COST * is_idiom(words, index)) for option in options]
            slips = [(slip, slip_cost(words, index, slip)) for slip in SOUND_ALIKES.get(options[0], ())]
            for word, cost in [*slips, *([] if is_unreadable(words, index) else typed)]:
                if cost is None:
                    continue
                if word == "one":
                    yield Word(index, index + 1, SPELT_ONE, cost)
                if ends_a_name(before, word):
                    yield Word(index, index + 1, f"<{word}>", cost)
                    cost += _SPLIT_NAME_COST
                clears_throat = word == "right" and self._clears_throat(row, index)
                yield Word(index, index + 1, word, cost + _ASIDE_COST * clears_throat)
                if (value := numeral(word)) is not None and not is_pronoun(words, index):
                    yield Word(index, index + 1, "Numeral", cost, value)
                    listed = word == "1" and words[index + 1].isdigit()  # not "the top row one"
                    yield Word(index, index + 1, _DIGIT_WORDS.get(word, word), cost + 0.05 + listed)
                    if before not in _NOT_A_COUNT_AFTER:
                        yield Word(index, index + 1, "Cardinal", cost, value)
                if word == "right":
                    yield Word(index, index + 1, TAG_RIGHT, self._tag_cost(row, before))

    def _clears_throat(self, row: list[tuple[str, ...]], index: int) -> bool:
        """Whether it is the "right" of "OK, right, is there…", which is no part of the house."""
        opening = all(word in self._harmless or word in STOPS for word, *_ in row[1:index])
        pause = row[index + 1][0] in (*STOPS, *ASKING, "so", "then", "everyone") and row[index + 1][0] != "-"
        return opening and pause and row[index - 1][0] not in ("the", "to", "in", "on")

    def _tag_cost(self, row: list[tuple[str, ...]], before: str) -> float:
        """A last "right" is "isn't it?" after a comma, and seldom after a question that began with "is"."""
        if before in (",", "."):
            return 0.0
        opening = next(word for word, *_ in row[1:] if word in ASKING or word not in self._harmless)
        return 2.0 if opening in ASKING or before in ("top", "bottom", "the", "upper", "lower") else 0.2

    def _long_numerals(self, words: list[str]) -> Iterator[Word]:
        """ "Twenty one", "a hundred and five"."""
        for start in range(len(words)):
            total = 0
            for end in range(start, min(start + 5, len(words))):
                word, value = words[end], NUMBER_WORDS.get(words[end])
                if total % 100 >= 20 and words[end + 1 : end + 2] in (["."], [END]):  # "twenty too"
                    value = value or NUMBER_WORDS.get(SOUND_ALIKES.get(word, "?")[0])
                if word in ("hundred", "thousand", "dozen") and total < 10:
                    total = (total or 1) * {"hundred": 100, "thousand": 1000, "dozen": 12}[word]
                elif value and (total % 100 == 0 or (total % 10 == 0 and total % 100 >= 20 and value < 10)):
                    total += value
                elif (word == "a" and end == start) or (word == "and" and total and total % 100 == 0):
                    continue
                else:
                    break
                if total > 9 and (end > start or value is None):
                    yield Word(start, end + 1, "Numeral", 0, total)
                    yield Word(start, end + 1, "Cardinal", 0, total)
