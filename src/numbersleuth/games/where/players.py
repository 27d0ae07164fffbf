"""How each level picks its question. None is ever one whose answer is already known."""

from collections.abc import Callable
from random import Random

from .house import House
from .house_sets import HouseSet
from .odds import best_question
from .question import Question
from .question import tree as t
from .question.maths import BITS
from .repertoire import Idea, Ideas, inside, is_plain, is_sayable

_LONG_SHOTS = 0.4  # how often a beginner tries for two numbers at once
_TRIES = 12
_HUMAN: tuple[Idea, ...] = (
    *(Ideas.place, Ideas.pair, Ideas.together, Ideas.neighbour, Ideas.vacancy),
    *(Ideas.kind, Ideas.count, Ideas.total) * 2,
)


def open_numbers(houses: HouseSet) -> dict[int, tuple[int, ...]]:
    """The numbers that are still to be found, each with the rooms that it could be in."""
    return {number: BITS[mask] for number, mask in enumerate(houses.options(), 1) if mask.bit_count() > 1}


def easy(houses: HouseSet, price: float, rng: Random) -> Question:
    """Guess a room for a number, and now and then for two."""
    unknown = open_numbers(houses)
    number = min(unknown)
    room = rng.choice(unknown[number])
    partners = [other for other, rooms in unknown.items() if other != number and room in rooms]
    if partners and rng.random() < _LONG_SHOTS:
        both = t.Several("and", (t.Number(number), t.Number(rng.choice(partners))))
        question = Question(houses.board, t.Is(both, inside({room})))
        if houses.where(question, True):
            return question
    return Question.place(houses.board, number, room)


def medium(houses: HouseSet, price: float, rng: Random) -> Question:
    """Think of questions until one could well go either way, and lean it towards a Yes."""
    unknown, rooms = open_numbers(houses), houses.sample_rooms()
    for _ in range(_TRIES):
        imagined = House(tuple(rooms[:, rng.randrange(rooms.shape[1])].tolist()))
        question = Ideas(houses.board, imagined, list(unknown), rng).question(_HUMAN)
        chance = float(houses.sample_answers(question).mean())
        if chance < 0.4 and is_plain(question.negated()):
            question, chance = question.negated(), 1 - chance
        if 0.4 <= chance <= 0.8 and is_sayable(question):
            return question
    return best_question(houses, price, rng, most_parts=1)


def hard(houses: HouseSet, price: float, rng: Random) -> Question:
    """Take the numbers in order, and ask whether one is outside its least likely room."""
    number, rooms = min(open_numbers(houses).items())
    chances = {room: len(houses.where(Question.place(houses.board, number, room), True)) for room in rooms}
    room = rng.choice([room for room in rooms if chances[room] == min(chances.values())])
    return Question.place(houses.board, number, room).negated()


Player = Callable[[HouseSet, float, Random], Question]
PLAYERS: dict[str, Player] = {"easy": easy, "medium": medium, "hard": hard, "expert": best_question}
