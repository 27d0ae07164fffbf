"""Both picture houses, and the questions that their players meet."""

from functools import cache
from itertools import combinations, product
from random import Random

from numbersleuth.games.coaching.puzzles import GRADES
from numbersleuth.games.core.state import LEVELS
from numbersleuth.games.where import builder
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.rules import GAME, Rules
from tests.games.where.test_players import played

LITTLE, BIG = HOUSES = GAME.rules("picture-small").board, GAME.rules("picture").board


@cache
def tapped_questions(board):
    """Up to three characters, with a room, two rooms, a floor, a side or none, and every idea."""
    cast, rooms = range(1, board.numbers + 1), range(board.rooms)
    who = [(), *combinations(cast, 1), *combinations(cast[-3:], 2), tuple(cast[:3])]
    lines = [*map(board.row, range(2)), *map(board.column, range(board.columns))]
    places = [(), *combinations(rooms, 1), (0, rooms[-1]), *map(tuple, lines)]
    starts = [builder.Taps(*taps) for taps in product(who, places, ("", *builder.ideas(board)))]
    found = {built.question for taps in starts for _, built in builder.variations(board, taps)} - {None}
    return found | {question.negated() for question in found}


@cache
def puzzles(board):
    seeds = range(6 if board == LITTLE else 1)
    return [COACH.puzzle(Rules(board), grade, Random(seed)) for grade in GRADES for seed in seeds]


@cache
def computers_questions(board):
    """Those of whole games at every level, and the clues of puzzles."""
    games = product(LEVELS, range(12 if board == LITTLE else 1))
    rows = [row for level, seed in games for rows in played(board, level, seed) for row in rows]
    return {row.question.meaning for row in rows + [clue for each in puzzles(board) for clue in each.clues]}
