"""Text as a row of plain words, with contractions and short forms written out."""

import re
import unicodedata

from ...typed import plain
from .repairs import repaired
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
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^(?:@[a-z]\w*|[!/](?:guess|ask)) ", " "),  # as in a chat room
        (r"(?<!\w)[:;=]-?[)(dp]+(?=\s*$)|<3\s*$", " "),  # smileys
        (r"(?:^|(?<=[\s(]))[!~](?=\(|\w)", " not "),
        (r"(?<=[a-z])\*+\s*$", " "),  # a texted correction
        (r"(?<=\d)!(?= [a-z])", " factorial "),
        (r"<[=-]>", " iff "),
        (r"(^|[=<>(] ?|\b(?:is|to|than|of) )-(?=\d)", r"\1 negative "),
        (r"\b1/2\b|\b50 ?(?:%|per ?cent\b)", " half "),
        (r"\b([123])/4\b(?= of)", r"\1 quarters "),
        (r"\b([12])/3\b(?= of)", r"\1 thirds "),
        (r"\{ ?\}", " empty "),
        (
            r"\b(?:sum|some|any|ne|every|no)1\b|\b2g[a-z]+|\bb4\b",
            lambda word: SHORT_FORMS.get(word[0], word[0]),
        ),
        (r"\bor \+", " or more "),
        (r"\b(?:do not|dont|don't) (mind|care)\b|\b(?:does not|doesn't|doesnt) (matter)\b", r"never \1\2"),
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
        (r"\b(even|odd|prime|square|a|any|one) no\b\.?(?! (?:more|less|fewer|for|to)\b)", r"\1 number "),
        (r"\b(nos|col|approx|btm|rm|num|nums)\.", r"\1 "),
        (r"\br([12]) ?c([123])\b", r" row \1 column \2 "),
        (r"\b(can)(?:'t|not)\b|\b(wo)n't\b", r"\1\2 not"),
        (r"\bain't\b", "is not"),
        (r"n't\b", " not"),
        (
            r"\b(not|aint|dont|isnt|no) ((?:got |have |put |with |together with |share (?:a |the )?(?:room )?with )?"
            r"(?:(?<!no )no|none|nothing|nobody|nowhere)\b)"
            r"(?! more| less| fewer)",
            r"\2",
        ),
        (r"\bwithout no\b", "without"),
        (r"\by'all\b|\byou (?:all|guys|lot)\b", "you"),
        (r"\bcomma\b", ","),
        (r"\bfou?r teen\b", "fourteen"),
        (r"\b(six|seven|nine) teen\b", r"\1teen"),
        (r"\b(n?e)'er\b", r"\1ver"),
        (r"\bamn't\b", "am not"),
        (r"\bt'(?=\w)", "the "),
        (r"\bsum ?w(?:h?ere|er)\b", "somewhere"),
        (r"/\s*$", "?"),  # the same key, without Shift
        (r"\b(sum|total|count)[ -]wise\b", r"by \1"),
        (r"\b([1-8])/([1-8])/(?=[1-8]\b.* all\b)", r"\1 \2 "),
        (r"\b(?:no dey|nuh deh|no deh)(?: (?:for|a)\b)?", "is not"),
        (r"\b(?:dey (?:for|inside)|deh a)\b", "is in"),
        (r"\b(numbers?|\d|two|three|four|five|six|seven|eight) dem\b", r"\1"),
        (r"\b(\d):00\b", r"\1"),
        (r"\bhalf a dozen\b", "6"),
        (r"\b(one|two|alone|empty|opposite) \1\b(?! (?:and|or|on|in)\b)", r"\1"),
        (r"\bcall them\b", "column"),
        (r"\b(?:pairwise|mutually) non[ -]?(?=adjacent|neighbou?r)", "never "),
        (r"(?<=\d) i'?m (?=the\b)", " in "),
        (r"\bc([123])\b", r"column \1"),
        (r"\b(row|column|col)[ -]?wise\b", r"by \1"),
        (r"\bco-?located\b", "together"),
        (r"\bexclusive[ -]or\b", "xor"),
        (r"\bnon-?zero\b", "positive"),
        (r"(?<=[a-z])\.(?=(?:includes|contains|has|length|size|count|sum)\b)", " "),
        (r"\b(is)(?=(?:top|bottom|there|the|one|two|three|four|five|six|seven|eight)\b)", r"\1 "),
        (r"\b(in|on|by|have|got) there (own|room|row|column)\b", r"\1 their \2"),
        (r"(?<=[a-z]) ya\W*$", " yes"),
        (r"\b(the|your) ([4-8])th\b", r"\1 \2"),
        (r"(?<=^are )([1-8]{3,8})\b", lambda digits: " ".join(digits[0])),
        (r"\b(one|two|three|four|five|six|seven|eight)e?s (room|row|column|box|floor)\b", r"\1's \2"),
        (r"\b(?:call|col|collar) ?(?:um|em|'em|him)\b", "column"),
        (r"\bnot necessarily (?:directly|straight|immediately)(?=\W*$)", "anywhere"),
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
        [(,]\ ?(?:(?:though|but|remembering\ that|remember|where|taking)\ )?(?:
            (?:in\ )?(?:either|any|whichever)\ (?:one|row|floor|room|column|of\ them|of\ the\ four)
            | not\ necessarily\ (?!directly|straight|right|immediately)[a-z ]+
            | (?:count|treat)(?:ing)?\ (?:an\ )?empty(?:\ rooms?)?\ as\ (?:even|0|zero)
            | (?:counting\ |with\ )?(?:0|zero|(?:an\ )?empty(?:\ rooms?)?)
              \ (?:counts?\ )?(?:as|is|=)\ (?:even|0|zero)
            | if\ (?:there\ (?:are|is)\ )?any | counting\ both\ (?:floors|rows|rooms) | including\ (?:1|one) | (?:1|one)\ (?:counts|included)
            | your\ (?:left|right) | be\ it\ upstairs\ or\ downstairs | if\ it\ has\ any(?:\ numbers)?(?:\ at\ all)?
            | the\ empty\ (?:product|sum)\ (?:as|is|to\ be)\ (?:1|0|one|zero)
        )
        | (?:(?<=left)|(?<=right)|(?<=middle)|(?<=column)|(?<=side))
          \ ?[(,]\ ?(?:either\ )?(?:top\ or\ bottom|upstairs\ or\ downstairs|up\ or\ down)
    )(?:\)|(?=\ ?[,.?!]|$))""",
    re.VERBOSE,
)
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
    return repaired(words)
