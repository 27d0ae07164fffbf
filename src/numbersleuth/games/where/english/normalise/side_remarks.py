"""Talk beside the question, such as "shush Mia, I'm asking…", which the reader may pass over whole."""

import re
from collections.abc import Iterator
from typing import Literal

from .vocabulary import word_set

# A word names a place or a number, is other talk of the house, is just talk, or is not known at all.
Weight = Literal["place", "number", "house", "talk", "strange"]

ASKING = word_set("is are does do did have has")
STOPS = frozenset(".,:;-()")

_LEADS_TO_A_PLACE = word_set("in on at under above near except without ignoring")
# These reach into the question that follows them.
_BINDING = word_set("""
if unless suppose supposing assuming imagine pretend what where which how why who when false wrong untrue
opposite doubt deny doubts answer ignore ignoring except without excluding
counting considering besides apart among
""")
_SUPPOSING = word_set("suppose imagine pretend opposite answer ignore ignoring except excluding false")
_ENQUIRING = word_set("ask asking tell me us know knowing wonder wondering see check say out")
_CLAIMING = word_set(
    "know guess guessing think thinks reckon reckons bet say says believe believes suspect that"
)
_LOOKING_BACK = word_set("those them these")
_KINDS = word_set("even evens odd odds prime primes square squares multiples factors corners")
_FRESH_START = word_set("ok ask asking question anyway instead")
_AFTERTHOUGHT = word_set("yes ok because please thanks ask sorry")
_EVERYDAY = word_set("up down left right over off two three")
_PLACING = word_set("in on at to the or and not no than is 's maybe like perhaps")
_POINTING_BACK = word_set("it its they them those these that there he she him her else other too also same")
_RETRACTING = word_set("wait asked already sorry actually instead mind forget scrap")
_DENYING = word_set("no not never only or")
# Words that we don't know, but that look as if they deny the question, or say how it is meant.
_DOUBTING = re.compile(
    r"(?:un(?!cle|der)|imp|incon|dis|mis[^s]|fib|den[iy]|refu|reject|nonsense|rubbish|hardly|bluff|myth).*"
)
_QUALIFYING = re.compile(
    r".{3,}(?:wise|ways|wards?|most)|(?:rough|approximate|exclusive|respective|numerical)ly|ish"
    r"|attic|loft|roof|basement|cellar"
)


def remarks(words: list[str], weights: list[Weight]) -> Iterator[tuple[int, int]]:
    """The stretches that cannot change what is asked."""
    yield from ((0, end) for end in _openings(words, weights))

    def idle(start: int, end: int) -> bool:
        return start < end and all(w in ("talk", "strange") for w in weights[start:end])

    start = 0
    for end, word in enumerate([*words, "."]):
        if word == "because" and end > 2:  # a reason for asking
            yield end, len(words)
        if word in STOPS:
            if start and _is_everyday_talk(words[start - 1 : end], weights[start - 1 : end]):
                yield start, end
            own_words = start > 0 and words[start - 1] in ".(" and {"i", "we", "you"} & {*words[start:end]}
            safe = start == 0 or own_words or _DENYING.isdisjoint(words[start:end])
            safe = safe and (start == 0 or own_words or not _any_like(_QUALIFYING, words[start:end]))
            if idle(start, end) and safe and not _names_a_place(words[start:end], weights[start:end]):
                yield start, end
            start = end + 1
        if (
            word in _AFTERTHOUGHT
            and end
            and idle(end, len(words))
            and "strange" not in weights[end : end + 2]
        ):
            yield end, len(words)


def _is_everyday_talk(words: list[str], weights: list[Weight]) -> bool:
    """Like ". Write that down": the game's words in it are not used as the game uses them."""
    loose = [index for index, weight in enumerate(weights) if weight not in ("talk", "strange")]
    if not loose or not _EVERYDAY.issuperset(words[index] for index in loose) or len(words) < 3:
        return False
    placing = any(words[index - 1] in _PLACING for index in loose) or words[1] in (*_PLACING, *_EVERYDAY)
    return not placing and not (words[1] in ASKING or "mean" in words or _any_like(_QUALIFYING, words))


def _any_like(pattern: re.Pattern[str], words: list[str]) -> bool:
    return any(map(pattern.fullmatch, words))


def _names_a_place(words: list[str], weights: list[Weight]) -> bool:
    """Even one that we don't know: "in the attic"."""
    return "place" in weights or any(
        weight == "strange"
        and not _LEADS_TO_A_PLACE.isdisjoint(words[max(index - 2, 0) : index])
        and not {"hang", "hold", "come", "go"} & {*words[max(index - 3, 0) : index]}
        for index, weight in enumerate(weights)
    )


def _stands_alone(words: list[str], weights: list[Weight], start: int) -> bool:
    """Whether what follows is about a number that it names, and so needs nothing that went before."""
    named = "number" in weights[start + 1 : start + 3] or "number" in weights[start : start + 1]
    named = named and len(words) > start + 1 and _POINTING_BACK.isdisjoint(words[start:])
    named = named and not {"numbers", "are", "have", "got"} & {*words[start : start + 4]}
    paused = words[start - 1] in (*STOPS, "so", "if", "whether") and words[start - 2] not in ("or", "and")
    paused = paused or words[start + 1 : start + 2] == [words[start - 1]]  # "what about 6 is 6 on the left"
    unfinished = words[0] in ASKING and _RETRACTING.isdisjoint(words[:start])
    topic = "place" in weights[:start] and "number" not in weights[:start]
    return named and paused and not unfinished and not topic and words[start - 1] != ":"


def _is_a_fresh_sentence(words: list[str], weights: list[Weight], start: int) -> bool:
    """Like the second half of "I say top, Dad says bottom. Is 7 on top?"."""
    asks = words[start - 1] == "." and words[start] in ASKING and words[0] not in ASKING
    named = "number" in weights[start + 1 : start + 4] and _POINTING_BACK.isdisjoint(words[start:])
    named = named and not {"numbers", "are", "have", "has", "got"} & {*words[start : start + 4]}
    return asks and named and _SUPPOSING.isdisjoint(words[:start])


def _looks_back(words: list[str], start: int) -> bool:
    """Like the second half of "let's try the evens. Are they all on top?"."""
    of_a_kind = "they" in words[start:] and not _KINDS.isdisjoint(words[:start])
    return of_a_kind or not _LOOKING_BACK.isdisjoint(words[start:])


def _openings(words: list[str], weights: list[Weight]) -> Iterator[int]:
    """Where a question starts that stands by itself, whatever was said before: at "is", or after "ask if"."""
    for end, word in enumerate(words[1:], start=1):
        enquiry = word in ("if", "whether") and words[end - 1] in _ENQUIRING
        if _is_a_fresh_sentence(words, weights, end):
            yield end
        if not _BINDING.isdisjoint(words[:end]):
            remarked = words[end - 1] == "." and word in ASKING and _SUPPOSING.isdisjoint(words[:end])
            remarked = remarked and not _looks_back(words, end)
            if remarked and {*weights[:end]} <= {"talk", "strange", "house"} and words[0] not in ASKING:
                yield end
            continue
        claimed = words[end - 1] in _CLAIMING and _DENYING.isdisjoint(words[:end])
        if (
            claimed
            and not _any_like(_DOUBTING, words[:end])
            and {*weights[:end]} <= {"talk", "strange"}
            and not _names_a_place(words[:end], weights[:end])
        ):
            yield end
        if not (word in ASKING or enquiry) or words[end - 1] in ("not", "never", "only"):
            continue
        placed, asked_already = _names_a_place(words[:end], weights[:end]), words[0] in ("is", "are", "does")
        set_apart = words[end - 1] in STOPS or enquiry
        set_apart &= not _looks_back(words, end)
        talk = "number" not in weights[:end] and (set_apart or "house" not in weights[:end])
        new_sentence = words[end - 1] == "." and not asked_already and not _looks_back(words, end)
        afresh = words[end - 1] in _FRESH_START and not asked_already and not {"in", "on"} & {*words[:end]}
        if afresh or ((talk or new_sentence) and not placed) or _stands_alone(words, weights, end + enquiry):
            yield end + enquiry
