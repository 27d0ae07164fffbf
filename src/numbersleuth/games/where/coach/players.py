"""How each level picks its question. None is ever one whose answer is already known."""

from collections.abc import Callable
from math import prod
from random import Random

from ..house import House
from ..question import Question
from ..question import tree as t
from ..question.maths import BITS
from ..solver.house_sets import HouseSet
from ..solver.repertoire import Idea, Ideas, inside, is_plain, is_sayable, lines
from ..solver.search import FREE_NO, PRICE, best_question

_LONG_SHOTS = 0.3  # how often a beginner tries for two numbers at once, when it may
_WIDE_GUESSES = 0.15  # how often it tries a row or column that could rule out several rooms
_TRIES = 12
_HUMAN: tuple[Idea, ...] = (
    *(Ideas.place, Ideas.pair, Ideas.together, Ideas.neighbour, Ideas.vacancy),
    *(Ideas.kind, Ideas.count, Ideas.total) * 2,
)


def open_numbers(houses: HouseSet) -> dict[int, tuple[int, ...]]:
    """The numbers that are still to be found, each with the rooms that it could be in."""
    return {number: BITS[mask] for number, mask in enumerate(houses.options(), 1) if mask.bit_count() > 1}


def easy(houses: HouseSet, price: float, rng: Random) -> Question:
    """Pick any number, and guess its room, row or column."""
    board, unknown = houses.board, open_numbers(houses)
    number = rng.choice(list(unknown))
    rooms = frozenset(unknown[number])
    room = rng.choice(unknown[number])
    partners = [other for other in unknown if other != number and room in unknown[other]]
    # A missed long shot ties two numbers together. Waiting until none are tied keeps long shots apart.
    untied = len(houses) == prod(map(len, unknown.values()))
    if partners and untied and rng.random() < _LONG_SHOTS:
        both = t.Several("and", tuple(map(t.Number, sorted((number, rng.choice(partners))))))
        question = Question(board, t.Is(both, inside({room})))
        if houses.where(question, True):
            return question
    through = [line for line in lines(board) if room in line and not rooms <= line]
    # A line with one room left in it tells no more than that room, so it adds variety without strength.
    if rng.random() >= _WIDE_GUESSES:
        through = [line for line in through if len(line & rooms) == 1]
    if through:
        return Question(board, t.Is(t.Number(number), inside(rng.choice(through))))
    return Question.place(board, number, room)


def medium(houses: HouseSet, price: float, rng: Random) -> Question:
    """Think of questions until one could well go either way, and lean it towards a Yes if that helps."""
    unknown, rooms = open_numbers(houses), houses.sample_rooms()
    surest = 0.6 if price == FREE_NO else 0.8
    for _ in range(_TRIES):
        imagined = House(tuple(rooms[:, rng.randrange(rooms.shape[1])].tolist()))
        question = Ideas(houses.board, imagined, list(unknown), rng).question(_HUMAN)
        chance = float(houses.sample_answers(question).mean())
        if chance < 0.4 and is_plain(question.negated()):
            question, chance = question.negated(), 1 - chance
        if 0.4 <= chance <= surest and is_sayable(question):
            return question
    return best_question(houses, price, rng, most_parts=1)


def hard(houses: HouseSet, price: float, rng: Random) -> Question:
    """Take the numbers in order, and ask whether one is outside its least likely room.

    When a No costs little, that is too timid, so ask the best question about any one number.
    """
    if price > PRICE:
        return best_question(houses, price, rng, most_parts=1)
    number, rooms = min(open_numbers(houses).items())
    chances = {room: len(houses.where(Question.place(houses.board, number, room), True)) for room in rooms}
    room = rng.choice([room for room in rooms if chances[room] == min(chances.values())])
    return Question.place(houses.board, number, room).negated()


Player = Callable[[HouseSet, float, Random], Question]
PLAYERS: dict[str, Player] = {"easy": easy, "medium": medium, "hard": hard, "expert": best_question}
