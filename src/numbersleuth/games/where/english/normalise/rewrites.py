"""Changes to lower-case text that must be made before it is cut into words. They are made in order."""

import re
from collections.abc import Callable

from .vocabulary import SHORT_FORMS

_Rewrites = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]
_SMALL = "one|two|three|four|five|six|seven|eight"

# Notes that only spell out what the reader takes the words to mean anyway.
_GLOSS = r"""(?x)(?:
    [(,]\ ?(?:(?:though|but|remembering\ that|remember|where|taking)\ )?(?:
        (?:in\ )?(?:either|any|whichever)\ (?:one|row|floor|room|column|of\ them|of\ the\ four)
        | not\ necessarily\ (?!directly|straight|right|immediately)[a-z ]+
        | (?:count|treat)(?:ing)?\ (?:an\ )?empty(?:\ rooms?)?\ as\ (?:even|0|zero)
        | (?:counting\ |with\ )?(?:0|zero|(?:an\ )?empty(?:\ rooms?)?)
          \ (?:counts?\ )?(?:as|is|=)\ (?:even|0|zero)
        | the\ empty\ (?:product|sum)\ (?:as|is|to\ be)\ (?:1|0|one|zero)
        | if\ (?:there\ (?:are|is)\ )?any | if\ it\ has\ any(?:\ numbers)?(?:\ at\ all)?
        | one\ of\ (?:those|these|the)\ two | including\ (?:1|one) | (?:1|one)\ (?:counts|included)
        | counting\ both\ (?:floors|rows|rooms) | your\ (?:left|right) | be\ it\ upstairs\ or\ downstairs
    )
    | (?:(?<=left)|(?<=right)|(?<=middle)|(?<=column)|(?<=side))
      \ ?[(,]\ ?(?:either\ )?(?:top\ or\ bottom|upstairs\ or\ downstairs|up\ or\ down)
      (?:\ (?:it\ )?doesn'?t\ matter)?
)(?:\)|(?=\ ?[,.?!]|$))"""

_NOISE: _Rewrites = (
    (r"\s*\bcomma\b", ","),
    (_GLOSS, " "),
    (r"^counting (?:1|one) as a (?:power of (?:2|two)|square(?: number)?),", " "),
    (r"(?<=[a-z] )\*(?=top|bottom|left|right|middle)(?!.*[=<>\d])", " i mean "),
    (r"^(?:@[a-z]\w*|[!/](?:guess|ask)) ", " "),  # as in a chat room
    (r"^(?:q\d+\b|\d+\))(?= +(?:is|are|does|do)\b)", " "),  # the question's own number
    (r"(?<!\w)[:;=]-?[)(dp]+(?=\s*$)|<3\s*$", " "),  # smileys
    (r"(?<=[a-z])\*+\s*$", " "),  # a texted correction
    (r"/\s*$", "?"),  # the same key, without Shift
)
_SYMBOLS: _Rewrites = (
    (r"(?:^|(?<=[\s(]))[!~](?=\(|\w)", " not "),
    (r"(?<=\d)!(?= [a-z])", " factorial "),
    (r"<[=-]>", " iff "),
    (r"(^|[=<>(] ?|\b(?:is|to|than|of) )-(?=\d)", r"\1 negative "),
    (r"\b1/2\b|\b50 ?(?:%|per ?cent\b)", " half "),
    (r"\b([123])/4\b(?= of)", r"\1 quarters "),
    (r"\b([12])/3\b(?= of)", r"\1 thirds "),
    (r"\b([1-8])/([1-8])/(?=[1-8]\b.* all\b)", r"\1 \2 "),
    (r"\{ ?\}", " empty "),
    (r"\bor \+", " or more "),
    (r"(?<=[a-z])\.(?=(?:includes|contains|has|length|size|count|sum)\b)", " "),
)
_ABBREVIATIONS: _Rewrites = (
    (r"\b(?:sum|some|any|ne|every|no)1\b|\b2g[a-z]+|\bb4\b", lambda word: SHORT_FORMS.get(word[0], word[0])),
    (r"\b(top|bottom|upper|lower)/(?=left|mid|right)", r"\1 "),
    (r"\bno\.(?= (?:on|in|at|is)\b)|(?<=^is )no (?=\d)", " number "),
    (r"\bnos?\.? ?(?=of\b)|\bno\. ?(?=\d)|\bnr\.", " number "),
    (r"\b(even|odd|prime|square|a|any|one) no\b\.?(?! (?:more|less|fewer|for|to)\b)", r"\1 number "),
    (r"\bi\.e\.?", " ie "),
    (r"\be\.g\.?", " eg "),
    (r"\bw/o\b", " without "),
    (r"\bw/", " with "),
    (r"\bb/[wt]\b", " between "),
    (r"\band/or\b", " or "),
    (r"\b(?:y/n|yes/no|t/f|true/false)\b", " yes or no "),
    (r"\b(nos|col|approx|btm|rm|num|nums)\.", r"\1 "),
    (r"\br([12]) ?c([123])\b", r" row \1 column \2 "),
    (r"\bc([123])\b", r"column \1"),
)
_NEGATIVES: _Rewrites = (
    (r"\b(?:do not|dont|don't) (mind|care)\b|\b(?:does not|doesn't|doesnt) (matter)\b", r"never \1\2"),
    (r"\b(can)(?:'t|not)\b|\b(wo)n't\b", r"\1\2 not"),
    (r"\bain't\b", "is not"),
    (r"n't\b", " not"),
    (  # two negatives that make one: "you haven't got nothing upstairs"
        r"\b(?:not|aint|dont|isnt|no) "
        r"((?:got |have |put |(?:together )?with |share (?:a |the )?(?:room )?with )?"
        r"(?:(?<!no )no|none|nothing|nobody|nowhere)\b)(?! more| less| fewer)",
        r"\1",
    ),
    (r"\bwithout no\b", "without"),
    (r"\b(?:pairwise|mutually) non[ -]?(?=adjacent|neighbou?r)", "never "),
    (r"\bnot necessarily (?:directly|straight|immediately)(?=\W*$)", "anywhere"),
)
_DIALECT: _Rewrites = (
    (r"\by'all\b|\byou (?:all|guys|lot)\b", "you"),
    (r"\b(n?e)'er\b", r"\1ver"),
    (r"\bt'(?=\w)", "the "),
    (r"\b(?:no dey|nuh deh|no deh)(?: (?:for|a)\b)?", "is not"),
    (r"\b(?:dey (?:for|inside)|deh a)\b", "is in"),
    (rf"\b(numbers?|\d|{_SMALL}) dem\b", r"\1"),
    (r"\b(one|two|alone|empty|opposite) \1\b(?! (?:and|or|on|in)\b)", r"\1"),
    (r"(?<=[a-z]) ya\W*$", " yes"),
)
_DICTATION_AND_TYPING: _Rewrites = (
    (r"\bfou?r teen\b", "fourteen"),
    (r"\b(six|seven|nine) teen\b", r"\1teen"),
    (r"\bsum ?w(?:h?ere|er)\b", "somewhere"),
    (r"\b(?:call|col|collar) ?(?:um|em|'em|him)\b|\bcall them\b", "column"),
    (r"\b(\d):00\b", r"\1"),
    (r"\b(the|your) ([4-8])th\b", r"\1 \2"),
    (r"(?<=\d) i'?m (?=the\b)", " in "),
    (r"\b(in|on|by|have|got) there (own|room|row|column)\b", r"\1 their \2"),
    (rf"\b(is)(?=(?:top|bottom|there|the|{_SMALL})\b)", r"\1 "),
    (r"(?<=^are )([1-8]{3,8})\b", lambda digits: " ".join(digits[0])),
    (rf"\b({_SMALL})e?s (room|row|column|box|floor)\b", r"\1's \2"),
)
_COMPOUNDS: _Rewrites = (
    (r"\bhalf a dozen\b", "6"),
    (r"\b(sum|total|count|row|column|col)[ -]?wise\b", r"by \1"),
    (r"\bco-?located\b", "together"),
    (r"\bexclusive[ -]or\b", "xor"),
    (r"\bnon-?zero\b", "positive"),
    (r"\bya or no\b", "yes or no"),
)
_MARKS_IN_WORDS: _Rewrites = (
    (r"'(re|ve|ll|d|m)\b", r" '\1"),
    (r"(?<=\d)'?s\b|'s\b|(?<=s)'(?!\w)", " 's "),
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (r"(?<=\d)\s*\.\.+\s*(?=\d)|(?<=\d)-(?=\d)", " thru "),
    (r"(?<=[a-z])-(?=[a-z0-9])|(?<=\d)-(?=[a-z])", " "),
    (r"(?<=\d)\+(?!\s*[\d(])", " or more "),
    (r"\.{2,}", " , "),
    (r"([a-z])\1{2,}", r"\1\1"),
)
_REWRITES = [
    (re.compile(pattern), replacement)
    for rewrites in (
        _NOISE, _SYMBOLS, _ABBREVIATIONS, _NEGATIVES, _DIALECT, _DICTATION_AND_TYPING, _COMPOUNDS,
        _MARKS_IN_WORDS,
    )
    for pattern, replacement in rewrites
]  # fmt: skip


def rewritten(text: str) -> str:
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text
