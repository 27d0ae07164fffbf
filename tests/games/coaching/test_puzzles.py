"""Every game's puzzles get their grade, or the nearest one, in the same way."""

from random import Random

import pytest

from numbersleuth.games.coaching.puzzle_sets import PuzzleSet
from numbersleuth.games.coaching.puzzles import GRADES, Draft, nearest_puzzle
from numbersleuth.games.registry import find_coach, find_game

# The solutions of mixed set 7, as the first release printed it for each game's smallest preset.
PRINTED = {
    "codebreaker": "215 132 135 123 241 154",
    "where": "3120 2323 3301 3303 0231 0212",
    "disguises": "341250 153042 145230 125340 514320 351240",
}


def test_a_printed_seed_gives_the_same_set_again(small):
    puzzles = list(PuzzleSet(6, GRADES, 7).make(small.coach, small.rules))
    assert [puzzle.solution for puzzle in puzzles] == PRINTED[small.game.key].split()
    assert tuple(puzzle.grade for puzzle in puzzles) == GRADES * 2
    assert all(small.fitting(puzzle.clues) == [puzzle.solution] for puzzle in puzzles)
    assert puzzles[:3] == list(PuzzleSet(3, GRADES, 7).make(small.coach, small.rules))
    assert puzzles[:3] != list(PuzzleSet(3, GRADES, 8).make(small.coach, small.rules))


@pytest.mark.parametrize(
    ("key", "options", "nearest"),
    [
        ("disguises", {"letters": 4}, "medium"),
        ("codebreaker", {"length": 2, "highest": 1, "repeats": False}, "easy"),
    ],
)
def test_a_game_too_small_for_a_grade_gives_the_nearest(key, options, nearest):
    assert find_coach(key).puzzle(find_game(key).rules(options=options), "hard", Random(0)).grade == nearest


@pytest.mark.parametrize(
    ("drafted", "chosen", "taken"),
    [
        ({"hard": ["easy", "hard", "hard"]}, 1, 2),
        ({"hard": ["dull hard", "hard", "hard"]}, 1, 2),
        ({"hard": ["medium", "dull hard", "easy"]}, 1, 3),
        ({"hard": ["easy", "medium", "medium"], "medium": ["medium"]}, 1, 3),
        ({"medium": ["easy", "medium", "medium"], "easy": ["easy"]}, 1, 2),
        ({"hard": ["dull hard", "dull hard"]}, 1, 2),
        ({"easy": ["easy", "easy"]}, 0, 1),
    ],
)
def test_the_first_good_draft_is_taken_or_else_the_nearest(drafted, chosen, taken):
    made = []

    def drafts(aim):
        for name in drafted.get(aim, ()):
            made.append(Draft((), str(len(made)), name.split()[-1], (), dull="dull" in name))
            yield made[-1]

    assert (nearest_puzzle("hard", drafts).solution, len(made)) == (str(chosen), taken)
