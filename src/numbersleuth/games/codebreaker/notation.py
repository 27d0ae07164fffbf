"""A clue as people write it, here or in Bulls and Cows, Mastermind and their relatives."""

import re

from ..core.refusals import Malformed
from ..core.text import folded
from .codes import Clue

# What each tradition calls a smiley and a circle. B is a smiley in some and a circle in others.
_NAMES = (
    ("S|SMIL[A-Z]*", "C|CIRC[A-Z]*"),
    ("EXACT", "MISPLACED"),
    ("A", "B"),
    ("B|BULLS?", "C|COWS?"),
    ("B|BLACKS?", "W|WHITES?"),
    ("S|STRIKES?", "B|BALLS?"),
    ("H|HITS?", "B|BLOWS?"),
    ("GREENS?", "YELLOWS?"),
    ("FERMIS?", "PICOS?"),
    (r"\+", "-"),
)
_NOTHING = ("0 MATCH", "0 MATCHES", "NONE", "NOTHING", "NO", "N", "BAGELS")  # as `tidy` leaves them
_NUMBER_WORDS = {"NO": 0, "ZERO": 0, "ONE": 1, "TWO": 2, "THREE": 3, "FOUR": 4, "FIVE": 5, "SIX": 6}
_SMILEY, _CIRCLE = r"☺|🙂|😊|😀|:-?\)|●|⚫|\+", "[O○◯⚪⭕]"

# A lock puzzle's sentences, such as "2 numbers are correct but wrongly placed".
_RIGHT = "(?:CORRECT|RIGHT)"
_PLACE = "(?:PLACE|POSITION|SPOT)S?"
_LOCK_NOTHING = re.compile(
    f"(?:NOTHING|NONE(?: OF THE (?:NUMBERS|DIGITS))?) (?:IS |ARE )?{_RIGHT}"
    "|ALL (?:(?:THE )?(?:NUMBERS|DIGITS) )?(?:ARE )?(?:WRONG|INCORRECT)"
)
_LOCK_COUNT = re.compile(
    f"(?:ONLY )?(?P<count>[0-9]) (?:(?:NUMBER|DIGIT)S? )?(?:IS |ARE )?{_RIGHT}(?: (?:NUMBER|DIGIT)S?)?"
    "(?: (?:AND|BUT))?(?: (?:IS|ARE|BOTH))*"
    f"(?: (?P<exact>(?:WELL|CORRECTLY|RIGHTLY)[- ]PLACED|IN (?:ITS|THEIR) {_PLACE}"
    f"|(?:IN )?(?:THE |ITS |THEIR )?{_RIGHT} {_PLACE})"
    "| (?P<misplaced>(?:WRONG|WRONGLY|BADLY|INCORRECTLY)[- ]PLACED|MISPLACED"
    f"|(?:IN )?(?:THE )?WRONG {_PLACE}))?"
)

_COUNT = "(?P<count>[0-9]{1,3})"
_PAIR = re.compile("([0-9]{1,3}) ?[-,،.;:/_ ] ?([0-9]{1,3})")
_ORDERS = (re.compile(f"{_COUNT} ?(?P<name>[A-Z]+)"), re.compile(f"(?P<name>[A-Z]+|[-+]) ?[:=]? ?{_COUNT}"))
_FILLER = re.compile(r"\b(?:AND|PEGS?)\b|[,،;&]")


def tidy(text: str) -> str:
    """Capitals and plain digits, with one kind of dash, and without brackets or a full stop."""
    line = re.sub("[−–—‐➖]", "-", folded(text)).rstrip(".!")
    line = line[1:-1] if line[:1] + line[-1:] in ("()", "[]") else line
    line = re.sub(r"\bA (?!AND)(?=[A-Z]{3})", "1 ", line)
    return re.sub(r"\b[A-Z]+(?= [A-Z])", lambda word: str(_NUMBER_WORDS.get(word[0], word[0])), line).strip()


def read_clue(text: str) -> Clue | None:
    """The clue, or None if the text is no clue. Raises `Malformed` if it could mean more than one."""
    line = tidy(text)
    if line in _NOTHING or _LOCK_NOTHING.fullmatch(line):
        return Clue(0, 0)
    if lock := _lock_clue(line):
        return lock
    if pair := _PAIR.fullmatch(line):
        return Clue(int(pair[1]), int(pair[2]))
    circle = f"{_CIRCLE}|-" if "+" in line else _CIRCLE  # dashes alone may stand for nothing at all
    if re.fullmatch(f"(?:{_SMILEY}|{circle}| )+", line):
        rest, smileys = re.subn(_SMILEY, "", line)
        return Clue(smileys, len(re.findall(circle, rest)))
    meanings = sorted(_meanings(_FILLER.sub(" ", line)), reverse=True)
    if len(meanings) > 1:
        either = " or ".join(map(str, meanings))
        raise Malformed("doubtful_clue", f"“{line}” could mean {either}. Write the one that you mean.")
    return meanings[0] if meanings else None


def _lock_clue(line: str) -> Clue | None:
    """A sentence about smileys, or about circles, or one about each."""
    counts: dict[str | None, int] = {}
    for sentence in re.split("(?:[,;.]? AND|[,;.]) (?=[0-9])", line):
        found = _LOCK_COUNT.fullmatch(sentence.replace(",", ""))
        if not found or found.lastgroup in counts:
            return None
        counts[found.lastgroup] = int(found["count"])
    if counts.get("count"):
        raise Malformed(
            "doubtful_clue", f"“{line}” doesn’t say where. Add “well placed” or “wrongly placed”."
        )
    return Clue(counts.get("exact", 0), counts.get("misplaced", 0))


def _meanings(line: str) -> set[Clue]:
    """What counts with names, such as `1A2B` or `+1 -2`, mean in each tradition that has those names."""
    meanings = set()
    for order in _ORDERS:
        counts = [(found["name"], int(found["count"])) for found in order.finditer(line)]
        if not counts or order.sub("", line).strip():
            continue
        for names in _NAMES:
            exact, misplaced = ([n for name, n in counts if re.fullmatch(kind, name)] for kind in names)
            if len(exact) <= 1 and len(misplaced) <= 1 and len(exact + misplaced) == len(counts):
                meanings.add(Clue(sum(exact), sum(misplaced)))
    return meanings
