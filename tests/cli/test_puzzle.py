"""The command's JSON is checked by brute force, with nothing from the coaches that made it."""

import json
from itertools import permutations, product

import numpy as np
import pytest

from numbersleuth.cli import main
from numbersleuth.games import where
from numbersleuth.games.coaching.daily import Day
from numbersleuth.games.registry import GAMES
from numbersleuth.games.where.solver.worlds import worlds_of
from numbersleuth.play import daily


@pytest.fixture
def puzzles(capsys):
    def make(*arguments):
        assert main(["puzzle", *map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)["puzzles"]

    return make


def only_world(fits):
    """`fits[clue][world]`. One world fits every clue, and more do if any one clue is dropped."""
    broken = (~np.array(fits)).sum(axis=0, dtype=np.uint8)
    (world,) = np.flatnonzero(broken == 0)
    for row in fits:
        assert (~np.array(row) & (broken == 1)).any(), "a spare clue"
    return int(world)


def marks(code, guess):
    others = [(hidden, guessed) for hidden, guessed in zip(code, guess, strict=True) if hidden != guessed]
    unmatched = [hidden for hidden, _ in others]
    for _, guessed in others:
        if guessed in unmatched:
            unmatched.remove(guessed)
    return len(code) - len(others), len(others) - len(unmatched)


@pytest.mark.parametrize(
    ("preset", "codes"),
    [
        ("classic", list(product("0123456789", repeat=3))),
        ("beginner", list(permutations("12345", 3))),
        ("pegs", list(product("123456", repeat=4))),
        ("bulls-and-cows", list(permutations("0123456789", 4))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_codebreaker_puzzles_are_unique_and_minimal(puzzles, preset, codes):
    for puzzle in puzzles("codebreaker", "--preset", preset, "--count", 6, "--seed", 1):
        clues = puzzle["clues"]
        fits = [[marks(code, c["guess"]) == (c["exact"], c["misplaced"]) for code in codes] for c in clues]
        assert "".join(codes[only_world(fits)]) == puzzle["solution"]


def test_small_house_puzzles_are_unique_and_minimal_as_their_words_read(puzzles):
    board = GAMES["where"].rules("small").board
    houses = [where.House.parse("".join(rooms), board) for rooms in product("0123", repeat=4)]
    for puzzle in puzzles("where", "--preset", "small", "--count", 6, "--seed", 1):
        asked = [(where.understand(clue["text"], board)[0], clue["answer"]) for clue in puzzle["clues"]]
        fits = [[question.answer(house) is answer for house in houses] for question, answer in asked]
        assert str(houses[only_world(fits)]) == puzzle["solution"]


@pytest.mark.parametrize("preset", ["classic", "picture"])
def test_full_house_puzzles_are_unique_and_minimal_as_their_words_read(puzzles, preset):
    board = GAMES["where"].rules(preset).board
    worlds = worlds_of(board)
    for puzzle in puzzles("where", "--preset", preset, "--count", 3, "--seed", 1):
        fits = [worlds.answers(where.understand(c["text"], board)[0]) == c["answer"] for c in puzzle["clues"]]
        assert str(worlds.house(only_world(fits))) == puzzle["solution"]


def orders(size):
    """Every order of the digits, one to a column."""
    table = np.zeros((0, 1), np.int8)
    for digit in range(size):
        table = np.hstack([np.insert(table, place, digit, axis=0) for place in range(digit + 1)])
    return table


@pytest.mark.parametrize(("preset", "size", "count"), [("small", 6, 6), ("classic", 10, 3)])
def test_disguises_puzzles_are_unique_and_minimal(puzzles, preset, size, count):
    codes = orders(size)
    digit = dict(zip("ABCDEFGHIJ", codes, strict=False))

    def fits(clue):
        left, sign, right = digit[clue["sum"][0]], clue["sum"][1], digit[clue["sum"][2]]
        if sign == "/":
            divisor = np.maximum(right, 1)
            result = np.where((right > 0) & (left % divisor == 0), left // divisor, -1)
        else:
            result = {"+": np.add, "-": np.subtract, "*": np.multiply}[sign](left, right)
        return result == digit[clue["letter"]] if clue["letter"] in digit else (result < 0) | (result >= size)

    for puzzle in puzzles("disguises", "--preset", preset, "--count", count, "--seed", 1):
        world = only_world([fits(clue) for clue in puzzle["clues"]])
        assert "".join(map(str, codes[:, world])) == puzzle["solution"]


def test_a_seed_fixes_the_set_and_grades_take_turns(puzzles):
    made = puzzles("codebreaker", "--count", 4, "--seed", 9)
    assert [puzzle["grade"] for puzzle in made] == ["easy", "medium", "hard", "easy"]
    assert puzzles("codebreaker", "--count", 2, "--seed", 9) == made[:2]
    assert puzzles("codebreaker", "--count", 2, "--seed", -9) != made[:2]
    assert {puzzle["grade"] for puzzle in puzzles("codebreaker", "--count", 2, "--grade", "hard")} == {"hard"}


def test_puzzles_still_differ_once_the_solutions_run_out(puzzles):
    made = puzzles("codebreaker", "--preset", "beginner", "--grade", "easy", "--count", 65, "--seed", 1)
    assert len({frozenset(map(str, puzzle["clues"])) for puzzle in made}) == 65


def test_the_readable_form_keeps_solutions_for_the_end(puzzles, capsys):
    (puzzle,) = puzzles("codebreaker", "--seed", 2)
    assert main(["puzzle", "codebreaker", "--seed", "2", "--worked"]) == 0
    clues, solutions = capsys.readouterr().out.split("Solutions")
    assert all(clue["guess"] in clues for clue in puzzle["clues"])
    assert puzzle["solution"] not in clues
    assert puzzle["solution"] in solutions
    assert all(step["text"] in solutions for step in puzzle["steps"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "no game called"),
        ("where --preset huge", "no preset"),
        ("where --count 0", "from 1 to"),
        ("where --grade tricky", "no grade called"),
        ("where --seed soon", "--seed"),
    ],
)
def test_a_mistake_is_one_message(arguments, cause, capsys):
    assert main(["puzzle", *arguments.split()]) == 2
    printed = capsys.readouterr()
    (message,) = printed.err.splitlines()
    assert cause in message
    assert printed.out == ""


def test_options_change_the_rules(puzzles, capsys):
    codes = list(permutations("2345", 2))
    for puzzle in puzzles("codebreaker", "--option", "length=2", "--option", "lowest=2,highest=5,repeats=no"):
        clues = puzzle["clues"]
        fits = [[marks(code, c["guess"]) == (c["exact"], c["misplaced"]) for code in codes] for c in clues]
        assert "".join(codes[only_world(fits)]) == puzzle["solution"]
    assert main(["puzzle", "where", "--option", "numbers=3", "--option", "cap=2"]) == 0
    assert capsys.readouterr().out.startswith("Which Number Where: 1 to 3 in 6 rooms (seed")


def test_a_days_puzzle_is_the_one_on_the_pages(puzzles, capsys):
    (puzzle,) = puzzles("codebreaker", "--daily", "2027-01-04")
    codes, clues = list(product("0123456789", repeat=3)), puzzle["clues"]
    fits = [[marks(code, c["guess"]) == (c["exact"], c["misplaced"]) for code in codes] for c in clues]
    assert "".join(codes[only_world(fits)]) == puzzle["solution"]
    on_pages = daily.invent("codebreaker", Day(2027, 1, 4))["clues"]
    assert [clue["guess"] for clue in clues] == [clue["question"]["code"] for clue in on_pages]
    assert main(["puzzle", "disguises", "--daily", "today"]) == 0
    assert "(the daily puzzle for " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "cause"),
    [("2027-02-30", "has no day 30"), ("today --seed 0", "takes no preset"), ("today --count 2", "takes no")],
)
def test_a_mistake_about_the_day_names_its_cause(capsys, options, cause):
    assert main(["puzzle", "where", "--daily", *options.split()]) == 2
    assert cause in capsys.readouterr().err
