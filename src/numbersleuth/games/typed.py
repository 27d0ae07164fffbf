"""Input as people type it, and fields as programs send them."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from .refusals import Malformed

Json = dict[str, Any]

NAME_LIMIT = 24
_SEPARATORS = frozenset(",.-–_/;")
_JOINER = "\u200d"  # holds emoji together


def plain(text: str) -> str:
    """One line of text with single spaces, and nothing that could steer a terminal or a page."""
    kept = (
        c for c in text if c.isspace() or c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def symbols(text: str) -> str:
    """The symbols of a code, in capitals: `1 2 3`, `1-2-3` and full-width digits all give `123`."""
    folded = plain(unicodedata.normalize("NFKC", text)).upper()
    return "".join(str(unicodedata.decimal(c, c)) for c in folded if c != " " and c not in _SEPARATORS)


def tidy_name(text: str) -> str:
    """A player's or team's name. Raises `Malformed` if it is empty or too long."""
    name = plain(unicodedata.normalize("NFC", text))
    if not name.strip(_JOINER + " "):
        raise Malformed("bad_name", "A name needs at least one letter.")
    if len(name) > NAME_LIMIT:
        raise Malformed("bad_name", f"That name is too long. Use {NAME_LIMIT} letters or fewer.")
    return name


def text_field(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(name)
    if not isinstance(value, str):
        raise Malformed("bad_field", f"“{name}” must be given as text.")
    return value


def flag_field(fields: Mapping[str, Any], name: str, default: bool | None = None) -> bool:
    value = fields.get(name, default)
    if not isinstance(value, bool):
        raise Malformed("bad_field", f"“{name}” must be true or false.")
    return value


def whole_field(fields: Mapping[str, Any], name: str, low: int = 0, high: int = 2**31 - 1) -> int:
    value = fields.get(name)
    if isinstance(value, bool) or not isinstance(value, int):
        raise Malformed("bad_field", f"“{name}” must be a whole number.")
    if not low <= value <= high:
        raise Malformed("bad_field", f"“{name}” must be from {low} to {high}.")
    return value


def listed(items: Iterable[object], last: str = "and") -> str:
    """`1, 2 and 3`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, one: str, many: str | None = None) -> str:
    """`1 guess`, `2 guesses`, `1,000 codes`."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"
