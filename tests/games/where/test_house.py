import pytest

from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.where import Board, House


@pytest.mark.parametrize("text", ["01234501", "0 1 2 3 4 5 0 1", "0123-4501", "０１２３４５０１"])
def test_a_house_is_read_however_it_is_spaced(text):
    house = House.parse(text)
    assert (house.rooms, str(house)) == ((0, 1, 2, 3, 4, 5, 0, 1), "01234501")


@pytest.mark.parametrize(
    ("text", "board", "words"),
    [
        ("0123450", Board(), "gives 7 rooms"),
        ("", Board(), "gives 0 rooms"),
        ("01234506", Board(), "“6” is not a room"),
        ("0124", Board(2, 4), "The rooms are 0 to 3"),
        ("0123450x", Board(), "“X” is not a room"),
        ("44401235", Board(capacity=2), "The bottom middle is too full"),
        ("33301245", Board(capacity=2, theme="picture"), "The kitchen is too full"),
    ],
)
def test_a_bad_house_names_the_cause(text, board, words):
    with pytest.raises(Malformed, match=words):
        House.parse(text, board)


@pytest.mark.parametrize(
    "settings",
    [
        {"columns": 4},
        {"numbers": 2},
        {"numbers": 8.0},
        {"capacity": 1},
        {"theme": "zoo"},
        {"theme": "picture", "numbers": 4},
    ],
)
def test_a_board_that_cannot_be_played_on_is_refused(settings):
    with pytest.raises(Malformed):
        Board(**settings)


def test_the_little_picture_house_names_and_draws_its_own_cast_and_rooms():
    board = Board(2, 3, theme="picture")
    assert [(board.number_name(n), board.cast_art(n)) for n in (1, 2, 3)] == [
        ("Grandma", "cast-1"),
        ("the cat", "cast-7"),
        ("the dog", "cast-8"),
    ]
    assert (board.room_name(2), board.room_art(2)) == ("the kitchen", "room-3")


def test_rooms_and_numbers_are_named_for_the_board():
    picture = Board(theme="picture")
    assert [Board().room_name(4), Board(2, 4).room_name(3)] == ["the bottom middle", "the bottom right"]
    assert [picture.room_name(4), picture.number_name(7), Board().number_name(7)] == [
        "the living room",
        "the cat",
        "7",
    ]
