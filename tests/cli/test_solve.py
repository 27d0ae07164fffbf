import json

import pytest

from numbersleuth.cli import main


@pytest.fixture
def solve(capsys):
    def run(*arguments, status=0):
        assert main(["solve", *arguments]) == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return err if status else out

    return run


def test_json_counts_the_codes_and_suggests_a_guess(solve):
    found = json.loads(solve("codebreaker", "123=0,0", "--json"))
    assert found == {"remaining": 343, "guess": "456", "test_guess": False, "sampled": False}


def test_no_clues_give_the_opening_of_the_preset(solve):
    assert solve("codebreaker", "--preset", "beginner").startswith("60 codes remain.\nGuess 123.")


def test_a_few_codes_are_listed_and_leading_zeros_stay(solve):
    assert solve("codebreaker", "123=0,3").startswith("2 codes remain: 231 and 312.")
    assert solve("codebreaker", "070=1,2", "700=(1, 2)") == "The code is 007.\n"
    assert solve("codebreaker", "007=3,0") == "The code is 007.\n"


@pytest.mark.parametrize("clue", ["123=1A2B", "123=1B2C", "123=+1-2", "1 2 3 = 1 bull 2 cows", "١٢٣＝１，２"])
def test_other_games_notations_are_read(solve, clue):
    assert solve("codebreaker", clue).startswith("3 codes remain: 132, 213 and 321.")


def test_minus_one_is_a_circle(solve):
    assert solve("codebreaker", "123=-1") == solve("codebreaker", "123=0,1")


def test_a_guess_that_cannot_be_the_code_is_labelled(solve):
    assert "It is a test guess" in solve("codebreaker", "123=2,0")
    assert json.loads(solve("codebreaker", "123=2,0", "--json"))["test_guess"]


def test_a_contradiction_names_its_clues_and_no_others(solve):
    message = solve("codebreaker", "123=0,0", "456=1,0", "321=1,0", "--json", status=2)
    assert message == "The clues 123=0,0 and 321=1,0 contradict each other. Correct one, and try again.\n"


def test_which_number_where_is_solved(solve):
    found = json.loads(solve("where", "is 3 upstairs=yes", "any empty rooms=no", "--json"))
    assert found["remaining"] == 191_520 // 2  # half of the ways to put eight numbers in all six rooms
    assert found["possible"][1:3] == ["012345", "012"]
    after = json.loads(
        solve("where", "is 3 upstairs=yes", "any empty rooms=no", f"{found['question']} No", "--json")
    )
    assert {"answer": False, "remaining": after["remaining"]} in found["outcomes"]


def test_digit_disguises_is_solved(solve):
    clues = "disguises", "--preset", "starter", "A+B=C", "A*D=none"
    assert json.loads(solve(*clues, "--json"))["remaining"] == 2
    assert solve(*clues).startswith("2 codes remain: 2134 and 3142.\nA must be 2 or 3.\n")
    assert solve(*clues, "B+D=A").startswith("The code is 3142.\n")
    assert json.loads(solve(*clues, "B+D=A", "--json"))["solution"] == "3142"


def test_options_change_the_rules(solve):
    assert solve("codebreaker", "--option", "length=2", "--option", "highest=4").startswith("25 codes remain")
    assert solve("disguises", "--option", "letters=5,lowest=1", "A+B=C").startswith("16 codes remain")


def test_a_lock_puzzle_is_explained(solve):
    clues = "codebreaker", "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1", "--explain"
    found, text = json.loads(solve(*clues, "--json")), solve(*clues)
    assert (found["guess"], found["spare"], found["steps"][0]["clues"]) == ("042", [4, 5], [4])
    assert text.startswith("The code is 042.\n\n- 738 got no match")
    assert text.endswith("\n  738=0,0\n  780=0,1\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["codebreaker", "123=2,1"], "nowhere else to go"),
        (["codebreaker", "123=4,0"], "one mark at most"),
        (["codebreaker", "111=0,1"], "No code would give the clue 111=0,1"),
        (["codebreaker", "12=0,0"], "12=0,0: A code needs 3 digits"),
        (["codebreaker", "123"], "Write GUESS=EXACT,MISPLACED"),
        (["codebreaker", "123=-1,0"], "is not a clue"),
        (["codebreaker", "123=1"], "is not a clue"),
        (["codebreaker", "123=1B"], "could mean 1 smiley or 1 circle"),
        (["codebreaker", "123=2A1B"], "nowhere else to go"),
        (["codebreaker", "112=0,1", "--preset", "beginner"], "1 is repeated"),
        (["codebreaker", "--preset", "huge"], "no preset “huge”"),
        (["codebreaker", "--option", "length=9"], "“length” must be from 2 to 6"),
        (["codebreaker", "123=0,0\n45=1,0"], "Line 2: 45=1,0"),
        (["disguises", "A+B=A", "C+D=C"], "The clues A+B=A and C+D=C contradict each other"),
        (["disguises", "A+B=C", "A+B"], "“A+B” is not a clue"),
        (["where", "is 1 above 2=yes"], "could mean “Is 1 directly above 2?” or"),
        (["where", "is 3 upstairs=yes", "is 3 downstairs=yes"], "“Is 3 in the bottom row? Yes” contradict"),
        (["chess"], "no game called “chess”"),
    ],
)
def test_bad_input_gets_one_plain_message(solve, arguments, words):
    message = solve(*arguments, status=2)
    assert words in message
    assert message.count("\n") == 1
