"""Changes to lower-case text that must be made before it is cut into words. They are made in order.

Each writes the same thing another way. One that might lose something belongs in `self_corrections.py`.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from .vocabulary import SHORT_FORMS

_Replacement = str | Callable[[re.Match[str]], str]
_Rewrites = tuple[tuple[str, _Replacement], ...]
_SMALL = "one|two|three|four|five|six|seven|eight"


class Traced(NamedTuple):
    """Text that knows, for each of its characters, the stretch of the typed text that it came from."""

    text: str
    spans: list[tuple[int, int]]

    @classmethod
    def of(cls, text: str) -> "Traced":
        return cls(text, [(at, at + 1) for at in range(len(text))])

    def span(self, found: re.Match[str]) -> tuple[int, int]:
        return self.spans[found.start()][0], self.spans[found.end() - 1][1]

    def sub(self, pattern: re.Pattern[str], replacement: _Replacement) -> "Traced":
        text, spans, done = "", [], 0
        for found in pattern.finditer(self.text):
            new = found.expand(replacement) if isinstance(replacement, str) else replacement(found)
            text += self.text[done : found.start()] + new
            spans += self.spans[done : found.start()] + [self.span(found)] * len(new)
            done = found.end()
        return Traced(text + self.text[done:], spans + self.spans[done:]) if done else self


_SYMBOLS: _Rewrites = (
    (r"/\s*$", "?"),  # the same key, without Shift
    (r"\(\)|\{ ?\}", " empty "),
    (r"===", "="),
    (r"(?:^|(?<=[\s(]))(?:!(?=[(\w])|~(?=\())", " not "),
    (r"(?<=\d)!(?= ?[a-z=<>])", " factorial "),
    (r"<[=-]>", " iff "),
    (r"(?<=\d)(?:\.\.+| \.\.+ |, ?\.\.+,? ?|--?)(?=\d)", " thru "),
    (r"\.\.+|--+", " - "),
    (r"(^|[=<>(]|\b(?:is|to|than|of)) *-(?=\d)", r"\1 negative "),
    (r"\b1/2\b|\b50 ?(?:%|per ?cent\b)", " half "),
    (r"\bor \+|(?<=\d)\+(?!\s*[\d(])", " or more "),
)
_ABBREVIATIONS: _Rewrites = (
    (r"\b(?:sum|some|any|ne|every|no)1\b|\b2g[a-z]+", lambda word: SHORT_FORMS.get(word[0], word[0])),
    (r"\b(top|bottom|upper|lower)/(?=left|mid|right)", r"\1 "),
    (r"\bnos?\.? ?(?=of\b)|\bno\.(?= ?\d| (?:on|in|at|is)\b)|\bnr\.", " number "),
    (
        r"\b(even|odd|prime|square|a|any|one) no\b\.?(?! (?:more|less|fewer|for|to|odds?|evens?)\b)",
        r"\1 number ",
    ),
    (r"\bi\.e\.?", " ie "),
    (r"\be\.g\.?", " eg "),
    (r"\bb/w\b", " between "),
    (r"\bw/o\b", " without "),
    (r"\bw/", " with "),
    (r"\band/or\b", " or "),
    (r"\b(?:y/n|yes/no|t/f|true/false)\b", " yes or no "),
    (r"\b(nos|col|btm|rm|num|nums)\.", r"\1 "),
    (r"\br([12]) ?c([123])\b", r" row \1 column \2 "),
)
_NEGATIVES: _Rewrites = (
    (r"\b(?:do not|dont|don't) (mind|care)\b|\b(?:does not|doesn't|doesnt) (matter)\b", r"never \1\2"),
    (r"\b(can)(?:'t|not)\b|\b(wo)n't\b", r"\1\2 not"),
    (r"\bain't\b", "is not"),
    (r"n't\b", " not"),
    (r"\b(?:pairwise|mutually) non[ -]?(?=adjacent|neighbou?r)", "never "),
)
_DICTATION_AND_TYPING: _Rewrites = (
    (r" ?\bcomma\b", ","),
    (r"\bhalf a dozen\b", "6"),
    (r"\by'all\b|\byou guys\b", "you"),
    (r"^were(?= (?:is|are)\b)", "where"),
    (r"\bsum ?w(?:h?ere|er)\b", "somewhere"),
    (r"\b(?:call|col|collar) ?(?:um|em|'em|him)\b|\bcall them\b", "column"),
    (r"\b(\d):00\b", r"\1"),
    (r"\b(in|on|by|have|got) there (own|room|row|column)\b", r"\1 their \2"),
    (rf"\b(is)(?=(?:top|bottom|there|the|{_SMALL})\b)", r"\1 "),
    (r"(?<=^are )([1-8]{3,8})\b", lambda digits: " ".join(digits[0])),
    (rf"\b({_SMALL})e?s (room|row|column|box|floor)\b", r"\1's \2"),
    (r"\bexclusive[ -]or\b", "xor"),
    (r"\bnon-?zero\b", "positive"),
)
_MARKS_IN_WORDS: _Rewrites = (
    (r"'(re|ve|ll|d|m)\b", r" '\1"),
    (r"(?<=\d)'?s\b|'s\b|(?<=s)'(?!\w)", " 's "),
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (r"(?<=[a-z])-(?=[a-z0-9])|(?<=\d)-(?=[a-z])", " "),
    (r"([a-z])\1{2,}", r"\1\1"),
)
_REWRITES = [
    (re.compile(pattern), replacement)
    for rewrites in (_SYMBOLS, _ABBREVIATIONS, _NEGATIVES, _DICTATION_AND_TYPING, _MARKS_IN_WORDS)
    for pattern, replacement in rewrites
]


def rewritten(text: Traced) -> Traced:
    for pattern, replacement in _REWRITES:
        text = text.sub(pattern, replacement)
    return text
