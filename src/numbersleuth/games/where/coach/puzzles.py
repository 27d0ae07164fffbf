"""Puzzles: clues with one solution and none to spare, graded by the hardest step that solving them takes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from ...coaching.deductions import Deduction
from ...coaching.puzzles import Draft, Grade, grade_of
from ...coaching.situation import Situation
from ...core.state import Exchange
from ..house import Board, House
from ..question import Question
from ..question import tree as t
from ..reasoning.deductions import plain_steps, reasoner, reasoners_for
from ..reasoning.notes import Clue, Effort, Step
from ..reasoning.solving import solve
from ..reasoning.supposing import shortened
from ..rules import GAME, Asked, Row, Rules
from ..solver.house_sets import HouseSet, Options, anywhere, every_house, giving, keeping, needed, told
from ..solver.repertoire import Idea, Ideas, is_clumsy, is_sayable
from ..wording.steps import worked

_SIMPLE: tuple[Idea, ...] = (
    Ideas.place,
    Ideas.pair,
    Ideas.together,
    Ideas.neighbour,
    Ideas.kind,
    Ideas.vacancy,
)
_IDEAS: dict[Grade, tuple[Idea, ...]] = {
    "easy": (*_SIMPLE, Ideas.place),
    "medium": (*_SIMPLE, Ideas.count, Ideas.total, Ideas.total),
    "hard": (*_SIMPLE, Ideas.neighbour, Ideas.count, Ideas.total, Ideas.total),
}
# For the picture house's easy grade, whose solvers are five to seven years old.
_GENTLEST: tuple[Idea, ...] = (Ideas.room_or_floor, Ideas.same_room, Ideas.group_on_a_floor, Ideas.vacancy)
HARDEST: dict[Grade, Effort] = {"easy": Effort.LINKING, "medium": Effort.WORKING, "hard": Effort.SUPPOSING}
# Of the houses left, by a Yes and by a No. Weak clues make long puzzles.
_MOST_KEPT = {True: 0.4, False: 0.56}
_ATTEMPTS = 40
_REPAIRS = 6
_DRAWS = 60  # after which the clue just gives a number's room


def drafts(
    rules: Rules, grade: Grade, rng: Random, solution: str | None = None
) -> Iterator[Draft[Asked, bool]]:
    def attempt() -> Draft[Asked, bool] | None:
        house = House.parse(solution or GAME.random_secret(rules, rng), rules.board)
        return _Drafter(rules.board, house, grade, rng).finish()

    return islice(filter(None, (attempt() for _ in count())), _ATTEMPTS)


def work(situation: Situation[Rules, Asked, bool], solution: str) -> Iterator[Deduction]:
    board = situation.rules.board
    reasoners, truth = reasoners_for(board, situation.clues), _truth(House.parse(solution, board))
    steps = shortened(reasoners, solve(reasoners, truth, Effort.SUPPOSING), truth.__eq__)
    return map(Deduction.of, map(worked, steps))


def graded(situation: Situation[Rules, Asked, bool], solution: str) -> Grade | None:
    board = situation.rules.board
    reasoners, truth = reasoners_for(board, situation.clues), _truth(House.parse(solution, board))
    steps = solve(reasoners, truth, Effort.SUPPOSING)
    if not steps or steps[-1].after != truth:
        return None
    return _grade(shortened(reasoners, steps, truth.__eq__))


def _truth(house: House) -> Options:
    return tuple(1 << room for room in house.rooms)


def _grade(steps: list[Step]) -> Grade:
    return grade_of((step.effort for step in steps), HARDEST)


class _Drafter:
    """Clues about one house, gathered until they pin it down, then mended until a person can solve them."""

    def __init__(self, board: Board, house: House, grade: Grade, rng: Random) -> None:
        self._board, self._house, self._grade, self._rng = board, house, grade, rng
        self._used = Counter[Idea]()

    def finish(self) -> Draft[Asked, bool] | None:
        """None if the clues can't be mended. The grade may not be the one wanted."""
        board, house = self._board, self._house
        houses, drawn = every_house(board), []
        while len(houses) > 1:
            drawn.append(self._draw(houses, None))
            houses &= giving(*told(drawn[-1]))
        truth = _truth(house)
        others = every_house(board) & ~keeping(board, truth)
        for _ in range(_REPAIRS):
            drawn = [drawn[index] for index in needed(others, [giving(*told(clue)) for clue in drawn])]
            shuffled = self._rng.sample(drawn, len(drawn))
            clues = tuple(replace(clue, seq=seq) for seq, clue in enumerate(shuffled, 1))
            reasoners = reasoners_for(board, clues)
            steps = solve(reasoners, truth, HARDEST[self._grade])
            options = steps[-1].after if steps else anywhere(board)
            if options == truth:
                if _grade(steps) == self._grade:  # any other is likely to be thrown away
                    steps = shortened(reasoners, steps, truth.__eq__)
                told_steps = map(Deduction.of, map(worked, steps))
                one_sided = len({clue.answer for clue in clues}) < 2
                return Draft(clues, str(house), _grade(steps), told_steps, dull=one_sided)
            # A clue that gets the solver going again goes first, so that a harder one is dropped for it.
            drawn.insert(0, self._draw(every_house(board) & keeping(board, options), options))
        return None

    def _draw(self, houses: HouseSet, stuck: Options | None) -> Row:
        """A true clue that rules out many of the houses, and if the solver is `stuck`, gives it a step."""
        gentle = (self._board.theme, self._grade) == ("picture", "easy")
        rng, choices = self._rng, _GENTLEST if gentle else _IDEAS[self._grade]
        focus = [number for number, mask in enumerate(stuck or houses.options(), 1) if mask.bit_count() > 1]
        ideas, most = Ideas(self._board, self._house, focus, rng), min(HARDEST[self._grade], Effort.WORKING)
        for _ in range(_DRAWS):
            idea = rng.choices(choices, [0.5 ** self._used[idea] for idea in choices])[0]
            question = ideas.question([idea])
            answer = question.answer(self._house)
            if (houses.sample_answers(question) == answer).mean() > _MOST_KEPT[answer]:
                continue
            # "Is someone there?" leaves a child to wonder about the pets, and "Is it empty?" doesn't.
            if self._board.theme == "picture" and t.ANYTHING in t.children(question.claim):
                question, answer = question.negated(), not answer
            clear = is_sayable(question) and not is_clumsy(question if answer else question.negated())
            if clear and (stuck is None or plain_steps([reasoner(Clue(question, answer, 0))], most, stuck)):
                self._used[idea] += 1
                return Exchange(0, Asked.of(question), answer)
        return Exchange(
            0, Asked.of(Question.place(self._board, focus[0], self._house.rooms[focus[0] - 1])), True
        )
