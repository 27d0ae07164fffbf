"""The maths that the sheets state is true."""

import re
from itertools import permutations, product

import pytest

from numbersleuth.games import codebreaker, where
from numbersleuth.games.registry import GAMES
from numbersleuth.paper import press
from tests.paper.reading import pages, words

CODES = ["".join(digits) for digits in product("0123456789", repeat=3)]


def text_of(*what):
    return words(*pages(press.pdf(press.order(*what))))


def test_the_codebreaker_guides_answers():
    text = text_of("codebreaker", "guide")
    assert f"= {sum(codebreaker.score(code, '123') == (0, 0) for code in CODES)} are left" in text
    assert "Only {} or {}.".format(*(c for c in CODES if codebreaker.score(c, "123") == (0, 3))) in text
    *codes, test = re.search(r"code is (\d+), (\d+) or (\d+), then (\d+) tells", text).groups()
    assert len({codebreaker.score(code, test) for code in codes}) == 3


def test_the_disguises_guides_answers():
    products = sorted({a * b for a, b, c in permutations(range(10), 3) if a * b == c})
    assert "Only {} (2 × 3) or {} (2 × 4)".format(*products) in text_of("disguises", "guide")


@pytest.mark.parametrize("preset", GAMES["codebreaker"].presets)
def test_the_charts_examples_are_allowed_guesses_with_true_clues(preset):
    page = pages(press.pdf(press.order("codebreaker", "charts", preset)))[0]
    rules = GAMES["codebreaker"].rules(preset)
    example = re.search(r"If the code is (\d+) ?:(.*?)Guesses", words(page))
    shown = re.findall(r"([\d ]+) (\d smiley.*?|\d circle.*?)(?= \d \d|$)", example[2].strip())
    assert len(shown) == 3
    for guess, clue in shown:
        assert str(codebreaker.score(rules.parse_code(example[1]), rules.parse_code(guess))) == clue


@pytest.mark.parametrize(("sheet", "preset"), [("stand", "small"), ("picture-house", "picture")])
def test_the_questions_that_a_stand_suggests_can_be_typed_too(sheet, preset):
    questions = re.findall(r"• ?(.*?\?)", text_of("where", sheet, preset))
    assert len(questions) >= 3
    for question in questions:
        assert where.understand(question, GAMES["where"].rules(preset).board)
