"""Text as people type it: lines, codes and names."""

import re
import unicodedata

from .refusals import Malformed

NAME_LIMIT = 24  # letters, as `letters` counts them
_LONGEST_LETTER = 10  # characters, in the longest emoji
_SEPARATORS = frozenset(" ,.-–—−_/;،、")
_JOINER, _NON_JOINER = "\u200d", "\u200c"
_SPELLING = (
    _JOINER + _NON_JOINER + "\u180e"
)  # unseen, but part of emoji and of Persian, Indic and Mongolian words
# One character, or a flag: two regional letters, or a black flag with tags that name a place such as Wales.
_PIECE = re.compile("[🇦-🇿]{2}|🏴[\U000e0020-\U000e007e]{1,6}\U000e007f|.", re.DOTALL)
_SKIN_TONES = frozenset(map(chr, range(0x1F3FB, 0x1F400)))
_DRESSING = re.compile(f"[{_SPELLING}\ufe00-\ufe0f\u20e3]")  # as on the digits and signs of an emoji keyboard
_STRAY_NON_JOINER = re.compile(f"(?<![^\0-\x7f]){_NON_JOINER}+")


def require_text(value: object, name: str) -> str:
    """For the library's callers, who can pass anything. As a number, 007 would lose its zeros."""
    if not isinstance(value, str):
        raise Malformed("not_text", f"The {name} must be a string, in quotes, not {type(value).__name__}.")
    return value


def _one_line(text: str) -> str:
    kept = (
        piece
        for piece in _PIECE.findall(text)
        if piece.isspace() or piece in _SPELLING or unicodedata.category(piece[0]) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def plain(text: str) -> str:
    """One line of text with single spaces, and nothing that could steer a terminal or a page."""
    return _one_line(_STRAY_NON_JOINER.sub("", text))


def folded(text: str) -> str:
    """Plain text in capitals, where every way of writing a digit or a letter has become the usual one."""
    line = plain(_DRESSING.sub("", unicodedata.normalize("NFKC", text))).upper()
    return "".join(str(unicodedata.decimal(c, c)) for c in line)


def symbols(text: str, name: str = "secret") -> str:
    """The symbols of a code, in capitals: `1 2 3`, `1-2-3` and any script's digits all give `123`."""
    return "".join(c for c in folded(require_text(text, name)) if c not in _SEPARATORS)


def _leans(piece: str) -> bool:
    """Whether it only changes the letter before it."""
    return piece in _SPELLING or piece in _SKIN_TONES or unicodedata.category(piece[0]).startswith("M")


def letters(text: str) -> list[str]:
    """The text as a reader would count it: a letter with its accents is one, and so is any emoji."""
    found: list[str] = []
    for piece in _PIECE.findall(text):
        if found and (_leans(piece) or (found[-1].endswith(_JOINER) and not piece.isalnum())):
            found[-1] += piece
        else:
            found.append(piece)
    return found


def tidy_name(text: str) -> str:
    """A player's or team's name. Raises `Malformed` if it is empty or too long."""
    name = _one_line(unicodedata.normalize("NFC", text))
    if not _DRESSING.sub("", name).strip():
        raise Malformed("bad_name", "A name needs at least one letter.")
    if len(name) > NAME_LIMIT * _LONGEST_LETTER or len(letters(name)) > NAME_LIMIT:
        raise Malformed("bad_name", f"That name is too long. Use {NAME_LIMIT} letters or fewer.")
    return name


def name_key(name: str) -> str:
    """The same for names that differ only in capitals, or in characters that can't be seen."""
    return _DRESSING.sub("", name).casefold()


def isolated(text: str) -> str:
    """Text to show among other words. If it runs right to left, it can't then swap places with them."""
    backwards = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text)
    return f"\u2068{text}\u2069" if backwards else text
