"""What the library and the games make of text from any keyboard."""

import pytest

from numbersleuth.games import codebreaker, disguises, where
from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.core.text import NAME_LIMIT, isolated, letters, plain, tidy_name
from numbersleuth.play.matches.names import free_name

WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
PERSIAN = "علی\u200cرضا"
SINGLE_LETTERS = [
    WALES,
    "🇳🇿",
    "❤\ufe0f",
    "👩🏽\u200d🚀",
    "👨\u200d👩\u200d👧\u200d👦",
    "कि",
    "葛\U000e0100",
    "1\ufe0f\u20e3",
]
DIGIT_STYLES = [
    " ".join,
    "-".join,
    "، ".join,
    "\u200c".join,
    "\u200d".join,
    "\u200f{}\n".format,
    lambda code: "".join(chr(ord("０") + int(digit)) for digit in code),
    lambda code: "".join(chr(ord("٠") + int(digit)) for digit in code),
    lambda code: "".join(chr(ord("०") + int(digit)) for digit in code),
    lambda code: "".join(f"{digit}\ufe0f\u20e3" for digit in code),
]


@pytest.mark.parametrize("written", DIGIT_STYLES)
def test_digits_mean_the_same_however_they_are_written(written):
    assert codebreaker.score(written("123"), written("456")) == (0, 0)
    assert codebreaker.score("007", written("007")) == (3, 0)
    assert codebreaker.score(written("123"), "211") == (0, 2)
    assert disguises.answer(written("0123456789"), "Ｇ ➗\ufe0f Ｃ") == "D"
    assert str(where.House.parse(written("01234501"))) == "01234501"


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (codebreaker.score, (123, "123"), "secret must be a string, in quotes, not int"),
        (codebreaker.score, ("123", None), "guess must be a string"),
        (codebreaker.score, (b"123", "123"), "not bytes"),
        (codebreaker.score, ("123", "12o"), "guess has “O”, which is not a digit"),
        (codebreaker.score, (" ", " "), "secret has no digits"),
        (codebreaker.score, ("1 2", "123"), "2 digits, but the guess has 3"),
        (disguises.answer, (1234567890, "A+B"), "secret must be a string"),
        (disguises.answer, ("0123456789", ["A", "+", "B"]), "calculation must be a string"),
        (where.House.parse, (12345012,), "must be a string"),
        (where.understand, (None,), "question must be a string"),
    ],
)
def test_the_library_names_the_cause_of_bad_input(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)


@pytest.mark.parametrize("name", [PERSIAN, "Auf\u200clage", "ශ්\u200dරී", f"Team {WALES}", *SINGLE_LETTERS])
def test_a_name_keeps_every_character_that_spells_it(name):
    assert tidy_name(name) == name


def test_a_name_loses_what_could_steer_a_screen_or_hide_words():
    assert tidy_name("\u202eFo\x1bx\u2069\u200b\U000e0068\U000e0069") == "Fox"
    with pytest.raises(Malformed, match="at least one letter"):
        tidy_name("\u200c \u200d\ufe0f")


@pytest.mark.parametrize("letter", SINGLE_LETTERS)
def test_a_names_length_is_what_a_reader_would_count(letter):
    longest = tidy_name(letter * NAME_LIMIT)
    assert letters(longest) == [letter] * NAME_LIMIT
    assert tidy_name(free_name([longest], longest)) == f"{letter * (NAME_LIMIT - 4)} 2"
    with pytest.raises(Malformed, match="too long"):
        tidy_name(letter * (NAME_LIMIT + 1))


@pytest.mark.parametrize("name", ["x" + "\u0301" * 500, "x\u200d" * 25])
def test_unseen_characters_are_no_way_round_the_limit(name):
    with pytest.raises(Malformed, match="too long"):
        tidy_name(name)


def test_names_that_look_the_same_are_told_apart():
    assert free_name(["Fox"], "fox\u200c") == "fox\u200c 2"


def test_a_question_keeps_its_non_joiners_only_where_they_spell_something():
    assert plain(f"{PERSIAN} up\u200cstairs") == f"{PERSIAN} upstairs"


def test_only_right_to_left_text_is_isolated():
    assert [isolated("Zoë 2"), isolated("דנה 2")] == ["Zoë 2", "\u2068דנה 2\u2069"]
