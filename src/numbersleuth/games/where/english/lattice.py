"""Every way to read a row of words: as typed, as a slip, or with a filler stepped over."""

from collections.abc import Iterator

from .chart import Word
from .patterns import Grammar
from .spelling import Speller
from .tokens import numeral
from .vocabulary import FILLERS, NUMBER_WORDS, SHORT_FORMS, SOUND_ALIKES

START, END = "^^", "$$"
ASIDE = "<aside>"  # a whole remark that has nothing to do with the house
TAG_RIGHT = "<right?>"

_SKIPS = {"the": 0.02, ",": 0.1, "-": 0.3, ":": 0.3, ";": 0.5, ".": 0.8, "(": 1.0, ")": 1.0}
_FILLER_COST = 0.7
_SLIP_COST = 1.0
_ASIDE_COST = 2.0
_LONGEST_SKIP = 8
_NOT_A_COUNT_AFTER = ("the", "a", "number")
_ASKING = frozenset({"is", "are", "does", "do", "did", "have", "has"})
_STOPS = (".", ",", ":", ";", "-", "(", ")")
_LEADS_TO_A_NOUN = frozenset("in on at the a with except without of than under above near by".split())


class Normaliser:
    """`harmless` are the known words that a remark beside the question may use."""

    def __init__(self, grammar: Grammar, harmless: frozenset[str]) -> None:
        self._symbols = frozenset(grammar.symbols | {"(", ")", "|", "/"})
        fillers = {word for phrase in FILLERS for word in phrase}
        self._known = self._symbols | fillers | NUMBER_WORDS.keys() | _SKIPS.keys() | SOUND_ALIKES.keys()
        self._known |= {"hundred", "thousand", "dozen"}
        self._harmless = harmless
        self._speller = Speller(word for word in self._known if word.islower())
        self._fillers: dict[str, list[tuple[str, ...]]] = {}
        for phrase in FILLERS:
            self._fillers.setdefault(phrase[0], []).append(phrase)

    def mend(self, words: list[str]) -> list[tuple[str, ...]]:
        """For each word, itself if it is known, or else the words that it could be a slip for."""
        mended: list[tuple[str, ...]] = []
        for word in words:
            if word in self._known or numeral(word) is not None:
                mended.append((word,))
            elif guesses := self._speller.guesses(word):
                mended.append(tuple(SHORT_FORMS.get(guess, guess) for guess in guesses))
            else:
                mended += [(half,) for half in self._halves(word)]
        return mended

    def _halves(self, word: str) -> tuple[str, ...]:
        """ "Toprow" is two words run together."""
        for cut in range(2, len(word) - 2):
            halves = word[:cut], word[cut:]
            if all(half in self._symbols and half not in self._harmless for half in halves):
                return halves
        return (word,)

    def unknown(self, mended: list[tuple[str, ...]]) -> list[str]:
        return [word for word, *_ in mended if word not in self._known and numeral(word) is None]

    def lattice(self, mended: list[tuple[str, ...]]) -> list[Word]:
        row = [(START,), *mended, (END,)]
        words = [options[0] for options in row]
        readings = [*self._readings(row), *self._long_numerals(words), *self._asides(words)]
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
        for word in row[index]:
            if word == "the" and (words[index - 1] == "all" or words[index + 1] == "most"):
                yield 1, 0.6  # "all the evens" is not "all evens", nor "the most" "most"
            elif word in _STOPS and words[index + 1] == "right" and words[index + 2] in (".", END):
                yield 1, 1.5  # "…, right?" is not a place
            elif word in _SKIPS:
                yield 1, _SKIPS[word]
            elif "the" in SOUND_ALIKES.get(word, ()):
                yield 1, _SLIP_COST
            for phrase in self._fillers.get(word, ()):
                if tuple(words[index + 1 : index + len(phrase)]) == phrase[1:]:
                    yield len(phrase), _FILLER_COST

    def _readings(self, row: list[tuple[str, ...]]) -> Iterator[Word]:
        for index, options in enumerate(row):
            before = row[index - 1][0]
            slips = [(slip, _SLIP_COST) for slip in SOUND_ALIKES.get(options[0], ())]
            for word, cost in [(option, 0.0) for option in options] + slips:
                if (before, word) == ("the", "some"):
                    continue
                yield Word(index, index + 1, word, cost)
                if (value := numeral(word)) is not None:
                    yield Word(index, index + 1, "Numeral", cost, value)
                    if before not in _NOT_A_COUNT_AFTER:
                        yield Word(index, index + 1, "Cardinal", cost, value)
                if word == "right":
                    yield Word(index, index + 1, TAG_RIGHT, self._tag_cost(row, before))

    def _tag_cost(self, row: list[tuple[str, ...]], before: str) -> float:
        """A last "right" is "isn't it?" after a comma, and seldom after a question that began with "is"."""
        if before in (",", "."):
            return 0.0
        opening = next(word for word, *_ in row[1:] if word in _ASKING or word not in self._harmless)
        return 2.0 if opening in _ASKING or before in ("top", "bottom", "the", "upper", "lower") else 0.2

    def _long_numerals(self, words: list[str]) -> Iterator[Word]:
        """ "Twenty one", "a hundred and five"."""
        for start in range(len(words)):
            total = 0
            for end in range(start, min(start + 5, len(words))):
                word, value = words[end], NUMBER_WORDS.get(words[end])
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

    def _asides(self, words: list[str]) -> Iterator[Word]:
        """A remark set off by marks is passed over only if none of its words could be about the house."""
        start = 1
        for index in range(1, len(words)):
            if words[index] not in _STOPS and words[index] != END:
                continue
            remark = words[start:index]
            own_sentence = words[start - 1] in (START, ".") and words[index] in (".", ":", END)
            strange = [i for i in range(start, index) if words[i] not in self._known]
            named = words[start - 1] == START and len(strange) == 1 and words[strange[0] - 1] not in _LEADS_TO_A_NOUN
            calm = all(
                word in self._harmless or (word not in self._known and numeral(word) is None) for word in remark
            )
            if remark and calm and (not strange or named or (own_sentence and len(remark) > 1)):
                yield Word(start, index, ASIDE, _ASIDE_COST)
            start = index + 1
