"""Many ways of asking one thing get one meaning."""

import random
from pathlib import Path

import pytest

from numbersleuth.games.where import Board, NotUnderstood, understand
from tests.games.where.english.composed import Composer
from tests.games.where.random_trees import answers, houses

BOARDS = {"classic": Board(), "small": Board(2, 4), "picture": Board(theme="picture")}
HOUSES = {board: houses(board, 60) for board in BOARDS.values()}
# Model-written and model-labelled lines of "board | text | a plain wording", or "-" if no
# reading may be taken without a warning.
PARAPHRASES = [
    line.split(" | ")
    for line in Path(__file__).with_name("paraphrases.txt").read_text(encoding="utf-8").splitlines()
]
PARTS = 4


def meaning(text, board):
    try:
        return answers(understand(text, board)[0], HOUSES[board])
    except NotUnderstood:
        return None


def agrees(board, text, plainly):
    found = meaning(text, BOARDS[board])
    if plainly == "-":
        return found is None or bool(understand(text, BOARDS[board])[0].passed_over)
    return found is not None and found == meaning(plainly, BOARDS[board])


@pytest.mark.parametrize("part", range(PARTS))
def test_a_wording_means_the_same_as_its_paraphrase(part):
    assert [line for line in PARAPHRASES[part::PARTS] if not agrees(*line)] == []


def test_a_sentence_made_of_parts_means_what_the_parts_do():
    board, composer = BOARDS["classic"], Composer(random.Random(3))
    tried = [dict(enumerate(house.rooms, start=1)) for house in HOUSES[board]]
    made = [composer.question() for _ in range(250)]
    expected = {text: [bool(holds(house)) for house in tried] for text, holds in made}
    telling = {text: truths for text, truths in expected.items() if len(set(truths)) == 2}
    assert len(telling) > 180
    assert [text for text, truths in telling.items() if meaning(text, board) != truths] == []


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("is 6 on the top and", "unfinished"),
        ("can a room have more than 3 numbers", "not_about_house"),
        ("is my 4 in the top left", "not_about_house"),
        ("is the top row total higher or lower than 18", "not_yes_no"),
        ("is 2 on that side", "unclear"),
        ("is 5 beside 5?", "unclear"),
        ("what about 5?", "unclear"),
    ],
)
def test_text_that_parses_but_asks_nothing_is_declined_with_its_reason(text, code):
    with pytest.raises(NotUnderstood) as caught:
        understand(text)
    assert caught.value.code == code


@pytest.mark.parametrize("text", ["Is any number in the same room as 6?", "anything with 6"])
def test_a_number_is_not_its_own_company(text):
    assert str(understand(text)[0]) == "Is 6 in the same room as another number?"
