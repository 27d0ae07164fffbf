"""Text as a row of plain words, with contractions and short forms written out."""

import re
import unicodedata

from ...typed import plain
from .remarks import ASKING
from .vocabulary import NUMBER_WORDS, REPAIRS, REPEATABLE, SHORT_FORMS, SLOT_OF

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
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<!\w)[:;=]-?[)(dp]+(?=\s*$)|<3\s*$", " "),  # smileys
        (r"(?:^|(?<=[\s(]))[!~](?=\(|\w)", " not "),
        (r"\b(top|bottom|upper|lower)/(?=left|mid|right)", r"\1 "),
        (r"\bno\.(?= (?:on|in|at|is)\b)", " number "),
        (r"(?<=^is )no (?=\d)", " number "),
        (r"^(?:q\d+\b|\d+\))(?= +(?:is|are|does|do)\b)", " "),  # the question's own number
        (r"\bi\.e\.?", " ie "),
        (r"\be\.g\.?", " eg "),
        (r"\bw/o\b", " without "),
        (r"\b[wW]/", " with "),
        (r"\bb/[wt]\b", " between "),
        (r"\band/or\b", " or "),
        (r"\b(?:y/n|yes/no|t/f|true/false)\b", " yes or no "),
        (r"\bnos?\.? ?(?=of\b)|\bno\. ?(?=\d)|\bnr\.", " number "),
        (r"\b(even|odd|prime|square|a|any|one) no\b\.?(?! (?:more|less|fewer))", r"\1 number "),
        (r"\b(nos|col|approx|btm|rm|num|nums)\.", r"\1 "),
        (r"\br([12]) ?c([123])\b", r" row \1 column \2 "),
        (r"\b(can)(?:'t|not)\b|\b(wo)n't\b", r"\1\2 not"),
        (r"\bain't\b", "is not"),
        (r"n't\b", " not"),
        (
            r"\b(not|aint|dont|isnt) ((?:got |have )?(?:no|none|nothing|nobody|nowhere)\b)"
            r"(?! more| less| fewer)",
            r"\2",
        ),
        (r"\by'all\b|\byou (?:all|guys|lot)\b", "you"),
        (r"\bcomma\b", ","),
        (r"\bfou?r teen\b", "fourteen"),
        (r"\b(six|seven|nine) teen\b", r"\1teen"),
        (r"\bne'er\b", "never"),
        (r"\b(?:call|col|collar) ?(?:um|em|'em)\b", "column"),
        (r"'(re|ve|ll|d|m)\b", r" '\1"),
        (r"(?<=\d)'?s\b|'s\b|(?<=s)'(?!\w)", " 's "),
        (r"(?<=\d),(?=\d{3}\b)", ""),
        (r"(?<=\d)\s*\.\.+\s*(?=\d)|(?<=\d)-(?=\d)", " thru "),
        (r"(?<=[a-z])-(?=[a-z0-9])|(?<=\d)-(?=[a-z])", " "),
        (r"(?<=\d)\+(?!\s*[\d(])", " or more "),
        (r"\.{2,}", " , "),
        (r"([a-z])\1{2,}", r"\1\1"),
    )
]
# Notes that only spell out what the reader takes the words to mean anyway.
_GLOSSES = re.compile(
    r"""(?:
        [(,]\ ?(?:
            (?:either|any|whichever)\ (?:one|row|floor|room|column|of\ them|of\ the\ four)
            | not\ necessarily\ [a-z ]+
            | (?:counting\ |with\ )?(?:0|zero|(?:an\ )?empty(?:\ rooms?)?)
              \ (?:counts?\ )?(?:as|is|=)\ (?:even|0|zero)
            | including\ (?:1|one) | (?:1|one)\ (?:counts|included)
            | your\ (?:left|right)
        )
        | (?:(?<=left)|(?<=right)|(?<=middle)|(?<=column)|(?<=side))
          \ ?[(,]\ ?(?:top\ or\ bottom|upstairs\ or\ downstairs)
    )(?:\)|(?=\ ?[,.?!]|$))""",
    re.VERBOSE,
)
_TOKEN = re.compile(
    r"\d+(?:st|nd|rd|th)\b|\d+\.\d+|\d+|'(?:s|re|ve|ll|d|m)\b|[^\W\d]+|[<>!=]=|<>|[-=]>|&&|\|\||\S"
)
_SIGNS = frozenset("<>=+-*/%|#&@^(){},;:")
_LONGEST_SLIP = 7


def split(text: str) -> list[str]:
    """Lower-case words, numerals in digits or words, and marks. Every sentence ends in "."."""
    marked = "".join(_MARKS.get(c, c) for c in plain(text))
    folded = unicodedata.normalize("NFKD", marked).lower()
    folded = "".join(
        str(unicodedata.decimal(c, c)) for c in folded if not unicodedata.category(c).startswith("M")
    )
    folded = _GLOSSES.sub(" ", folded)
    for pattern, replacement in _REWRITES:
        folded = pattern.sub(replacement, folded)
    words: list[str] = []
    for token in _TOKEN.findall(folded):
        if token in (".", "?", "!"):
            token = "."
        elif len(token) == 1 and not token.isalnum() and token not in _SIGNS:
            token = "" if token == "'" else ","  # a picture or a stray mark is only a pause
        for word in SHORT_FORMS.get(token, token).split():
            if not (words and word == words[-1] and word in REPEATABLE):
                words.append(word)
    return _repaired(_unstuttered(words))


def _unstuttered(words: list[str]) -> list[str]:
    """ "Is 5, is 5 in the top row?" starts twice."""
    for start, word in enumerate(words):
        for length in range(2, 6) if word in ASKING else ():
            again = start + length + (words[start + length : start + length + 1] == [","])
            if words[start : start + length] == words[again : again + length]:
                return _unstuttered(words[:start] + words[again:])
    return words


def numeral(word: str) -> int | float | None:
    if word[0].isdigit() and word[-1].isdigit() and word.isascii():
        value = float(word[:12])
        return int(value) if value.is_integer() else value
    return NUMBER_WORDS.get(word)


def _slot(word: str) -> str:
    return "numeral" if numeral(word) is not None else SLOT_OF.get(word, word)


def _repaired(words: list[str]) -> list[str]:
    """ "Is 3 in the top, no wait, bottom left": the speaker has taken a word back."""
    for index in range(1, len(words)):
        end = index
        while end < len(words) and words[end] in (",", "-", "."):
            end += 1
        said: list[tuple[str, ...]] = []
        while marker := next((m for m in REPAIRS if tuple(words[end : end + len(m)]) == m), None):
            said, end = [*said, marker], end + len(marker)
            while end < len(words) and words[end] in (",", "-", ".", ":"):
                end += 1
        if said in ([], [("no",)]) or end == len(words):
            continue
        new = end + (words[end] == "the" and end + 1 < len(words))
        reach = len(words) if words[new] in ("is", "are", "does", "do") else _LONGEST_SLIP
        for start in range(index - 1, max(index - reach, 0) - 1, -1):
            if _slot(words[start]) == _slot(words[new]):
                # "In the top left, I mean bottom" changes one word and keeps the rest.
                lone = all(word in (".", ",") for word in words[new + 1 :])
                return _repaired(
                    words[:start] + words[new : new + 1] + words[start + 1 : index] * lone + words[new + 1 :]
                )
    return words
