import pickle
import random

import pytest

from numbersleuth.games.where import Board, NotUnderstood, understand
from numbersleuth.games.where.english import LONGEST_TEXT
from numbersleuth.games.where.question.evaluate import MOST_TESTS, Scene
from tests.games.where.english.labels import corpus, misses, verdict
from tests.games.where.random_trees import answers, houses

CLASSIC, SMALL, PICTURE = Board(), Board(2, 4), Board(theme="picture")
CORPUS = corpus()
MISSES = misses()


def readings_if_any(text, board):
    try:
        return understand(text, board)
    except NotUnderstood:
        return []


def refusal(text, board=CLASSIC):
    with pytest.raises(NotUnderstood) as caught:
        understand(text, board)
    return caught.value


@pytest.mark.parametrize("source", sorted({case.source for case in CORPUS}))
def test_no_question_of_the_corpus_gets_worse(source):
    verdicts = [(verdict(case), case.text) for case in CORPUS if case.source == source]
    allowed = {
        miss.replace("misread", said, 1) for miss in MISSES for said in ("misread", "flagged", "declined")
    }
    assert [
        f"{said} {text}" for said, text in verdicts if said != "right" and f"{said} {text}" not in allowed
    ] == []


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("is there a room with two even numbers", "at least 2", "exactly 2"),
        ("are there two primes upstairs", "exactly 2", "at least 2"),
        ("are there 3 numbers in the left column", "exactly 3", "at least 3"),
        ("does the top row have three numbers", "exactly 3", "at least 3"),
        ("is 5 above 2", "directly above", "higher row"),
        ("is 3 on the first floor", "top row", "bottom row"),
        ("isn't 7 in the top left", "7 in", "7 outside"),
        ("is there a number between 3 and 6 in the top left", "3, 4, 5 and 6", "4 and 5"),
    ],
)
def test_real_ambiguity_is_a_choice(text, first, second):
    a, b = map(str, understand(text))
    assert first in a
    assert second in b


def test_readings_differ_in_their_words_and_in_their_meaning():
    tried, choices = houses(CLASSIC, 200), 0
    for case in CORPUS[:150]:
        if (
            case.labels
            and f"declined {case.text}" not in MISSES
            and len(readings := understand(case.text)) > 1
        ):
            choices += 1
            assert len({str(reading) for reading in readings}) == len(readings)
            assert len({tuple(answers(reading, tried)) for reading in readings}) == len(readings)
    assert choices > 5


@pytest.mark.parametrize(
    ("text", "board", "code", "words"),
    [
        ("", CLASSIC, "empty", "Type a question"),
        ("where is 4", CLASSIC, "not_yes_no", "Yes or No"),
        ("how many primes are upstairs", CLASSIC, "not_yes_no", "Yes or No"),
        ("is 2 upstairs or downstairs", CLASSIC, "not_yes_no", "Yes or No"),
        ("is 9 in the top row", CLASSIC, "no_such_number", "9 is not in this game"),
        ("is 5 in the top row", SMALL, "no_such_number", "from 1 to 4"),
        ("is 3 in the top middle", SMALL, "no_middle", "no middle"),
        ("is 3 in the attic", CLASSIC, "unknown_word", "“attic”"),
        ("is 3 in your favourite room", CLASSIC, "unknown_word", "“favourite”"),
        ("is 3 in the right place", CLASSIC, "unknown_word", "what “right” means here"),
        ("is nine in the top row", CLASSIC, "no_such_number", "9 is not"),
        ("is the cat upstairs", CLASSIC, "unknown_word", "“cat”"),
        ("is the hamster upstairs", PICTURE, "unknown_word", "“hamster”"),
        ("is the sum of the kitchen even", PICTURE, "no_numbers", "no numbers"),
        ("is it on the left", CLASSIC, "unclear", "which number"),
        ("is 1 on top or " * 20 + "x", CLASSIC, "too_long", "300"),
        (
            "is there a room with " + "a number next to a room with " * 9,
            CLASSIC,
            "too_hard",
            "too many parts",
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_declining_says_why_and_offers_questions_that_work(text, board, code, words):
    declined = pickle.loads(pickle.dumps(refusal(text, board)))
    assert declined.code == code
    assert words in declined.message
    assert declined.suggestions or code == "too_long"
    for suggestion in declined.suggestions:
        assert str(understand(suggestion, board)[0]) == suggestion


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("4 ain't on top is it", "is 4 in the bottom row"),
        ("there ain't no evens up top", "are all the evens downstairs"),
        ("is it impossible that 3 is upstairs", "is 3 in the bottom row"),
        ("no way 3 is upstairs", "is 3 in the bottom row"),
        ("can I rule out the top row for 3", "is 3 in the bottom row"),
        ("is no 3 on top", "is 3 in the top row"),
        ("no, 3 on top?", "is 3 in the top row"),
        ("Q3 is 4 upstairs", "is 4 in the top row"),
        ("is 3 by the left wall", "is 3 in the left column"),
        ("is 3 right by 4", "is 3 next to 4"),
        ("is 3 either left or right of 5", "are 3 and 5 in different columns"),
        ("is 3 in the top row on the left or right", "is 3 in a top corner"),
        ("is 3 upstairs or is 4", "is 3 or 4 in the top row"),
        ("is 4 in the top left or next to it", "is 4 in the left column or the top middle"),
        ("is just one of 3 and 4 upstairs", "are 3 and 4 in different rows"),
        ("does the top left have just one", "is there exactly 1 number in the top left"),
        ("is there only one in the top left", "is there exactly 1 number in the top left"),
        ("are primes only in the corners", "is every prime in a corner"),
        ("evens upstairs?", "is there an even number in the top row"),
        ("are there any old numbers upstairs", "is there an odd number in the top row"),
        ("is there a little number upstairs", "is any number less than 5 in the top row"),
        ("are all the evens upstairs except 2", "are 4, 6 and 8 in the top row"),
        ("is anything besides 3 in the top left", "is any number other than 3 in the top left"),
        ("are all rooms used except the top left", "is every room other than the top left in use"),
        ("have you got three in one room", "does any room hold exactly 3 numbers"),
        ("are there 4 or 5 upstairs", "are there between 4 and 5 numbers in the top row"),
        ("are 4 on top and 4 on the bottom", "are there exactly 4 numbers in the top row"),
        ("does the top row have more than half", "are there at least 5 numbers in the top row"),
        ("does the top row have more than 20", "is the sum of the top row more than 20"),
        ("is the sum of all corners even", "is the sum of the middle column even"),
        (
            "do the top left and top right have 3 numbers altogether",
            "are exactly 3 numbers in the top corners",
        ),
    ],
)
def test_loose_wording_means_the_same_as_plain(text, plainly):
    tried = houses(CLASSIC, 200)
    assert answers(understand(text)[0], tried) == answers(understand(plainly)[0], tried)


@pytest.mark.parametrize(
    "text",
    [
        "in the attic, is there an empty room",
        "is the purple 3 on top",
        "is nearly every room empty",
        "almost all the numbers are on top?",
        "is the sum of the top row 10, roughly",
        "is 5 next to 3, cornerwise",
        "is 3 on the left, basement",
        "is it unlikely that 3 is upstairs",
        "is there a perfect number upstairs",
        "is the first even number upstairs",
        "is the big one upstairs",
        "are 3 and 4 together or apart",
        "is 3 alone or with someone",
        "is the top left empty or occupied",
        "does the top or the bottom have more numbers",
        "is 4 even",
        "3 4 5",
    ],
)
def test_a_near_miss_is_never_guessed_in_silence(text):
    assert all(question.passed_over for question in readings_if_any(text, CLASSIC))


def test_suggestions_use_what_was_understood():
    assert (
        refusal("is 4 wibbly wobbly wombling in the bottom right").suggestions[0]
        == "Is 4 in the bottom right?"
    )


@pytest.mark.parametrize("word", ["not", "never", "alone", "nto"])
def test_a_word_that_carries_meaning_is_never_dropped(word):
    plain = understand("is 3 in the top left")[0]
    for text in (
        f"is 3 {word} in the top left",
        f"{word} is 3 in the top left",
        f"is 3 in the top left {word}",
    ):
        assert all(word in q.passed_over for q in readings_if_any(text, CLASSIC) if q == plain), text


def test_a_room_can_be_full_only_if_it_has_a_size():
    assert (
        str(understand("is the top left full", Board(capacity=2))[0])
        == "Are there exactly 2 numbers in the top left?"
    )
    assert refusal("is the top left full").suggestions


@pytest.mark.parametrize("board", [CLASSIC, SMALL, PICTURE])
def test_scrambled_text_is_read_or_declined(board):
    rng, read = random.Random(6), 0
    for _ in range(80):
        a, b = (rng.choice(CORPUS).text.split() for _ in range(2))
        text = " ".join(a[: rng.randrange(len(a) + 1)] + b[rng.randrange(len(b)) :])
        for question in readings_if_any(text.replace("3", "the cat") if board == PICTURE else text, board):
            read += 1
            assert type(question).from_json(question.to_json(), board) == question
    assert read


@pytest.mark.parametrize(
    "piece", ["(", "not ", "1+", "9", "9^", "is 1 or ", "top left ", "\x00\ud800", "😀", "0.", "²"]
)
def test_repetitive_text_is_declined(piece):
    assert refusal((piece * LONGEST_TEXT)[:LONGEST_TEXT]).message


def test_many_heavy_readings_share_one_work_budget(monkeypatch):
    scenes, truth = [], Scene.truth
    monkeypatch.setattr(Scene, "truth", lambda scene, claim: scenes.append(scene) or truth(scene, claim))
    assert understand(f"Is there a room{' that is next to a room' * 3} that is empty{' and is in use' * 4}?")
    assert 0 < sum(scene.tests for scene in scenes) < 2 * MOST_TESTS
