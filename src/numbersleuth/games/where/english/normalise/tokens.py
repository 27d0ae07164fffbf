"""Text as a row of plain words, with contractions and short forms written out. Nothing is left out here."""

import re
import unicodedata
from typing import NamedTuple

from .rewrites import Traced, rewritten
from .vocabulary import REPEATABLE, SHORT_FORMS

_MARKS = {
    "’": "'", "‘": "'", "`": "'", "´": "'", "“": " ", "”": " ", '"': " ", "_": " ", "¿": " ", "¡": " ",
    "[": "(", "]": ")", "≥": " >= ", "⩾": " >= ", "≤": " <= ", "⩽": " <= ", "≠": " != ", "×": " * ",
    "·": " * ", "÷": " / ", "−": " -", "–": "-", "‐": "-", "‒": "-", "—": "--", "∈": " in ", "∧": " and ",
    "∨": " or ", "¬": " not ", "⊆": " subset of ", "⊂": " subset of ", "∅": " empty ", "≡": " congruent to ",
    "→": " -> ", "⇒": " implies ", "∪": " union ", "∩": " intersect ", "∀": " for every ",
    "∃": " there is a ", "∑": " sum of ", "Σ": " sum of ", "⬆": " top ", "⬇": " bottom ", "⬅": " left ",
    "➡": " right ", "↑": " top ", "↓": " bottom ", "←": " left ", "↖": " top left ", "↗": " top right ",
    "↙": " bottom left ", "↘": " bottom right ", "√": " root ", "²": " squared ", "³": " cubed ",
    "½": " half ",
}  # fmt: skip
_STROKE = "\u0338"  # through a sign, as in ≮ and ∉
_ACCENTS = re.compile("[\u0300-\u0331]")
# These only say how an emoji is drawn.
_DRESSING = re.compile("[\ufe00-\ufe0f\u20e3\u200c\u200d\U0001f3fb-\U0001f3ff]")
_FACES = re.compile("[😀-🙄🤔🤗🤞🤣🤨🤩🥰🥳🥺🧐👀🙏❓❗]")
_CHARACTER = re.compile(".[\u0300-\u036f]*")
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})")
_TOKEN = re.compile(
    r"\d+(?:st|nd|rd|th)\b|\d+\.\d+|\d+|'(?:s|re|ve|ll|d|m)\b|[^\W\d]+|[<>!=]=|<>|[-=]>|&&|\|\||[^\s']"
)


class Typed(NamedTuple):
    """A plain word or mark, and where the text has it."""

    word: str
    start: int
    end: int


def _folded(character: re.Match[str]) -> str:
    """The plain way to write it. A sign that has none stays as it is, so that it is seen to be unknown."""
    sign = unicodedata.normalize("NFC", character[0])
    if sign in _MARKS:
        return _MARKS[sign]
    if unicodedata.decomposition(sign[0]).startswith(("<super>", "<sub>", "<fraction>")):
        return sign
    apart = unicodedata.normalize("NFKD", sign)
    if apart[1:] == _STROKE and not apart[0].isalnum():
        return f" not {_MARKS.get(apart[0], apart[0])} "
    return (
        str(unicodedata.decimal(sign[0], "")) + sign[1:]
        if sign[0].isdecimal()
        else _ACCENTS.sub("", apart).lower()
    )


def split(text: str) -> list[Typed]:
    """Lower-case words, numerals in digits or words, and marks. Every sentence ends in "."."""
    traced = Traced.of(text).sub(_DRESSING, "").sub(_FACES, " , ").sub(_CAMEL_CASE, " ")
    traced = rewritten(traced.sub(_CHARACTER, _folded))
    words: list[Typed] = []
    for token in _TOKEN.finditer(traced.text):
        start, end = traced.span(token)
        for word in ["."] if token[0] in "?!" else SHORT_FORMS.get(token[0], token[0]).split():
            if not (words and word == words[-1].word and word in REPEATABLE):
                words.append(Typed(word, start, end))
    return words
