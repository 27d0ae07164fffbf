import random
from contextlib import suppress

import pytest

from numbersleuth.games.where import Board, House, NotUnderstood, Question, understand
from numbersleuth.games.where.english import LONGEST_TEXT
from numbersleuth.games.where.question import tree as t
from tests.games.where.random_trees import BOARDS, answers, grafted, houses, questions

CLASSIC, SMALL, PICTURE = Board(), Board(2, 4), Board(theme="picture")


def assert_read_back_alike(originals, board):
    tried, too_long = houses(board, 40), 0
    for first in originals:
        expected = answers(first, tried)
        for question, meaning in ((first, expected), (first.negated(), [not each for each in expected])):
            if len(text := str(question)) > LONGEST_TEXT:
                too_long += 1
            else:
                assert [answers(reading, tried) for reading in understand(text, board)] == [meaning], text
    assert too_long < len(originals) / 2, "too few were short enough to be tested"


@pytest.mark.parametrize("depth", [0, 1, 2])
@pytest.mark.parametrize("board", BOARDS)
def test_a_read_back_and_its_opposite_read_back_to_the_same_meaning(board, depth):
    assert_read_back_alike(questions(board, (40, 60, 100)[depth], seed=5, depth=depth), board)


@pytest.mark.parametrize("board", [CLASSIC, PICTURE])
def test_read_backs_of_unusual_shapes_keep_their_meaning(board):
    assert_read_back_alike(grafted(board, 100, seed=5), board)


@pytest.mark.parametrize("numbers", range(3, 9))
@pytest.mark.parametrize("columns", [2, 3])
def test_read_backs_keep_their_meaning_on_every_size_of_board(columns, numbers):
    board = Board(columns, numbers)
    assert_read_back_alike(questions(board, 20, seed=numbers), board)


def test_a_read_back_needs_no_capital_or_question_mark():
    text = "Is the sum of 5’s room more than 2 times the sum of the corners?"
    assert str(understand(text.lower().replace("’", "'").strip("?"))[0]) == text


def test_brackets_decide_what_goes_with_what():
    texts = (
        "Is 1 either [in the top row and next to 2] or next to 3?",
        "Is 1 in the top row and either next to 2 or next to 3?",
    )
    first, second = (understand(text)[0] for text in texts)
    assert (str(first), str(second)) == texts
    assert answers(first, houses(CLASSIC, 100)) != answers(second, houses(CLASSIC, 100))


@pytest.mark.parametrize("how", [("at least", 1), ("exactly", 0), ("every", 0)])
def test_deep_nesting_does_not_multiply_the_work_of_a_read_back(how):
    test = t.EMPTY
    for _ in range(20):
        test = t.Not(t.Where(t.Is(t.Some(*how, t.ROOMS), test)))
    assert str(Question(CLASSIC, t.Is(t.Some(*how, t.ROOMS), test))).count("room") == 21


@pytest.mark.parametrize("board", [CLASSIC, PICTURE])
def test_spliced_read_backs_are_read_or_declined(board):
    rng = random.Random(1)
    texts = [str(question).split() for question in questions(board, 40, seed=1, depth=0)]
    for _ in range(40):
        a, b = rng.sample(texts, 2)
        with suppress(NotUnderstood):
            assert understand(" ".join(a[: rng.randrange(len(a))] + b[rng.randrange(len(b)) :]), board)


@pytest.mark.parametrize(
    "text",
    [
        "Do the corners hold at least as many numbers as every other room?",
        "Is it true that every room either is empty or holds a prime (2, 3, 5, 7)?",
        "Does every room hold an odd number (1, 3, 5, 7) and have an even sum?",
        "In every row, is every number there more than 2?",
        "Is 3 the smallest number in its room?",
        "Are the sum of the top row and the sum of the left column both odd or both even?",
        "Is the sum of the top left and the bottom right together odd?",
        "Is there a pair of rooms that together add up to 9?",
        "Are there at least 3 rooms that hold an even number (2, 4, 6, 8)?",
    ],
)
def test_longer_read_backs_need_no_brackets(text):
    assert str(understand(text)[0]) == text


@pytest.mark.parametrize(
    ("text", "board", "read_back", "opposite"),
    [
        ("is ur 8 outside the top left", CLASSIC, "Is 8 outside the top left?", "Is 8 in the top left?"),
        ("any empty rooms", CLASSIC, "Is any room empty?", "Is every room in use?"),
        ("3 with 5?", CLASSIC, "Is 3 in the same room as 5?", "Is 3 in a different room from 5?"),
        (
            "are an odd number of the top left, the top middle, the top right and the bottom left empty",
            CLASSIC,
            "Are an odd number of the top left, the top middle, the top right and the bottom left empty?",
            "Are an even number of the top left, the top middle, the top right and the bottom left empty?",
        ),
        (
            "is 6 in a room with an odd sum",
            CLASSIC,
            "Is 6 in a room that has an odd sum?",
            "Is 6 in a room that has an even sum?",
        ),
        (
            "are all the numbers in one room",
            CLASSIC,
            "Are the numbers all in the same room?",
            "Is there a pair of numbers that are in different rooms?",
        ),
        (
            "does the top left have more numbers than every other room",
            CLASSIC,
            "Does the top left hold more numbers than every other room?",
            "Does the top left hold at most as many numbers as at least one other room?",
        ),
        ("7 alone?", CLASSIC, "Is 7 alone in its room?", "Is 7 in the same room as another number?"),
        (
            "any primes upstairs",
            CLASSIC,
            "Is there a prime (2, 3, 5, 7) in the top row?",
            "Is every prime (2, 3, 5, 7) outside the top row?",
        ),
        (
            "any primes on the right",
            SMALL,
            "Is there a prime (2, 3) in the right column?",
            "Is every prime (2, 3) outside the right column?",
        ),
        ("is the cat upstairs", PICTURE, "Is the cat upstairs?", "Is the cat downstairs?"),
        (
            "is granny in the loo",
            PICTURE,
            "Is Grandma in the bathroom?",
            "Is Grandma anywhere but the bathroom?",
        ),
        ("is anybody in the garage", PICTURE, "Is there someone in the garage?", "Is the garage empty?"),
    ],
)
def test_read_backs_are_plain_both_ways_round(text, board, read_back, opposite):
    question = understand(text, board)[0]
    assert (str(question), str(question.negated())) == (read_back, opposite)


@pytest.mark.parametrize(
    ("text", "read_back", "answer"),
    [
        ("Are there exactly two family members in the bedroom?", "two characters (people and pets)", True),
        ("is there exactly 1 character (person or pet) in the garage", "one character (person or pet)", True),
        ("are there 2 characters (people and pets) in the bedroom", "two characters (people and pets)", True),
        ("are there exactly 2 people in the bedroom", "two people (Grandma, ", False),
    ],
)
def test_a_count_in_the_picture_house_says_whether_pets_are_in_it(text, read_back, answer):
    question = understand(text, PICTURE)[0]
    assert read_back in str(question)
    assert question.answer(House.parse("01234501", PICTURE)) == answer  # Grandma and the cat share a room
