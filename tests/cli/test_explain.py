import re

import pytest

from numbersleuth.cli import main


@pytest.fixture
def explain(capsys):
    def run(*arguments):
        assert main(["explain", *arguments]) == 0
        return capsys.readouterr().out

    return run


def test_the_costs_of_the_named_rules_add_up_to_that_of_the_reading(explain):
    weighed, made = explain("is it bogus that 3 is above 5").split("How the first reading was made")
    assert "Passed over: bogus" in weighed
    assert re.search(r"reading 2 +Is 3 in a higher row than 5\?", weighed)
    assert re.search(r"Relation “above”  directions\.up_and_down\.\S+ \(directions\.py:\d+\)", made)
    total = float(re.search(r"(\S+)  reading 1", weighed)[1])
    assert sum(map(float, re.findall(r"^\d\.\d\d", made, re.MULTILINE))) == pytest.approx(total, abs=0.05)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (
            ["and the dog?", "--after", "is the cat upstairs", "--preset", "picture"],
            "Read as: Is the dog upstairs?",
        ),
        (["is 5 beside 5"], "idle claim"),
        (["is it on the left"], "unfinished"),
        (["Is 3 in the top row?"], "word for word"),
        (["is 3 on top or " * 30], "too long"),
    ],
)
def test_it_says_why(explain, arguments, words):
    assert words in explain(*arguments)


def test_a_question_before_that_cannot_be_read_is_an_error(capsys):
    assert main(["explain", "and 5?", "--after", "is 3 in the attic"]) == 2
    assert "attic" in capsys.readouterr().err
