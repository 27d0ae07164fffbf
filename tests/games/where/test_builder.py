"""Each sentence that can be built by tapping is read, and means what it says."""

import operator
from itertools import product
from random import Random

import pytest

from numbersleuth.games.where import House, builder, understand
from numbersleuth.games.where.rules import GAME

BOUNDS = {
    "exactly": operator.eq,
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "fewer than": operator.lt,
    "less than": operator.lt,
}
KINDS = {
    "the even numbers": {2, 4, 6, 8},
    "the odd numbers": {1, 3, 5, 7},
    "the primes": {2, 3, 5, 7},
    "the square numbers": {1, 4},
    "the powers of two": {1, 2, 4, 8},
    "the multiples of 3": {3, 6},
    "the pets": {7, 8},
    "the children": {5, 6},
    "the parents": {3, 4},
    "the grandparents": {1, 2},
    **{f"the numbers greater than {n}": set(range(n + 1, 9)) for n in range(8)},
    **{f"the numbers less than {n}": set(range(1, n)) for n in range(9)},
}


def expected(board, frame, picks, rooms):
    """The answer, worked out from the tapped choices without the reader."""
    blanks = frame.parts[1::2]
    pick = dict(zip(blanks, picks, strict=True))
    word = {blank: choice.words for blank, choice in pick.items()}
    numbers = set(range(1, board.numbers + 1))
    contents = [{n for n in numbers if rooms[n - 1] == room} for room in range(board.rooms)]
    inside = set().union(*(contents[room] for room in pick["place"].rooms)) if "place" in pick else None
    kind = KINDS[word["kind"]] & numbers if "kind" in pick else None
    named = [choice.number for choice in picks if choice.number]
    bound = BOUNDS.get(word.get("bound") or word.get("size"))
    if len(named) == 2:
        (row, column), (other_row, other_column) = (divmod(rooms[n - 1], board.columns) for n in named)
        return {
            "next to": abs(row - other_row) + abs(column - other_column) == 1,
            "directly above": column == other_column and row < other_row,
            "directly below": column == other_column and row > other_row,
            "further left than": column < other_column,
            "further right than": column > other_column,
            "room": (row, column) == (other_row, other_column),
            "row": row == other_row,
            "column": column == other_column,
        }[word.get("relation") or word.get("part", "room")]
    if named:
        return named[0] in inside if inside is not None else len(contents[rooms[named[0] - 1]]) == 1
    if kind is not None and inside is not None:
        count = len(kind & inside)
        answers = {"any": count > 0, "all": kind <= inside, "none": not count}
        return {**answers, "at least 2": count >= 2, "exactly 1": count == 1}[word.get("quantity", "any")]
    if kind is not None:
        return any(bound(len(room & kind), int(word["count"])) for room in contents)
    if "rooms" in pick:
        return bound(sum(not room for room in contents), int(word["rooms"]))
    if "empty" in frame.sentence:
        return not inside if inside is not None else not all(contents)
    value = sum(inside) if "sum" in frame.sentence else len(inside)
    return (
        bound(value, int(word.get("total") or word["count"]))
        if bound
        else value % 2 == (word["parity"] == "odd")
    )


@pytest.mark.parametrize("preset", GAME.presets)
def test_built_questions_mean_what_they_say(preset):
    rules, rng, wrong = GAME.rules(preset), Random(0), []
    board = rules.board
    houses = [House.parse(GAME.random_secret(rules, rng), board) for _ in range(40)]
    for frame in builder.frames(board):
        every = list(product(*(builder.choices(board)[blank] for blank in frame.parts[1::2])))
        every = [
            picks
            for picks in every
            if len({p.number for p in picks} - {None}) == sum(bool(p.number) for p in picks)
        ]
        for picks in rng.sample(every, min(len(every), 40)):
            parts = frame.parts
            parts[1::2] = [choice.words for choice in picks]
            question = understand("".join(parts), board)[0]
            if any(question.answer(house) != expected(board, frame, picks, house.rooms) for house in houses):
                wrong.append(("".join(parts), str(question)))
    assert wrong == []
