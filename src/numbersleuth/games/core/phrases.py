"""Lists and plurals, in English."""

from collections.abc import Iterable


def listed(items: Iterable[object], last: str = "and") -> str:
    """`1, 2 and 3`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, one: str, many: str | None = None) -> str:
    """`1 guess`, `2 guesses`, `1,000 codes`."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"
