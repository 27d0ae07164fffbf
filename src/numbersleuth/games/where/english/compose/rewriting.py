"""Looking into a meaning, and swapping its parts."""

from collections.abc import Callable
from typing import Any, TypeVar

from ...question import tree as t
from ...question.type_check import VALUED, type_of

N = TypeVar("N")


def rewrite(node: N, change: Callable[[Any], Any]) -> N:
    """The tree with each outermost node for which `change` gives something swapped for that."""
    changed: N | None = change(node)
    if changed is not None:
        return changed
    fields = []
    for name in node.__match_args__:  # type: ignore[attr-defined]
        value = getattr(node, name)
        if isinstance(value, tuple):
            value = tuple(rewrite(part, change) for part in value)
        elif hasattr(value, "__match_args__"):
            value = rewrite(value, change)
        fields.append(value)
    return type(node)(*fields)


def swap(node: N, old: Any, new: Any) -> N:
    return rewrite(node, lambda part: new if part == old else None)


def mentions(node: Any, *kinds: type) -> bool:
    return any(isinstance(part, kinds) for part in t.walk(node))


def needs_here(node: Any) -> bool:
    """Whether it speaks of a place that it does not name."""
    if isinstance(node, t.Has | t.Where):
        return False
    return isinstance(node, t.Here) or any(map(needs_here, t.children(node)))


def has_rivals(node: Any) -> bool:
    """Whether it speaks of "the other rooms"."""
    return any(isinstance(part, t.Group) and part.other and part.unit != "number" for part in t.walk(node))


def put_here(node: N, area: t.Thing) -> N:
    return rewrite(
        node, lambda part: area if part == t.Here() else part if isinstance(part, t.Has | t.Where) else None
    )


def measuring(test: Any, name: t.MeasureName) -> Any:
    """In "a bigger sum than the bottom row", the row stands for its sum."""

    def change(node: Any) -> Any:
        if isinstance(node, t.Compare) and type_of(node.to) not in VALUED:
            return t.Compare(node.comparison, t.Measure(name, node.to))
        return None if isinstance(node, t.Not | t.Mix) else node

    return rewrite(test, change)
