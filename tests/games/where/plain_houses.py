"""A plain reference for the coach's tests: houses as a list, with each question put to each house in turn."""

from functools import cache
from itertools import product
from random import Random

import numpy as np

from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.core.state import Exchange
from numbersleuth.games.where import Board, House, Question, understand
from numbersleuth.games.where.house import CLASSIC
from numbersleuth.games.where.rules import GAME, Asked, Rules
from numbersleuth.games.where.solver.repertoire import Ideas
from numbersleuth.games.where.solver.worlds import worlds_of

SMALL_BOARDS = (Board(2, 3), Board(3, 3, 2), Board(2, 4), Board(2, 5, 2), Board(3, 4))
LARGE_BOARDS = (Board(), Board(theme="picture"), Board(3, 8, 2), Board(2, 8, 3), Board(3, 6))
EVERY_IDEA = (
    *(Ideas.place, Ideas.pair, Ideas.together, Ideas.neighbour),
    *(Ideas.vacancy, Ideas.kind, Ideas.count, Ideas.total),
)


@cache
def all_houses(board):
    placings = product(range(board.rooms), repeat=board.numbers)
    return [House(rooms) for rooms in placings if max(map(rooms.count, rooms)) <= (board.capacity or 8)]


@cache
def _yeses(question):
    return frozenset(house for house in all_houses(question.board) if question.answer(house))


def fitting(board, clues):
    """For small boards."""
    answers = [(_yeses(clue.question.meaning), clue.answer) for clue in clues]
    return [house for house in all_houses(board) if all((house in yes) == said for yes, said in answers)]


def fits(clue):
    """For any board: one flag for each of its houses, unpacked, and by no code of the coach's."""
    question = clue.question.meaning
    return worlds_of(question.board).answers(question) == clue.answer


def true_of(house, fact):
    return (house.rooms[fact.slot] == int(fact.value)) == fact.holds


def proved(board, clues, facts):
    return all(true_of(house, fact) for house in fitting(board, clues) for fact in facts)


def every_fact(board):
    cells = product(range(board.numbers), range(board.rooms), (True, False))
    return [Fact(slot, str(room), holds) for slot, room, holds in cells]


def without_each(items):
    return [[other for other in items if other is not item] for item in items]


def random_house(board, rng):
    return House.parse(GAME.random_secret(Rules(board), rng), board)


def random_clues(board, count, seed):
    """A house, and true answers about it to questions of every kind, some turned round."""
    rng = Random(seed)
    house = random_house(board, rng)
    ideas = Ideas(board, house, range(1, board.numbers + 1), rng)
    questions = (ideas.question(EVERY_IDEA) for _ in range(count))
    questions = [rng.choice((question, question, question.negated())) for question in questions]
    return house, [Exchange(seq, Asked.of(q), q.answer(house)) for seq, q in enumerate(questions, 1)]


def typed(*lines, board=CLASSIC):
    """Clues from lines such as "Is 3 in the top row? Yes"."""
    pairs = (line.rsplit(" ", 1) for line in lines)
    return [
        Exchange(seq, Asked(text, understand(text, board)[0]), answer == "Yes")
        for seq, (text, answer) in enumerate(pairs, 1)
    ]


def placed(house, numbers, board=CLASSIC):
    """A Yes for the room of each of those numbers, each in a turn of its own."""
    places = (Question.place(board, number, int(house[number - 1])) for number in numbers)
    return [Exchange(seq, Asked.of(place), True, turn=-seq) for seq, place in enumerate(places, 1)]


def reads_back(asked):
    """Whether the first reading of its words gives the same answer as its meaning, in every house."""
    board = asked.meaning.board
    first, worlds = understand(asked.text, board)[0], worlds_of(board)
    return first == asked.meaning or np.array_equal(worlds.answers(first), worlds.answers(asked.meaning))
