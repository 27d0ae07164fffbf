"""What a speaker repeats, takes back or adds afterwards, put where it belongs."""

from .side_remarks import ASKING, STOPS
from .vocabulary import REPAIRS, SLOT_OF, numeral, word_set

_LONGEST_SLIP = 7
_PAUSES = (",", "-", ".", ":")
_BRISK = (("no",), ("actually",))  # these have other uses, so they repair only the word just said
_STUMBLES = word_set("in on at to the a of with and um next least most as")
_SHARPENING = word_set("""
exactly precisely at least most just only or more fewer less directly immediately straight anywhere
somewhere really the number numbers not strictly in on
""")
_DIRECTIONS = word_set("above below under underneath over beneath")
_MEANING = (("by", "which", "i", "mean"), ("i", "mean"), ("that", "is"), ("sorry",), ("like",))
_FIRST_WORDS = frozenset(marker[0] for marker in REPAIRS)


def repaired(words: list[str]) -> list[str]:
    return _corrected(_sharpened(_unstuttered(words)))


def _unstuttered(words: list[str]) -> list[str]:
    """ "Is 5, is 5 in the, in the top row?"."""
    for start, word in enumerate(words):
        if word in _STUMBLES and words[start + 1 : start + 3] == ["um", word]:
            return _unstuttered(words[:start] + words[start + 2 :])
        for length in range(2, 6) if word in ASKING or word in _STUMBLES else ():
            said = words[start : start + length]
            again = start + length
            while words[again : again + 1] in ([","], ["um"]):
                again += 1
            if said == words[again : again + length] and (word in ASKING or _STUMBLES.issuperset(said)):
                return _unstuttered(words[:start] + words[again:])
            # "Is 8 in, is 8 next to 2?" breaks off and starts again.
            broken = word in ASKING and length > 2 and said[-1] in _STUMBLES and "and" not in said
            if broken and said[:2] == words[again : again + 2]:
                return _unstuttered(words[:start] + words[again:])
    return words


def _slot(word: str) -> str:
    return "numeral" if numeral(word) is not None else SLOT_OF.get(word, word)


def _markers(words: list[str], index: int) -> tuple[list[tuple[str, ...]], int]:
    """The words like "no wait" that start here, and where they end."""
    said: list[tuple[str, ...]] = []
    while True:
        while index < len(words) and words[index] in _PAUSES:
            index += 1
        likely = REPAIRS if _FIRST_WORDS.intersection(words[index : index + 1]) else ()
        marker = next((m for m in likely if tuple(words[index : index + len(m)]) == m), None)
        if not marker:
            return said, index
        said, index = [*said, marker], index + len(marker)


def _restart(words: list[str], pause: int, resumed: int) -> int | None:
    """Where "less than ten, no, less than twelve" goes back to."""
    for start in range(max(pause - 4, 0), pause) if numeral(words[pause - 1]) else ():
        if words[start] == words[resumed]:
            return start if any(map(numeral, words[resumed + 1 : resumed + 1 + pause - start])) else None
    return None


def _corrected(words: list[str]) -> list[str]:
    """ "Is 3 in the top, no wait, bottom left": the speaker has taken a word back."""
    for index in range(1, len(words)):
        said, end = _markers(words, index)
        if not said or end == len(words):
            continue
        new = end + (words[end] == "the" and end + 1 < len(words))
        if (again := _restart(words, index, end)) is not None:
            return _corrected(words[:again] + words[end:])
        reach = len(words) if words[new] in ("is", "are", "does", "do") else _LONGEST_SLIP
        if len(said) == 1 and said[0] in _BRISK:
            if _slot(words[new]) not in ("numeral", "height", "across", "kind"):
                continue
            reach = 2 if _slot(words[new]) in ("height", "across") or words[index - 1] == "row" else 1
        for start in range(index - 1, max(index - reach, 0) - 1, -1):
            if _slot(words[start]) == _slot(words[new]):
                # "In the top left, I mean bottom" changes one word and keeps the rest.
                lone = all(word in (".", ",") for word in words[new + 1 :])
                kept = words[start + 1 : index] * lone
                return _corrected(words[:start] + words[new : new + 1] + kept + words[new + 1 :])
    return words


def _sharpened(words: list[str]) -> list[str]:
    """ "Is 4 above 2, directly above I mean?" says one of its words again, more exactly."""
    end = len(words) - (words[-1:] == ["."])
    start = next((index for index in range(end - 1, 0, -1) if words[index] in STOPS), 0)
    before, after = words[:start], words[start + 1 : end]
    marked = before[-1:] == ["sorry"]
    before = before[: start - marked]
    for marker in _MEANING:
        if marker in (tuple(after[: len(marker)]), tuple(after[-len(marker) :])):
            after = after[len(marker) :] if after[0] == marker[0] else after[: -len(marker)]
            marked = True
    if after[:2] == ["not", "necessarily"]:
        after = ["anywhere", after[-1]]
    if len(after) == 2 and after[0] == "right" and after[1] in _DIRECTIONS:
        after[0] = "directly"
    if after in (["directly"], ["anywhere"], ["immediately"]):
        after += [word for word in before if word in _DIRECTIONS]
    again = [word for word in after if word not in _SHARPENING]
    if len(again) != 1 or len(after) < 2 or before.count(again[0]) != 1 or ("not" in after and not marked):
        return words
    at = before.index(again[0])
    first = at
    while first and before[first - 1] in after:
        first -= 1
    return before[:first] + after + before[at + 1 + (before[at + 1 : at + 2] == after[-1:]) :]
