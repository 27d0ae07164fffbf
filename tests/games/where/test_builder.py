"""Taps become a question that means what its buttons say, or a refusal that says what is wrong."""

import operator
from random import Random

import pytest

from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.where import Board, builder, understand
from numbersleuth.games.where.builder import Taps
from numbersleuth.games.where.rules import GAME, Rules
from numbersleuth.present.games.where import blanks
from tests.games.where.random_trees import answers, houses

BOARDS = [Board(), Board(2, 4), Board(3, 3), Board(theme="picture"), Board(2, 3, theme="picture")]
SIGNS = {"=": operator.eq, ">": operator.gt, "<": operator.lt}
KINDS = {
    "even": range(0, 37, 2),
    "odd": range(1, 37, 2),
    "prime": (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31),
    "square": (1, 4),
    "power of 2": (1, 2, 4, 8),
    "multiple of 3": (3, 6),
}
FAMILY = {
    "pet": ("the cat", "the dog"),
    "child": ("the girl", "the boy"),
    "parent": ("Mum", "Dad"),
    "grandparent": ("Grandma", "Grandpa"),
}


def members(board, kind):
    everyone = range(1, board.numbers + 1)
    if kind in FAMILY:
        return {n for n in everyone if board.number_name(n) in FAMILY[kind]}
    big = {n for n in everyone if 2 * n > board.numbers}
    return (
        big if kind == "big" else set(everyone) - big if kind == "small" else set(everyone) & {*KINDS[kind]}
    )


def expected(board, taps, rooms):
    """The answer, worked out from the taps without the tree."""
    pick, named = taps.picks, set(taps.numbers)
    contents = [{n for n, at in enumerate(rooms, 1) if at == room} for room in range(board.rooms)]
    places = [set().union(*(contents[room] for room in taps.rooms))] if taps.rooms else contents

    def fits(word, found, most=None):
        if word in SIGNS:
            return SIGNS[word](found, int(pick.get("amount") or pick["total"]))
        if word == "multiple":
            return found % int(pick["factor"]) == 0
        return found > 0 if word == "any" else found == most if word == "all" else found in KINDS[word]

    if taps.idea in ("sum", "count"):
        return any(fits(pick[taps.idea], (sum if taps.idea == "sum" else len)(place)) for place in places)
    if taps.idea == "kind" or (named and taps.rooms):
        who = members(board, pick["kind"]) if taps.idea else named
        return any(fits(pick.get("share", "any"), len(place & who), len(who)) for place in places)
    if taps.idea == "alone":
        return named in contents
    if not named:
        return fits(pick.get("empty rooms", "any"), places.count(set()))
    (row, column), *others = spots = [divmod(rooms[n - 1], board.columns) for n in taps.numbers]
    other_row, other_column = others[0]
    return {
        "same room": len(set(spots)) == 1,
        "same row": len({row for row, _ in spots}) == 1,
        "same column": len({column for _, column in spots}) == 1,
        "next to": abs(row - other_row) + abs(column - other_column) == 1,
        "directly above": column == other_column and row < other_row,
        "directly below": column == other_column and row > other_row,
        "left": column < other_column,
        "right": column > other_column,
    }[pick["relation"]]


def everything_tappable(board):
    places = [(1,), tuple(board.row(1)), tuple(board.column(0)), (0, 3)]
    starts = [Taps(numbers, place) for numbers in ((), (3,), (3, 1), (1, 2, 3)) for place in places]
    starts += [Taps((3, 1)), Taps((1, 2, 3)), Taps((2,), idea="alone")]
    starts += [Taps((), place, idea) for idea in builder.ideas(board)[:-1] for place in [(), *places]]
    return [each for taps in starts for each in builder.variations(board, taps)]


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_every_tapped_question_means_what_its_buttons_say_and_has_those_buttons(board):
    tried, wrong = houses(board, 24), []
    for taps, built in everything_tappable(board):
        if answers(built.question, tried) != [expected(board, taps, house.rooms) for house in tried]:
            wrong.append((taps, str(built.question)))
        assert all(blank.chosen in blanks(board)[name] for name, blank in built.blanks.items())
    assert wrong == []


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_a_tapped_question_can_be_asked_with_typing_off_and_read_again(board):
    """A draft or a team's idea keeps only the words, which then go to the reader."""
    rules, tried = Rules(board), houses(board, 24)
    for taps, built in Random(0).choices(everything_tappable(board), k=60):
        fields = {"numbers": list(taps.numbers), "rooms": list(taps.rooms), "idea": taps.idea}
        for turned in (False, True):
            (reading,) = GAME.read_taps(rules, fields | {"picks": taps.picks, "turned": turned})["readings"]
            asked = GAME.parse_question(rules, reading["move"])
            meant = [answer != turned for answer in answers(built.question, tried)]
            assert not GAME.own_words(asked)
            assert (
                answers(understand(reading["text"], board)[0], tried)
                == answers(asked.meaning, tried)
                == meant
            )


def test_taps_give_the_same_reading_as_typing():
    tapped = GAME.read_taps(GAME.rules(), {"numbers": [8], "rooms": [0, 1, 2]})
    (typed,) = GAME.read(GAME.rules(), "Is 8 in the top row?")["readings"]
    assert [
        each | {"passed_over": [], "pieces": ["Is 8 in the top row?"]} for each in tapped["readings"]
    ] == [typed]


@pytest.mark.parametrize("taps", [{}, {"numbers": [8]}, {"numbers": [8], "rooms": [0, 1, 2, 3, 4, 5]}])
def test_too_little_to_go_on_is_no_question_yet(taps):
    assert GAME.read_taps(GAME.rules(), taps)["readings"] == []


def test_a_pick_left_over_from_another_question_gives_way_to_the_usual_one():
    taps = {"rooms": [0], "idea": "kind", "picks": {"kind": "square", "share": "=", "amount": "7"}}
    assert GAME.read_taps(GAME.rules(), taps)["blanks"]["amount"] == {"offered": ("1", "2"), "chosen": "1"}


@pytest.mark.parametrize(
    ("preset", "taps", "words"),
    [
        ("classic", {"idea": "is 8 on top"}, "is 8 on top"),
        ("classic", {"idea": ["sum"]}, "no idea"),
        ("picture", {"idea": "sum"}, "sum"),
        ("classic", {"numbers": "1"}, "list"),
        ("classic", {"numbers": [True]}, "1 to 8"),
        ("small", {"numbers": [5]}, "1 to 4"),
        ("small", {"rooms": [4]}, "0 to 3"),
        ("classic", {"picks": ["even"]}, "picks"),
        ("classic", {"picks": {"total": 3}}, "text"),
        ("classic", {"turned": "yes"}, "true or false"),
    ],
)
def test_bad_taps_are_refused(preset, taps, words):
    with pytest.raises(Malformed, match=words):
        GAME.read_taps(GAME.rules(preset), taps)
