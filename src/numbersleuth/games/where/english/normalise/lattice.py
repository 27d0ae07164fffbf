"""Every way to read a row of words: as typed, as a slip, or with the words before it stepped over."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..parser.patterns import Grammar
from ..parser.phrases import Word
from .side_remarks import ASIDE_COST, remarks
from .spelling import Speller
from .tokens import Typed
from .vocabulary import (
    ASKING,
    DOUBTFUL,
    HARMLESS,
    JOINED,
    NUMBER_WORDS,
    PAUSES,
    REPAIRS,
    SHORT_FORMS,
    SOUND_ALIKES,
    VARIANTS,
    numeral,
    word_set,
)
from .word_context import (
    END,
    SPELT_ONE,
    START,
    ends_a_name,
    is_idiom,
    is_unreadable,
    may_be_a_sign,
    pronoun_cost,
    skip_cost,
    slip_cost,
)

TAG_RIGHT = "<right?>"

_SKIPS = {"the": 0.02, ",": 0.1, "-": 0.3, ":": 0.3, ";": 0.5, ".": 0.8, "(": 1.0, ")": 1.0}
_HARMLESS_COST = 0.7
_IDIOM_COST = 0.3
_UNLIKELY_COST = 1.5
_DOUBTFUL_COST = 1.1
_UNKNOWN_COST = 1.5
_SPLIT_NAME_COST = 1.5
_LONGEST_SKIP = 8
_NOT_A_COUNT_AFTER = ("the", "a", "number")
# The categories whose words speak of the house, and so are seldom part of a remark.
_WEIGHTY = word_set(
    "Name Row Col Spot Measure Extreme Adjective Noun Any Sign NUMBER NUMBERS ROOM ROOMS ROW COLUMN"
)
_THROAT_CLEARING = frozenset({START, *PAUSES, "ok", "um", "oh", "so", "and", "now", "yes"})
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
    """The words that can't be read where they stand."""
    read = {at for word in lattice for at in range(word.start, word.end) if at not in word.passed}
    return [word for index, word in enumerate(words, start=1) if index not in read and word.isalpha()]


def _clears_throat(words: list[str], index: int) -> bool:
    """Whether it is the "right" of "OK, right, is there…", which is no part of the house."""
    pause = words[index + 1] in (*",.:", *ASKING, "so", "then", "let", "what", "how") and index + 3 < len(
        words
    )
    return pause and _THROAT_CLEARING.issuperset(words[:index])


def _tag_cost(words: list[str], index: int) -> float:
    """A last "right" is "isn't it?" after a comma, and seldom after a question that began with "is"."""
    opening = next(word for word in words if word not in _THROAT_CLEARING)
    before = words[index - 1]
    if any((word,) in REPAIRS for word in words[max(index - 2, 0) : index]):  # "left, sorry, right"
        return ASIDE_COST
    if before in (",", "."):
        return 0.25 * (opening in ASKING)
    return 2.0 if opening in ASKING or before in ("top", "bottom", "the", "upper", "lower") else 0.2


def _after(steps: Word, word: Word) -> Word:
    """The word, with what is stepped over before it."""
    cost, passed, guesses = steps.cost + word.cost, steps.passed + word.passed, steps.guesses + word.guesses
    return Word(steps.start, word.end, word.symbol, cost, word.meaning, passed, guesses)


class Normaliser:
    def __init__(self, grammar: Grammar) -> None:
        self._symbols = frozenset(grammar.symbols | {"(", ")", "|", "/"})
        harmless = {word for phrase in HARMLESS for word in phrase}
        self._known = self._symbols | harmless | NUMBER_WORDS.keys() | _SKIPS.keys() | SOUND_ALIKES.keys()
        self._known |= {"hundred", "thousand", "dozen"}
        self._weighty = {
            word
            for outline, rule in zip(grammar.outlines, grammar.rules, strict=True)
            if outline.category in _WEIGHTY and rule.cost < 0.3
            for word in outline.first & outline.last - _SKIPS.keys()
        }
        variants = SHORT_FORMS.keys() & (JOINED | VARIANTS)
        self._speller = Speller(word for word in self._known | variants if word.islower())

    def mend(self, words: list[Typed]) -> list[tuple[Token, Typed]]:
        """The words with their spelling mended, and their spaces: "toprow", "out side"."""
        tokens: list[tuple[Token, Typed]] = []
        for typed in words:
            word = typed.word
            joined = tokens[-1][0].word + word if tokens else ""
            if joined in self._symbols and word.isalpha() and (joined in JOINED or not self.knows(word)):
                tokens[-1] = Token((joined,)), typed._replace(start=tokens[-1][1].start)
            else:
                tokens += [
                    (token, typed)
                    for token in ([Token((word,))] if self.knows(word) else self._respelt(word))
                ]
        return tokens

    def _respelt(self, word: str) -> list[Token]:
        guesses = [SHORT_FORMS.get(guess, guess) for guess in self._speller.guesses(word)]
        if single := tuple(dict.fromkeys(guess for guess in guesses if " " not in guess)):
            return [Token(single, misspelt=True)]
        parts = guesses[0].split() if guesses else self._speller.run_together(word)
        return [Token((part,), misspelt=True) for part in parts] or [Token((word,))]

    def knows(self, word: str) -> bool:
        return word in self._known or numeral(word) is not None

    def lattice(self, tokens: Sequence[Token]) -> list[Word]:
        """Position 0 is the start of the text, so the first token is at 1."""
        row = [Token((START,)), *tokens, Token((END,))]
        words = [token.word for token in row]
        asides = list(remarks(words, [word in self._weighty or numeral(word) is not None for word in words]))
        readings = [*self._readings([token.options for token in row], words), *self._long_numerals(words)]
        for listing in _listings(words):  # read whole, as a list can be cut up in very many ways
            readings = [listing, *(w for w in readings if not listing.start <= w.start < listing.end)]
        # A remark inside the question is stepped over like one word.
        inner = {
            aside.start - 1: aside._replace(start=aside.start - 1, end=aside.end + 1)
            for aside in asides
            if words[aside.start - 1] + words[aside.end] in (",,", "--", "()")
        }
        # What is stepped over belongs to the word after it, so each word may also begin there.
        begins: list[dict[int, Word]] = [{at: Word(at, at, "")} for at in range(len(row) + 1)]
        for at in range(1, len(row) - 1):
            for step in (*self._steps(row[at], words, at), *filter(None, [inner.get(at)])):
                for start, before in begins[at].items():
                    longer, known = _after(before, step), begins[step.end].get(start)
                    if at - start < _LONGEST_SKIP + len(before.passed) and (
                        not known or longer.cost < known.cost
                    ):
                        begins[step.end][start] = longer
        read = (word for word in readings if word.symbol in self._symbols)
        return [*asides, *(_after(before, word) for word in read for before in begins[word.start].values())]

    def _steps(self, token: Token, words: list[str], at: int) -> Iterator[Word]:
        """The ways to step over the words that begin here."""

        def passing(cost: float, guesses: int = 0) -> Word:
            return Word(at, at + 1, "", cost, None, (at,), guesses)

        if not self.knows(words[at]):
            yield passing(_UNKNOWN_COST, guesses=1)
        elif token.misspelt:  # it may be a word that we don't know, so it is never harmless
            idle = any(word in _SKIPS or word in DOUBTFUL or (word,) in HARMLESS for word in token.options)
            yield passing(_DOUBTFUL_COST) if idle else passing(ASIDE_COST, guesses=1)
        elif words[at] in _SKIPS:
            cost = skip_cost(words, at, _SKIPS[words[at]])
            yield passing(cost) if may_be_a_sign(words, at) else Word(at, at + 1, "", cost)
        elif is_idiom(words, at):
            yield passing(_IDIOM_COST)
        elif words[at] in DOUBTFUL:
            yield passing(_DOUBTFUL_COST)
        for phrase in HARMLESS:
            if (
                phrase[0] == words[at]
                and tuple(words[at : at + len(phrase)]) == phrase
                and not token.misspelt
            ):
                yield Word(at, at + len(phrase), "", _HARMLESS_COST)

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
                if word == "right" and _clears_throat(words, index):
                    yield Word(index, index + 1, "ok", cost)
                    cost += ASIDE_COST
                yield Word(index, index + 1, word, cost)
                if (value := numeral(word)) is not None and (doubt := pronoun_cost(words, index)) is not None:
                    yield Word(index, index + 1, "Numeral", cost + doubt, value)
                    listed = word == "1" and words[index + 1].isdigit()  # not "the top row one"
                    yield Word(index, index + 1, _DIGIT_WORDS.get(word, word), cost + 0.05 + listed)
                    if before not in _NOT_A_COUNT_AFTER:
                        yield Word(index, index + 1, "Cardinal", cost, value)
                if word == "right":
                    yield Word(index, index + 1, TAG_RIGHT, _tag_cost(words, index))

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
