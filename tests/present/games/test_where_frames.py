"""Each question that can be built by tapping means what its buttons say."""

import operator
from itertools import product
from random import Random

import pytest

from numbersleuth.games.where import Board, builder, understand
from numbersleuth.games.where.rules import GAME, Rules
from numbersleuth.present.games.where import FRAME_LABELS, choices
from tests.games.where.random_trees import answers, houses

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
    """The answer, worked out from the tapped choices without the tree."""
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


def tappable(board, frame):
    """Every way to fill the frame. The page hides a number once it is picked."""
    every = product(*(choices(board)[blank] for blank in frame.parts[1::2]))
    return [picks for picks in every if all(picks.count(pick) == 1 for pick in picks if pick.number)]


BOARDS = [Board(), Board(2, 4), Board(3, 3), Board(theme="picture")]


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_every_built_question_means_what_its_buttons_say(board):
    tried, wrong = houses(board, 24), []
    for frame in FRAME_LABELS[board.theme]:
        for picks in tappable(board, frame):
            question = builder.build(board, frame.frame, [choice.pick for choice in picks])
            if answers(question, tried) != [expected(board, frame, picks, house.rooms) for house in tried]:
                wrong.append((frame.sentence, [choice.words for choice in picks], str(question)))
    assert wrong == []


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_a_built_question_can_be_asked_with_typing_off_and_read_again(board):
    """A draft or a team's idea keeps only the words, which then go to the reader."""
    rules, rng, tried = Rules(board), Random(0), houses(board, 24)
    for frame in FRAME_LABELS[board.theme]:
        for picks in rng.choices(tappable(board, frame), k=6):
            reading = GAME.read_taps(
                rules, {"frame": frame.frame, "picks": [choice.pick for choice in picks]}
            )
            for shown in (reading, reading["turned"]):
                asked = GAME.parse_question(rules, shown["move"])
                assert not GAME.own_words(asked)
                assert answers(understand(shown["text"], board)[0], tried) == answers(asked.meaning, tried)
