"""What is offered after a decline is near what was typed, can be asked, and is worth asking."""

import re
from random import Random

import pytest

from numbersleuth.games.where import Board, NotUnderstood, understand
from tests.games.where import plain_houses as plain
from tests.games.where.english.labels import corpus

CLASSIC, PICTURE = Board(), Board(theme="picture")


def suggestions(text, board=CLASSIC):
    """None if the text is understood."""
    try:
        understand(text, board)
    except NotUnderstood as declined:
        return declined.suggestions
    return None


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("is 4 with 4", "Is 4 in the same room as 1?"),
        ("is 9 in the top row", "Is 8 in the top row?"),
        ("is 3 not in the attic", "Is 3 outside the top row?"),
        ("which column is 5 in", "Is 5 in the left column?"),
        ("is 3 wibbly wobbly wombling near 5", "Is 3 next to 5?"),
        ("is the total of the bottom row divisible by", "Is the sum of the bottom row a multiple of 3?"),
        ("how many primes are upstairs", "Are there at least 2 primes (2, 3, 5, 7) in the top row?"),
        (
            "does some wibbly wobbly wombling room contain at least 3 numbers",
            "Does any room hold at least 3 numbers?",
        ),
        ("is 8 in row column 3", "Is 8 in the right column?"),
    ],
)
def test_the_numbers_the_places_and_the_idea_are_kept(text, first):
    assert suggestions(text)[0] == first


def test_a_sum_is_answered_with_sums_and_a_name_with_that_name():
    assert all("the sum of the top left" in text for text in suggestions("what is the total of the top left"))
    assert all("the cat" in text for text in suggestions("where is the cat", PICTURE))


def mangled(text, rng):
    words = text.split()
    at = rng.randrange(len(words))
    return rng.choice([
        " ".join([*words[:at], "wobbly", *words[at:]]),
        " ".join([*words[:at], "zorp", *words[at + 1 :]]),
        " ".join([*words[:at], *words[at + 1 :], "the"]),
        " ".join(words[: at + 1]),
        " ".join(rng.sample(words, len(words))),
        re.sub(r"\d", "4", text) + " zorp",
    ])  # fmt: skip


@pytest.mark.parametrize("board", [CLASSIC, Board(2, 4, 2), PICTURE], ids=str)
def test_a_mangled_question_gets_suggestions_that_can_be_typed_and_could_go_either_way(board):
    rng, declined = Random(13), 0
    houses = [plain.random_house(board, rng) for _ in range(1500)]
    for case in rng.sample(corpus(), 60):
        text = mangled(case.text, rng)
        text = re.sub("[34]", "the cat", text) if board == PICTURE else text
        if (offered := suggestions(text, board)) is None:
            continue
        declined += 1
        assert 0 < len(set(offered)) == len(offered) <= 3
        for suggestion in offered:
            question = understand(suggestion, board)[0]
            assert str(question) == suggestion
            first = question.answer(houses[0])
            assert any(question.answer(house) != first for house in houses), (text, suggestion)
            assert board != PICTURE or not re.search(r"\d|number|\bsum", suggestion)
    assert declined > 30


def test_stray_words_seldom_lose_what_a_question_named():
    rng, kept = Random(5), []
    for case in rng.sample(corpus(), 110):
        words = case.text.split()
        words.insert(rng.randrange(len(words)), "zorp zarp zirp")
        if suggestions(case.text) is None and (offered := suggestions(" ".join(words))):
            kept.append(understand(offered[0])[0].focus() == understand(case.text)[0].focus())
    assert len(kept) > 40
    assert sum(kept) >= 0.9 * len(kept)
