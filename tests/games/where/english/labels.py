"""Model-written, model-labelled questions, and a plain evaluator for their labels.

A label is a Python expression about one house, written without sight of the product. Each line of a
`.jsonl` file is [source, text, acceptable labels, houses near the boundary], and for a follow-up the
question before it. With no labels, the text is not a yes/no question and should be declined.

`whole_games.jsonl` is the blind batch. Only the benchmark reads it: change no rule for it.
"""

import itertools
import json
import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from numbersleuth.games import where
from tests.games.where.random_trees import answers, houses

COMMON = [str(house) for house in houses(where.Board(), 30)]

KINDS = {
    "ALL": "12345678", "EVEN": "2468", "ODD": "1357", "PRIME": "2357", "COMPOSITE": "468", "SQUARE": "14",
    "CUBE": "18", "POW2": "1248", "TRIANGULAR": "136", "FIBONACCI": "12358",
}  # fmt: skip
AREAS = {
    "ROOMS": "012345",
    "TOP": "012",
    "BOTTOM": "345",
    "LEFT": "03",
    "MIDDLE": "14",
    "RIGHT": "25",
    "CORNERS": "0235",
}
WALLS = {frozenset(map(int, wall)) for wall in ("01", "12", "34", "45", "03", "14", "25")}
FIXED = {
    **{name: frozenset(map(int, members)) for name, members in KINDS.items()},
    **{name: getattr(math, name) for name in ("prod", "isqrt", "gcd")},
    **{name: getattr(itertools, name) for name in ("combinations", "permutations")},
    "nums": lambda rooms: frozenset(itertools.chain(*rooms)),
    "touching": lambda a, b: frozenset({a, b}) in WALLS,
    "is_prime": lambda n: n > 1 and not any(n % d == 0 for d in range(2, n) if d * d <= n),
}


class Case(NamedTuple):
    source: str
    text: str
    labels: list[str]
    houses: str
    before: str = ""


def _lines(name: str) -> list[str]:
    return Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()


def labelled(name: str) -> list[Case]:
    return [Case(*json.loads(line)) for line in _lines(f"{name}.jsonl")]


def corpus() -> list[Case]:
    return labelled("corpus")


@lru_cache
def misses() -> list[str]:
    """Lines of "verdict text", for the labelled questions that the reader does not get right."""
    return _lines("misses.txt")


@lru_cache(maxsize=256)
def _scope(house: str) -> dict[str, object]:
    inside = [frozenset(n for n in range(1, 9) if house[n - 1] == str(room)) for room in range(6)]
    return {
        **FIXED,
        **dict(zip(("TL", "TM", "TR", "BL", "BM", "BR"), inside, strict=True)),
        **{name: [inside[int(room)] for room in rooms] for name, rooms in AREAS.items()},
        "room": lambda n: int(house[n - 1]),
        "row": lambda n: int(house[n - 1]) // 3,
        "col": lambda n: int(house[n - 1]) % 3,
        "mates": lambda n: inside[int(house[n - 1])],
    }


def fits(question: where.Question, label: str, tried: list[str]) -> bool:
    code = compile(label, "<label>", "eval")
    expected = [bool(eval(code, _scope(house))) for house in tried]
    return answers(question, [where.House(tuple(map(int, house))) for house in tried]) == expected


def _first(text: str, after: where.Question | None = None) -> where.Question | None:
    try:
        return where.understand(text, after=after)[0]
    except where.NotUnderstood:
        return None


def first_reading(case: Case) -> where.Question | None:
    """As in play, there is nothing to lean on after a question that could not be read."""
    return _first(case.text, _first(case.before) if case.before else None)


def verdict(case: Case) -> str:
    """ "right", "declined", "flagged" (wrong, with a warning) or "misread", going by the first reading."""
    if not (best := first_reading(case)):
        return "declined" if case.labels else "right"
    tried = COMMON + case.houses.split()
    if any(fits(best, label, tried) for label in case.labels):
        return "right"
    return "flagged" if best.passed_over else "misread"
