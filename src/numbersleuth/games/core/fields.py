"""Fields as programs send them."""

from collections.abc import Mapping
from typing import Any

from .refusals import Malformed

Json = dict[str, Any]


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
