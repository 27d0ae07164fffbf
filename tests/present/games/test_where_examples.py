import re

import pytest

from numbersleuth.games.where import Board, understand
from numbersleuth.present.games.where import EXAMPLES
from tests.games.where.english.labels import fits
from tests.games.where.random_trees import houses

TRIED = [str(house) for house in houses(Board(), 200)]

# In the order of each section's examples.
MEANINGS = {
    "First questions": ["5 in TL", "row(3) == 0", "col(8) != 1", "col(2) < 2", "not BR"],
    "Turn it round": ["8 not in TL", "row(4) == 0", "room(1) != room(2)", "TM"],
    "Neighbours": [
        "room(3) == room(7)",
        "touching(room(1), room(8))",
        "room(6) + 3 == room(2)",
        "col(4) < col(5)",
        "mates(7) == {7}",
    ],
    "Kinds of number": [
        "EVEN & TR",
        "PRIME <= nums(TOP)",
        "{3, 6} & nums(LEFT)",
        "{6, 7, 8} & nums(CORNERS)",
        "ODD & mates(2)",
    ],
    "Counting": [
        "len(nums(BOTTOM)) >= 3",
        "sum(not r for r in ROOMS) == 2",
        "max(map(len, ROOMS)) > 2",
        "len(ODD & nums(TOP)) > len(EVEN & nums(TOP))",
        "len({col(p) for p in PRIME}) == 3",
    ],
    "Adding and multiplying": [
        "sum(nums(TOP)) % 2 == 0",
        "sum(nums(CORNERS)) > 20",
        "prod(nums(LEFT)) % 4 == 0",
        "max(nums(BOTTOM), default=0) % 2",
        "sum(nums(TOP)) > 18",
    ],
    "And, or, if": [
        "(row(1), row(2)) == (0, 1)",
        "3 not in TL or row(5) == 0",
        "not {6, 7} & nums(MIDDLE)",
        "row(4) == 1 or row(8) == 0",
    ],
    "Clever ones": [
        "any(room(n) == room(9 - n) for n in ALL)",
        "all(row(p) != row(7) for p in (2, 3, 5))",
        "any(room(n) == room(2 * n) for n in (1, 2, 3, 4))",
        "len({sum(nums(c)) for c in (LEFT, MIDDLE, RIGHT)}) == 3",
        "any(isqrt(sum(r)) ** 2 == sum(r) for r in ROOMS)",
        "len({1, 2, 3} & nums(CORNERS)) == 1",
    ],
    "In the picture house": [
        "row(7) == 0",
        "1 in BL and BL & {7, 8}",
        "BR",
        "room(5) == room(6)",
        "{1, 2, 3, 4} <= nums(BOTTOM)",
        "touching(room(8), room(4))",
    ],
}


@pytest.mark.parametrize("section", EXAMPLES, ids=lambda section: section.title)
def test_every_example_means_what_it_says(section):
    for example, meaning in zip(section.examples, MEANINGS[section.title], strict=True):
        question = understand(example, Board(theme=section.theme))[0]
        assert fits(question, meaning, TRIED), f"{example} was read as {question}"
        if section.theme == "picture":
            assert not re.search(r"\d|number", f"{question} {question.negated()}")
