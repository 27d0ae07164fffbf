from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numbersleuth.games import disguises
from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.disguises.letters import Calculation
from numbersleuth.games.disguises.rules import GAME

CLASSIC, SMALL = GAME.rules(), GAME.rules("small")


@pytest.mark.parametrize(
    ("secret", "calculation", "expected"),
    [
        ("0123456789", "G/C", "D"),
        ("0123456789", "A/C", "A"),
        ("0123456789", "C/A", None),
        ("0123456789", "H/C", None),
        ("0123456789", "C-D", None),
        ("0123456789", "E+F", "J"),
        ("0123456789", "E+G", None),
        ("012345", "C*D", None),
        ("543210", "D+C", "A"),
        ("1234", "A+B", "C"),
        ("1234", "B+C", None),
        ("0123", "B+C", "D"),
    ],
)
def test_answer(secret, calculation, expected):
    assert disguises.answer(secret, calculation) == expected


@pytest.mark.parametrize("secret", ["3094817265", "402531", "3142", "918273645"])
def test_every_calculation_agrees_with_the_reference(reference, secret):
    for left, right in permutations("ABCDEFGHIJ"[: len(secret)], 2):
        for sign in "+-*/":
            expected = reference.answer(secret, Calculation(left, sign, right))
            assert (disguises.answer(secret, left + sign + right) or "none") == expected


@pytest.mark.parametrize(
    ("stored", "spellings"),
    [
        ("A*B", ["a*b", "A x B", "AxB", "a times b", "A×B", "Ａ＊Ｂ", "a multiplied by b", "A ✖️ B"]),
        ("A/B", ["A÷B", "a / b", "a over b", "a divided by b", "divide a by b", "What is A ÷ B?", "A:B"]),
        ("A-B", ["A − B", "a–b", "a minus b", "a take away b", "take b from a", "A-B="]),
        ("A+B", ["a plus b", " a\t+ b\n", "add a and b", "the sum of A and B", "A + B = ?", "ａ＋ｂ"]),
    ],
)
def test_spellings_are_alike(stored, spellings):
    for text in spellings:
        assert GAME.typed_question(CLASSIC, text) == {"type": "ask", "sum": stored}


@pytest.mark.parametrize(
    "text",
    [
        "310245",
        "3 1 0 2 4 5",
        "3-1-0-2-4-5",
        "３１０２４５",
        "b=1, a=3, c is 0, D:2, E4 and F = 5",
        "guess 310245",
    ],
)
def test_a_whole_code_is_a_guess_or_a_secret(text):
    assert GAME.typed_question(SMALL, text) == {"type": "guess", "digits": "310245"}
    assert GAME.parse_secret(SMALL, text) == "310245"


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("a+A", "same_letter", "A twice"),
        ("A+G", "bad_letter", "“G” is not a letter in this game"),
        ("A-3", "number_in_sum", "not numbers"),
        ("12+3", "number_in_sum", "not numbers"),
        ("A+B+C", "too_many_letters", "just two letters"),
        ("AB", "bad_sum", "two letters"),
        ("", "bad_sum", "two letters"),
        ("010345", "repeated_digit", "0 is used for A and C, and no letter has 2"),
        ("01234", "wrong_length", "that has 5"),
        ("012346", "bad_digit", "6 is not in this game"),
        ("A=0 B=1 C=2 D=3", "wrong_length", "E and F have none"),
        ("A=0 A=1", "same_letter", "A is there twice"),
        ("A=10 B=1", "bad_digit", "10 is not one digit"),
        ("A" * 500, "too_long", "too long"),
    ],
)
def test_bad_input_names_its_cause(text, code, cause):
    with pytest.raises(Malformed, match=cause) as refusal:
        GAME.typed_question(SMALL, text)
    assert refusal.value.code == code


def test_the_public_function_refuses_bad_input():
    with pytest.raises(ValueError, match="used for"):
        disguises.answer("0123456788", "A+B")
    with pytest.raises(ValueError, match="need 10 digits"):
        disguises.answer("012", "A+B")


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text("ABFGXabß0159²٣+-*/×÷=:, ?") | st.text())
def test_any_typing_is_read_or_refused(text):
    read = GAME.read(SMALL, text)
    assert bool(read["readings"]) != bool(read.get("problem"))
    for reading in read["readings"]:
        assert GAME.typed_question(SMALL, reading["text"]) == reading["move"]
