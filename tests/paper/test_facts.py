"""The maths that the sheets state is true."""

import re
from itertools import permutations, product
from math import factorial

import pytest

from numbersleuth.games import codebreaker, where
from numbersleuth.games.codebreaker.notation import read_clue
from numbersleuth.games.registry import GAMES
from numbersleuth.paper import press
from tests.paper.reading import pages, words

NUMBERS = "no one two three four five six seven eight".split()


def text_of(*what):
    return words(*pages(press.pdf(press.order(*what))))


@pytest.mark.parametrize("preset", GAMES["codebreaker"].presets)
def test_a_codebreaker_guide_is_true_of_its_preset(preset):
    text, rules = text_of("codebreaker", "guide", preset), GAMES["codebreaker"].rules(preset)
    assert f"{NUMBERS[rules.length]} digits from {rules.lowest} to {rules.highest}" in text
    assert ("Digits may repeat" in text, ", all different" in text) == (rules.repeats, not rules.repeats)

    def choose(digits):
        return product(digits, repeat=rules.length) if rules.repeats else permutations(digits, rules.length)

    def clue(code, guess):
        return codebreaker.score(rules.parse_code(code), rules.parse_code(guess))

    code, examples = re.search(r"[Aa]gainst (\d+), the guess (.*?)\.", text).groups()
    for guess, marks in re.findall(r"(\d+) earns (.*?)(?:,|$)", examples):
        assert read_clue(marks) == clue(code, guess)
    assert f"= {sum(1 for _ in choose(rules.digits)):,}.)" in text
    unmatched = sum(1 for _ in choose(set(rules.digits) - set(code)))
    assert (f"= {unmatched:,} are left" if unmatched else "earn no match? Never") in text
    clues = {"".join(order): clue("".join(order), code) for order in permutations(code)}
    if rules.length == 3:
        assert "Only {} or {}.".format(*(order for order in clues if clues[order] == (0, 3))) in text
    else:
        assert f"There are {list(clues.values()).count((rules.length - 2, 2))} ways" in text
    *codes, test = re.search(r"code is (\d+), (\d+) or (\d+), then (\d+) tells", text).groups()
    assert test not in codes
    assert len({clue(code, test) for code in codes}) == 3


@pytest.mark.parametrize(("preset", "size"), [("classic", 10), ("small", 6)])
def test_a_disguises_guide_is_true_of_its_preset(preset, size):
    text = text_of("disguises", "guide", preset)
    assert f"the digits 0 to {size - 1} to the letters A to {'ABCDEFGHIJ'[size - 1]}," in text
    assert f"= {factorial(size):,}.)" in text
    products = sorted({a * b for a, b, c in permutations(range(size), 3) if a * b == c})
    assert ("Only {} (2 × 3) or {} (2 × 4)".format(*products) if products else "all different? No.") in text


@pytest.mark.parametrize(("preset", "numbers", "rooms"), [("classic", 8, 6), ("small", 4, 4)])
def test_a_which_number_where_guide_is_true_of_its_preset(preset, numbers, rooms):
    text = text_of("where", "guide", preset)
    assert f"the numbers 1 to {numbers} in a house of {NUMBERS[rooms]} rooms" in text
    assert f"get {NUMBERS[numbers]} Yeses" in text
    assert f"= {rooms**numbers:,}.)" in text
    assert f"add up to {sum(range(numbers + 1))}." in text
    assert ("more than one number? Yes" in text) == (numbers > rooms)


@pytest.mark.parametrize("sheet", ["picture-house", "guide"])
def test_the_pets_are_not_called_family(sheet):
    assert "family" not in text_of("where", sheet, "picture").lower().replace("family and their pets", "")


@pytest.mark.parametrize("sheet", ["picture-house", "guide"])
def test_the_little_picture_house_prints_only_its_own_cast_and_rooms(sheet):
    text = text_of("where", sheet, "picture-small")
    assert "three Yeses" in text
    assert not re.search("eight|six|Grandpa|Mum|boy|living room|playroom|column|claim", text)


@pytest.mark.parametrize("preset", GAMES["codebreaker"].presets)
def test_the_charts_examples_are_allowed_guesses_with_true_clues(preset):
    page = pages(press.pdf(press.order("codebreaker", "charts", preset)))[0]
    rules = GAMES["codebreaker"].rules(preset)
    example = re.search(r"If the code is (\d+) ?:(.*?)Guesses", words(page))
    shown = re.findall(r"([\d ]+) (\d smiley.*?|\d circle.*?)(?= \d \d|$)", example[2].strip())
    assert len(shown) == 3
    for guess, clue in shown:
        assert str(codebreaker.score(rules.parse_code(example[1]), rules.parse_code(guess))) == clue


@pytest.mark.parametrize(
    ("sheet", "preset"),
    [("stand", "small"), ("picture-house", "picture"), ("picture-house", "picture-small")],
)
def test_the_questions_that_a_stand_suggests_can_be_typed_too(sheet, preset):
    questions = re.findall(r"• ?(.*?\?)", text_of("where", sheet, preset))
    assert len(questions) >= 3
    for question in questions:
        assert where.understand(question, GAMES["where"].rules(preset).board)
