"""Taps become a tree, or a refusal that says what is wrong. `tests/present/games` tries every button."""

import pytest

from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.where import Board, House, builder
from numbersleuth.games.where.rules import GAME


def test_taps_give_the_same_reading_as_typing():
    tapped = GAME.read_taps(GAME.rules(), {"frame": "number in place", "picks": ["8", "012"]})
    assert [tapped] == GAME.read(GAME.rules(), "Is 8 in the top row?")["readings"]


def test_a_place_is_any_part_of_the_house():
    question = builder.build(Board(), "sum size", ["15", "exactly", "8"])
    assert question.answer(House.parse("01234500"))
    assert not question.answer(House.parse("01234400"))


@pytest.mark.parametrize(
    ("preset", "frame", "picks", "code", "words"),
    [
        ("classic", "is 8 on top", [], "bad_frame", "is 8 on top"),
        ("picture", "sum parity", ["0", "even"], "bad_frame", "sum parity"),
        ("classic", "alone", [], "bad_pick", "1 pick, not 0"),
        ("classic", "alone", ["1", "2"], "bad_pick", "1 pick, not 2"),
        ("classic", "alone", [1], "bad_pick", "text"),
        ("classic", "alone", "1", "bad_pick", "list"),
        ("classic", "alone", None, "bad_pick", "list"),
        ("small", "alone", ["5"], "bad_pick", "“5”"),
        ("small", "place empty", ["4"], "bad_pick", "place"),
        ("classic", "place empty", [""], "bad_pick", "place"),
        ("classic", "place empty", ["012345"], "bad_pick", "place"),
        ("classic", "any in place", ["pet", "0"], "bad_pick", "“pet”"),
        ("picture", "any in place", ["prime", "0"], "bad_pick", "“prime”"),
        ("classic", "number by number", ["4", "next to", "4"], "bad_pick", "twice"),
    ],
)
def test_bad_taps_are_refused(preset, frame, picks, code, words):
    with pytest.raises(Malformed, match=words) as refusal:
        GAME.read_taps(GAME.rules(preset), {"frame": frame, "picks": picks})
    assert refusal.value.code == code
