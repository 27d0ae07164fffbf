from numbersleuth.store import puzzles
from tests.support.puzzles import FROZEN


def test_two_processes_that_make_the_same_days_puzzle_store_one(connect):
    first, second = connect(), connect()
    assert puzzles.keep(first, FROZEN, "day") == puzzles.keep(second, FROZEN | {"grade": "hard"}, "day")
    assert puzzles.load(second, "day").puzzle.grade == "easy"
