"""The tree as JSON: each node is a list of its tag and then its fields, and each set a sorted list."""

from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from ...core.refusals import Malformed
from . import tree as t

MOST_NODES = 200
DEEPEST = 24

_TAGS: dict[type, str] = {node: node.__name__.lower() for node in get_args(t.Node)}


def bad_question() -> Malformed:
    return Malformed("bad_question", "That is not a question that this game can ask.")


def encode(value: Any) -> Any:
    if type(value) in _TAGS:
        return [_TAGS[type(value)], *(encode(getattr(value, name)) for name in value.__match_args__)]
    if isinstance(value, tuple):
        return [encode(part) for part in value]
    return sorted(value) if isinstance(value, frozenset) else value


def decode(data: object) -> t.Claim:
    """Raises `Malformed` unless `data` is a claim of a sensible size. Its types are not checked here."""
    claim: t.Claim = _Decoder().read(data, t.Claim, 0)
    return claim


@cache
def _fields(node: type) -> list[Any]:
    return list(get_type_hints(node).values())


class _Decoder:
    def __init__(self) -> None:
        self._nodes = 0

    def read(self, data: object, wanted: Any, depth: int) -> Any:
        for option in get_args(wanted) if get_origin(wanted) in (Union, UnionType) else (wanted,):
            origin = get_origin(option)
            if option in (int, float, bool, NoneType) and type(data) is option:
                return data
            if origin is Literal and isinstance(data, str) and data in get_args(option):
                return data
            if isinstance(data, list) and len(data) <= MOST_NODES:
                if origin in (tuple, frozenset):
                    return origin(self.read(part, get_args(option)[0], depth) for part in data)
                if option in _TAGS and data[:1] == [_TAGS[option]]:
                    return self._node(option, data[1:], depth + 1)
        raise bad_question()

    def _node(self, node: type, values: list[object], depth: int) -> Any:
        self._nodes += 1
        if self._nodes > MOST_NODES or depth > DEEPEST or len(values) != len(_fields(node)):
            raise bad_question()
        return node(*(self.read(v, wanted, depth) for v, wanted in zip(values, _fields(node), strict=True)))
