"""Files that people keep, and may have edited. Each is a JSON object with a format and a version."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..games.core.fields import Json, whole_field
from ..games.core.refusals import Malformed, Refusal

_TEXT_OR_MARK = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{},]')


@dataclass(frozen=True, slots=True)
class FileKind:
    format: str
    version: int
    code: str  # of the refusal for any other kind of file
    foreign: str  # and its message
    thing: str  # "game"

    def read(self, data: bytes) -> tuple[Json, str]:
        """The file's fields, and its text. Raises `Malformed`, naming the cause."""
        text = data.decode(json.detect_encoding(data), "replace")
        if not text.strip():
            raise Malformed(self.code, "This file is empty.")
        saved = _parse(data, text) if self.format in text else None
        if not isinstance(saved, dict) or saved.get("format") != self.format:
            raise Malformed(self.code, self.foreign)
        with damage("Its version is not right."):
            version = whole_field(saved, "version", 1)
        if version > self.version:
            message = f"This {self.thing} was saved by a newer Number Sleuth. Upgrade to open it."
            raise Malformed("newer_file", message)
        return saved, text


def damaged(cause: str) -> Malformed:
    return Malformed("damaged_file", f"This file is damaged. {cause}")


@contextmanager
def damage(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise damaged(f"{place} {refusal.message}") from None


def _parse(data: bytes, text: str) -> object:
    try:
        return json.loads(data)
    except UnicodeDecodeError:
        raise damaged("Some of its letters can’t be read. Save it again as UTF-8.") from None
    except json.JSONDecodeError as error:
        cut = text.count("{") > text.count("}") and error.lineno > text.rstrip().count("\n")
        raise damaged("Its end is missing." if cut else f"Line {error.lineno} can’t be read.") from None
    except (ValueError, RecursionError):  # a number or a nesting beyond all reason
        raise damaged("Part of it can’t be read.") from None


def line_of(text: str, field: str, index: int) -> int:
    """Where an item of a field's list starts in sound JSON, however an editor has laid it out."""
    depth, key, passed, start = 0, "", 0, 0
    for found in _TEXT_OR_MARK.finditer(text):
        token = found[0]
        depth += (token in "[{") - (token in "]}")
        if depth == 1 and token[0] == '"':
            key, passed = json.loads(token), 0
        elif depth == 2 and key == field and token in "[,":
            if passed == index:
                start = found.end()
            passed += 1
    return text.count("\n", 0, len(text) - len(text[start:].lstrip())) + 1
