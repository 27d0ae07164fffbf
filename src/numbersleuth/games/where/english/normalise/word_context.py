"""What the words on either side say about how to read a word. `words` has a mark at each end."""

from .vocabulary import ASKING, PAUSES, numeral, word_set

START, END = "^^", "$$"
SPELT_ONE = "<one>"  # which may be a pronoun, as "1" may not

_RISKY = word_set("know now at add sum that a and as has is no in")  # common words, so seldom slips
SLIP_COST = 1.0
_PREPOSITIONS = word_set("to too for fore")
_BEFORE_A_NUMERAL = word_set(f"""
{START} , . ( is are the number and or nor than then exactly least most there does do have has got with of as
to by both neither either any just only put if that about from between so all first last hold holds contain
""")
_AFTER_TOP = word_set("left middle right row")
_TOWARDS = word_set("at on in up down over upstairs downstairs")
_BEFORE_A_SIDE = word_set("""
the top bottom upper lower on in at to far very or and upstairs downstairs middle hand most further more
directly immediately just up down , / not of
""")
_LEFT_SO = word_set("empty alone blank vacant unused out by")
_REMAINING = word_set("numbers rooms anything anyone nothing evens odds primes been still")
_BESIDE = word_set("above below under underneath next")
_HEIGHTS = word_set("top bottom upper lower")


def _is_numeral(word: str) -> bool:
    return numeral(word) is not None


def _around(words: list[str], index: int) -> tuple[str, str, str]:
    return words[max(index - 1, 0)], words[index], words[min(index + 1, len(words) - 1)]


def slip_cost(words: list[str], index: int, slip: str) -> float | None:
    """What it costs to take the word for `slip`, or None if it can't be that here."""
    before, word, after = _around(words, index)
    if _is_ruled_out(before, word, after, slip):
        return None
    if (word, slip) == ("too", "top") and before in ("the", "in", "on") and after != "row":
        return 0.1  # "in the too left" must beat taking "too" for a filler
    unexpected = word in _PREPOSITIONS and _is_numeral(slip) and not _leads_to_a_numeral(before)
    if unexpected and _is_numeral(after):
        return None
    return SLIP_COST * (2 if unexpected or word in _RISKY else 1)


def _leads_to_a_numeral(word: str) -> bool:
    return word in _BEFORE_A_NUMERAL or _is_numeral(word)


def _is_ruled_out(before: str, word: str, after: str, slip: str) -> bool:
    if word in _PREPOSITIONS and _is_numeral(slip):
        prepositional = after in ("the", "a") and before not in ("is", "does")
        return prepositional or (before, word) == ("next", "to") or (word == "too" and after in _AFTER_TOP)
    match word, slip:
        case "to", "too":
            return after not in (END, ".") or before in ("next", "up")
        case _, "too":
            return before != "there"
        case "too", _:
            return (slip == "top") != (after in _AFTER_TOP)
        case ("ate", "are") | ("off", "odd"):
            return before != START and after != "numbers"
        case "ate", "eight":
            return before == START and _is_numeral(after)
        case "n", "and":  # "n(top)" is a count
            return after == "("
        case "write" | "light" | "lift" | "fine", _:
            return before in (*PAUSES, START) or after in ("it", "that", "them")
        case _, "some":
            return before == "the"
        case _, "sum":
            return before in ("there", "in")
        case _, "odd":
            return after in ("up", "to", "together")
    return False


def is_unreadable(words: list[str], index: int) -> bool:
    """Whether the plain reading of the word would be wrong, so that only a slip or nothing will do."""
    match _around(words, index):
        case ("i", "no", _) | ("the", "some", _):
            return True
        case ("of", "square" | "squares", _) | ("the", "square" | "squares", "of"):
            return "sum" in words[max(index - 3, 0) : index]  # the tree has no sum of squares
        case "up", "2", after if words[index - 2] in ("add", "adds", "sum"):  # "add up 2 more than 20"
            return after not in (END, ".", "or")
        case before, "2", "the":  # "is 4 2 the left of 6?"
            return _is_numeral(before) and words[index + 2] in ("left", "right")
        case "the", "right", "place" | "spot":  # it may be the correct one
            return "for" not in words[index:]
    return False


def ends_a_name(before: str, word: str) -> bool:
    """Whether it is the second word of "top left", which is seldom to be cut in two."""
    return word in ("left", "middle", "right") and before in _HEIGHTS


def pronoun_cost(words: list[str], index: int) -> float | None:
    """What it costs to take the "one" of "the top one" for the number 1, or None in "that one"."""
    before, word, after = _around(words, index)
    if word != "one":
        return 0
    if before in ("this", "big", "next") or (before == "that" and after in (".", END)):
        return None
    if before == "the" and after in _BESIDE and ASKING.isdisjoint(words):  # "and the one below?"
        return 2 * SLIP_COST
    return SLIP_COST * (before in (*_HEIGHTS, *_AFTER_TOP, "corner", "only") or after == "room")


def skip_cost(words: list[str], index: int, usual: float) -> float:
    """What it costs to pass over a mark or a "the"."""
    before, word, after = _around(words, index)
    if word == "the":  # "all the evens" is not "all evens", nor "the most" "most"
        return 0.6 if before == "all" or after in ("most", "numbers") else usual
    if after == "right" and words[index + 2] in (".", END):  # "…, right?" is seldom a place
        return 0.3 if before in _HEIGHTS else 1.5
    if word == "," and before == "no":  # "no, evens on top?" is not "no evens"
        return 1.5
    if word == "." and after not in ("and", "or", "but", "nor", "in", "on", END):
        return 4.5  # dearer than taking the next sentence for a remark
    return usual


def is_idiom(words: list[str], index: int) -> bool:
    """Whether a word of the game is used in its everyday sense: "right at the top", "left empty"."""
    before, word, after = _around(words, index)
    if word == "no":  # "is no 3 on top?" is short for "number 3"
        return words[:index] == [START, "is"] and after.isdigit()
    if (before, word, after) == ("there", "even", "a"):
        return True
    if word == "even":  # "is 4 even on top?"
        subject = _is_numeral(before) and words[max(index - 2, 0)] in ("is", "the", "number")
        return subject and (after in _TOWARDS or after in ("next", "with", "near", "alone"))
    if word not in ("left", "right") or before in _BEFORE_A_SIDE:
        return False
    if word == "right":
        return after in _TOWARDS and not after.endswith("stairs") and words[index + 2] not in (END, ".", "of")
    left_so = after in _LEFT_SO or " ".join(words[index + 1 : index + 3]) in ("on its", "all by", "all alone")
    return (left_so and before not in (START, *ASKING)) or (before in _REMAINING and after in _TOWARDS)


def may_be_a_sign(words: list[str], index: int) -> bool:
    """Whether it is a mark like that of "1 - 4" or "the sum :3", which may be more than a pause."""
    return words[index] in ("-", ":") and _is_numeral(words[index + 1])
