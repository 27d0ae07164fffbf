"""Both picture houses, and the questions that their players meet."""

from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

from numbersleuth.games.coaching.puzzles import GRADES
from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.core.state import LEVELS
from numbersleuth.games.where import builder
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.rules import GAME, Rules
from tests.games.where.test_players import played

LITTLE, BIG = HOUSES = GAME.rules("picture-small").board, GAME.rules("picture").board


@cache
def tapped_questions(board):
    pieces, found = builder.pieces(board), set()
    for name in ("number in place", "any in place", "same room", "alone", "place empty"):
        for picks in product(*(pieces[blank] for blank in builder.FRAMES[name].blanks)):
            with suppress(Malformed):
                found.add(builder.build(board, name, picks))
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
