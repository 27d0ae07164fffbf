"""Previews and ratings."""

import re
from dataclasses import replace

import pytest

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.where import Board, understand
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.rules import Asked, Rules
from numbersleuth.games.where.wording.phrases import chance
from tests.games.where import plain_houses as plain

CLASSIC = Rules(Board())
HOUSE = "01234501"


def rated(*lines, rules=CLASSIC):
    *clues, asked = plain.typed(*lines)
    rating = COACH.rate(Situation(rules, clues), asked)
    return rating, " ".join(rating.remarks)


def test_a_question_and_its_opposite_tell_the_same_but_are_not_as_good():
    outside, words = rated("Is 8 outside the top left? Yes")
    assert (outside.choice, outside.luck, outside.better, outside.kinds) == (
        "best",
        "even",
        None,
        ("negation",),
    )
    assert "5 in 6" in words
    inside, words = rated("Is 8 in the top left? No")
    assert (inside.choice, inside.luck, inside.better) == ("fair", "even", "Is 8 outside the top left?")
    assert "1 in 6" in words
    assert inside.why_better.startswith("Turned round, it finds out just as much, and keeps the turn more")
    assert inside.found == outside.found
    assert (inside.kept["level"], outside.kept["level"]) == (1, 4)
    assert (inside.ideas, outside.new_ideas) == ((), ("turning it round",))


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_the_inventors_favourite_is_a_fine_question_that_risks_the_turn(answer):
    dull = [f"Is {number} outside the bottom left? Yes" for number in (2, 4, 6)]
    for earlier in range(3):
        rating, _ = rated(*dull[:earlier], f"Is the sum of the top row even? {answer}")
        assert (rating.choice, rating.new_ideas) == ("best", ("sums", "odd or even"))
        assert rating.found == {"level": 4, "words": "Finds out the most there is to find"}
        assert rating.kept == {"level": 2, "words": "Risks the turn"}
    assert [rated(*dull[: count + 1])[0].choice for count in range(3)] == ["best", "good", "good"]


def test_an_idea_is_new_once_and_earns_nothing_if_it_is_only_dressing():
    again, _ = rated("Is 1 next to 2? Yes", "Is 3 next to 4? No")
    assert (again.ideas, again.new_ideas) == (("neighbours",), ())
    assert rated("Is any number less than 2 in the top row? Yes")[0].ideas == ()
    assert rated("Is the sum of the top row exactly 36? No")[0].choice == "fair"


def test_a_run_of_plain_questions_gets_one_invitation_to_invent():
    dull = [f"Is {number} outside the bottom left? Yes" for number in range(1, 6)]
    assert ["invent" in rated(*dull[:count])[1] for count in range(1, 6)] == [0, 0, 1, 0, 0]


@pytest.mark.parametrize("situation", [Situation(CLASSIC, alone=True), Situation(Rules(Board(), cap=1))])
def test_keeping_the_turn_is_left_out_where_it_is_worth_nothing(situation):
    for line in "Is the sum of the top row even? No", "Is 8 outside the top left? Yes":
        rating = COACH.rate(situation, *plain.typed(line))
        assert rating.kept is None
        assert "turn" not in " ".join([*rating.remarks, *rating.ideas])
        assert (rating.choice == "best") == ("sum" in line)


def test_a_safe_question_that_gets_a_no_is_not_turned_round():
    assert "Turned round" not in rated("Is 8 outside the top left? No")[1]


def test_halving_is_bettered_unless_the_turn_ends_anyway():
    assert rated("Is 1 in the top row? No")[0].better == "Is 1 outside the top middle?"
    last = COACH.rate(Situation(Rules(Board(), cap=2), spent=1), *plain.typed("Is 1 in the top row? No"))
    assert (last.choice, last.better, last.kept) == ("good", None, None)
    assert "a No cost nothing" in " ".join(last.remarks)


def test_odds_that_are_only_fair_are_not_praised_as_safe():
    rating, words = rated("Is 1 in the top left? No", "Is 1 in the bottom row? Yes")
    assert rating.kept["words"] == "Often keeps the turn"
    assert "3 in 5" in words
    assert "likely" not in words


def test_an_even_chance_is_best_when_two_houses_are_left():
    clues = [*plain.placed(HOUSE, range(1, 8)), *plain.typed("Is 8 in the middle column? Yes")]
    assert COACH.rate(Situation(CLASSIC, clues), *plain.typed("Is 8 in the top row? Yes")).choice == "best"


def test_an_answer_that_could_be_worked_out_is_called_known():
    rating, _ = rated("Is 1 in the top row? No", "Is 1 in the top left? No")
    assert rating.choice == "known"
    assert rating.better


def test_final_confirmations_are_not_marked_down_but_repeats_are():
    clues = plain.placed(HOUSE, range(1, 9))
    confirmation = replace(clues[0], seq=9, turn=3)
    assert COACH.rate(Situation(CLASSIC, clues), confirmation).choice == "best"
    assert COACH.rate(Situation(CLASSIC, [*clues, confirmation]), confirmation).choice == "known"


def test_answers_that_do_not_fit_are_rated_without_fuss():
    lines = "Is 1 in the top row? No", "Is 1 in the top left? Yes", "Is 2 in the top left? Yes"
    assert "didn’t fit" in rated(*lines[:2])[1]
    assert "can’t be judged" in rated(*lines)[1]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Is the sum of the top left even?", {"sums", "parity"}),
        ("Is there a prime in the top left?", {"number properties"}),
        ("Are there exactly 2 numbers in the top left?", {"counting"}),
        ("Is the sum of the top left more than 9?", {"sums", "comparison"}),
        ("Is 1 in the top left, or is 2 outside the top right?", {"compound", "negation"}),
        ("Is 1 next to 2?", {"position"}),
        ("Is the top left empty?", set()),
    ],
)
def test_kinds_of_reasoning(text, kinds):
    assert set(rated(f"{text} Yes")[0].kinds) == kinds


@pytest.mark.parametrize("board", [Board(2, 4), Board(3, 4), Board(theme="picture")], ids=str)
def test_a_better_question_can_be_typed_and_is_rated_better(board):
    rules, ranks = Rules(board), ["best", "good", "fair", "known"]
    house, clues = plain.random_clues(board, 14, 7)
    ratings = [(index, COACH.rate(Situation(rules, clues[:index]), clue)) for index, clue in enumerate(clues)]
    assert any(rating.better for _, rating in ratings)
    for index, rating in ratings:
        assert not re.search(r"\b(wrong|mistake|should|wasted?)\b", " ".join(rating.remarks))
        if rating.better:
            meaning = understand(rating.better, board)[0]
            instead = replace(clues[index], question=Asked.of(meaning), answer=meaning.answer(house))
            choice = COACH.rate(Situation(rules, clues[:index]), instead).choice
            assert ranks.index(choice) <= min(ranks.index(rating.choice), 1)


def test_a_preview_counts_each_answer_that_can_still_be_given():
    known, asked = plain.typed("Is 8 in the top row? No", "Is 8 outside the top left? Yes")
    preview = COACH.preview(Situation(CLASSIC), asked.question)
    assert preview.outcomes == ((True, 1_399_680), (False, 279_936))
    assert "5 in 6" in preview.remark
    assert COACH.preview(Situation(CLASSIC, [known]), asked.question).outcomes == ((True, 839_808),)


def test_a_question_that_cannot_be_read_is_not_previewed_as_known():
    assert len(COACH.preview(Situation(CLASSIC), Asked("Is it cosy?", None)).outcomes) == 2


@pytest.mark.parametrize(
    ("part", "whole", "words"),
    [(5, 6, "5 in 6"), (501, 1000, "about 1 in 2"), (1, 36, "1 in 36"), (2999, 3001, "about 1,499 in 1,500")],
)
def test_a_chance_is_never_rounded_to_certain(part, whole, words):
    assert chance(part, whole) == words


def test_no_other_question_is_advised_in_place_of_a_claims():
    (asked,) = plain.typed("Is 8 in the top left? Yes")
    claimed = replace(asked, question=replace(asked.question, claim=True))
    assert [bool(COACH.rate(Situation(CLASSIC, ()), row).better) for row in (asked, claimed)] == [True, False]


def test_asking_whether_two_numbers_are_together_is_one_idea():
    assert rated("Are 3 and 8 together? No")[0].ideas == ("neighbours",)
