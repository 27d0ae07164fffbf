"""Text as a row of plain words, with contractions and short forms written out."""

import re
import unicodedata

from ....core.text import plain
from .rewrites import rewritten
from .self_corrections import repaired
from .vocabulary import REPEATABLE, SHORT_FORMS

_MARKS = {
    "’": "'", "‘": "'", "`": "'", "´": "'", "“": " ", "”": " ", '"': " ", "_": " ", "…": " , ",
    "≥": " >= ", "⩾": " >= ", "≤": " <= ", "⩽": " <= ", "≠": " != ", "×": " * ", "·": " * ",
    "÷": " / ", "−": " - ", "–": "-", "—": " , ", "∈": " in ", "∉": " not in ", "∧": " and ",
    "∨": " or ", "¬": " not ", "⊆": " subset of ", "⊂": " subset of ", "∅": " empty ",
    "≡": " congruent to ", "→": " -> ", "⇒": " implies ", "∪": " union ", "∩": " intersect ",
    "∀": " for every ", "∃": " there is a ", "∑": " sum of ", "Σ": " sum of ", "⬆": " top ",
    "⬇": " bottom ", "⬅": " left ", "➡": " right ", "↑": " top ", "↓": " bottom ", "←": " left ",
    "↖": " top left ", "↗": " top right ", "↙": " bottom left ", "↘": " bottom right ",
    "🔝": " top ", "👆": " top ", "☝": " top ", "👇": " bottom ", "👈": " left ", "👉": " right ",
    "√": " root ", "²": " squared ", "³": " cubed ", "❌": " not ", "🚫": " not ", "½": " half ",
    "¿": " ", "¡": " ", "[": "(", "]": ")",
}  # fmt: skip
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})")
_TOKEN = re.compile(
    r"\d+(?:st|nd|rd|th)\b|\d+\.\d+|\d+|'(?:s|re|ve|ll|d|m)\b|[^\W\d]+|[<>!=]=|<>|[-=]>|&&|\|\||\S"
)
_SIGNS = frozenset("<>=+-*/%|#&@^(){},;:")


def split(text: str) -> list[str]:
    """Lower-case words, numerals in digits or words, and marks. Every sentence ends in "."."""
    text = _CAMEL_CASE.sub(" ", plain(text)).replace("[]", "{}").replace("===", "=")
    marked = "".join(_MARKS.get(c, c) for c in text)
    folded = unicodedata.normalize("NFKD", marked).lower()
    folded = "".join(
        str(unicodedata.decimal(c, c)) for c in folded if not unicodedata.category(c).startswith("M")
    )
    words: list[str] = []
    for token in _TOKEN.findall(rewritten(folded)):
        if token in (".", "?", "!"):
            token = "."
        elif len(token) == 1 and not token.isalnum() and token not in _SIGNS:
            token = "" if token == "'" else ","  # a picture or a stray mark is only a pause
        for word in SHORT_FORMS.get(token, token).split():
            if not (words and word == words[-1] and word in REPEATABLE):
                words.append(word)
    return repaired(words)
