"""What the words on either side say about how to read a word. `words` has a mark at each end."""

from .remarks import ASKING, STOPS
from .vocabulary import numeral, word_set

START, END = "^^", "$$"
SPELT_ONE = "<one>"  # which may be a pronoun, as "1" may not

_RISKY = word_set("know now at add sum that a and as has is no in if")  # common words, so seldom slips
_SLIP_COST = 1.0
_PICKING = word_set("simple first second last final perfect lucky new good nice")
_PREPOSITIONS = word_set("to too for fore")
_BEFORE_A_NUMERAL = word_set(f"""
{START} , . ( is are the number and or nor than then exactly least most there does do have has got with of as to by
both neither either any just only put if that about from between so all first last got hold holds contain
""")
_BEFORE_A_SIDE = word_set("""
the top bottom upper lower on in at to far very or and upstairs downstairs middle hand most further more
directly immediately just up down , / not of
""")
_LEFT_SO = word_set("empty alone blank vacant unused out by")
_REMAINING = word_set("numbers rooms anything anyone nothing evens odds primes been still")
_TITLES = word_set(
    "mrs miss missus mister mr uncle auntie aunt aunty baby princess prince king queen sir lady captain master"
    " great young"
)
_HEIGHTS = word_set("top bottom upper lower")
_TOWARDS = word_set("at on in up down over upstairs downstairs")


def _is_numeral(word: str) -> bool:
    return numeral(word) is not None


def slip_cost(words: list[str], index: int, slip: str) -> float | None:
    """What it costs to take the word for `slip`, or None if it can't be that here."""
    before, word, after = words[index - 1 : index + 2]
    if word in _PREPOSITIONS and _is_numeral(slip):
        if (before, word) == ("next", "to") or (after in ("the", "a") and before not in ("is", "does")):
            return None
        if before not in _BEFORE_A_NUMERAL and not _is_numeral(before):
            return None if _is_numeral(after) else 2 * _SLIP_COST
    if (
        word == "too"
        and slip == "top"
        and before in ("the", "in", "on")
        and after in ("left", "middle", "right")
    ):
        return 0.1
    if word == "too" and (slip == "top") != (after in ("left", "middle", "right", "row")):
        return None
    if (word, slip) in (("ate", "are"), ("off", "odd")) and before != START and after != "numbers":
        return None
    if (word, slip, before) == ("ate", "eight", START) and _is_numeral(after):
        return None
    if word == "no" and slip == "number" and after in ("for", "odd", "even", "prime"):
        return None
    if (before, slip) == ("the", "some") or (slip == "odd" and after in ("up", "to", "together")):
        return None
    if (slip == "sum" and before in ("there", "in")) or (slip == "and" and word == "n" and after == "("):
        return None
    if word in ("write", "light", "lift") and (before in (*STOPS, START) or after in ("it", "that", "them")):
        return None
    return _SLIP_COST * (2 if word in _RISKY else 1)


def is_idiom(words: list[str], index: int) -> bool:
    """Whether a word of the game is used in its everyday sense: "right at the top", "left empty"."""
    before, word, after = words[max(index - 1, 0)], words[index], words[min(index + 1, len(words) - 1)]
    if word == "even":  # "is 4 even on top?"
        subject = _is_numeral(before) and words[max(index - 2, 0)] in ("is", "the", "number")
        return subject and (after in _TOWARDS or after in ("next", "with", "near", "alone"))
    if word not in ("left", "right") or before in _BEFORE_A_SIDE:
        return False
    if word == "right":
        return after in _TOWARDS and after[-6:] != "stairs" and words[index + 2] not in (END, ".", "of")
    left_so = after in _LEFT_SO or words[index + 1 : index + 3] in (
        ["on", "its"],
        ["all", "by"],
        ["all", "alone"],
    )
    return (left_so and before not in (START, *ASKING)) or (before in _REMAINING and after in _TOWARDS)


def is_unreadable(words: list[str], index: int) -> bool:
    """Whether the plain reading of the word would be wrong, so that only a slip or nothing will do."""
    if not 0 < index < len(words) - 1:
        return False
    before, word, after = words[index - 1 : index + 2]
    if (
        word in ("squares", "square")
        and before in ("of", "the")
        and "sum" in words[max(index - 3, 0) : index]
    ):
        return after == "of" or before == "of"  # "the sum of the squares of…" is beyond the tree
    if word == "no" and before == "i":  # "I no" is "I know"
        return True
    if word == "some":
        return before == "the"
    if word == "2":  # "is 4 2 the left of 6?"
        return _is_numeral(before) and after == "the" and words[index + 2] in ("left", "right")
    # "The last number" is one that we can't name, and is no chat.
    if word == "went":  # "if 6 went downstairs, would it…" moves it
        return "if" in words[:index] and _is_numeral(before) and "would" in words[index:]
    if word == "right" and before == "the" and after in ("place", "spot") and "for" not in words[index:]:
        return True  # it may be the correct one
    if (
        word in _PICKING
        and before in ("a", "the", "any", "there", "my")
        and (word, before) != ("perfect", "the")
    ):
        return after in ("number", "even", "odd", "prime") and not _is_numeral(words[index + 2])
    return False


def ends_a_name(before: str, word: str) -> bool:
    """Whether it is the second word of "top left", which is seldom to be cut in two."""
    return word in ("left", "middle", "right") and before in _HEIGHTS


def is_pronoun(words: list[str], index: int) -> bool:
    """Whether it is the "one" of "that one"."""
    before, word, after = words[max(index - 1, 0)], words[index], words[min(index + 1, len(words) - 1)]
    return word == "one" and (before in ("this", "big") or (before == "that" and after in (".", END)))


def is_idle(words: list[str], start: int, end: int) -> bool:
    """Whether a filler adds nothing just here, as in "little number 3" but not "a little number"."""
    if words[start] in ("little", "wee", "old") and words[end] in ("number", "numbers", "ones"):
        return _is_numeral(words[end + 1])
    if words[start] == "ever" and "not" not in words:
        # "Do primes ever share?" is about some of them.
        return any(_is_numeral(word) or word in ("a", "any", "there") for word in words[:start])
    if words[start] in _TITLES:
        return any(map(_is_numeral, words[end : end + 1 + (words[end] == "number")]))
    if words[start] in ("favourite", "favorite", "secret"):
        return any(map(_is_numeral, words[end : end + 2])) or words[end] not in ("number", "one", "room")
    if words[start] in ("any", "either"):  # "on the left, any row", but not "does any row have…"
        return words[start - 1] not in (START, "of", "than", "to", *ASKING)
    return True


def skip_cost(words: list[str], index: int, usual: float) -> float:
    """What it costs to pass over a mark or a "the"."""
    before, word, after = words[index - 1 : index + 2]
    if word == "the":  # "all the evens" is not "all evens", nor "the most" "most"
        return 0.6 if before == "all" or after in ("most", "numbers") else usual
    if after == "right" and words[index + 2] in (".", END):  # "…, right?" is not a place
        return 1.5
    if word == "," and before == "no":  # "no, evens on top?" is not "no evens"
        return 1.5
    if word == "." and after not in ("and", "or", "but", "nor", "in", "on", END):
        return 2.6  # dearer than taking the next sentence for a remark
    return usual
