"""Puzzles: clues with one solution and none to spare, graded by the hardest step that solving them takes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ...coaching.deductions import Deduction
from ...coaching.puzzles import GRADES, Grade, Puzzle
from ...core.state import Exchange
from ..house import Board, House
from ..question import Question
from ..reasoning.deductions import (
    by_number,
    explain,
    new_facts,
    reasoner,
    reasoners,
    shortened,
    simplest_step,
    supposition,
)
from ..reasoning.steps import Effort, Step
from ..rules import GAME, Asked, Row, Rules
from ..solver.house_sets import HouseSet, Options, anywhere, every_house, giving, keeping, needed, told
from ..solver.repertoire import Idea, Ideas, is_sayable
from ..wording.phrases import names, statement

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
_HARDEST: dict[Grade, Effort] = {"easy": Effort.LINKING, "medium": Effort.WORKING, "hard": Effort.SUPPOSING}
_MOST_KEPT = {
    True: 0.4,
    False: 0.56,
}  # of the houses left, by a Yes and by a No. Weak clues make long puzzles.
_MOST_SUPPOSING = 3
_ATTEMPTS = 40
_REPAIRS = 6
_DRAWS = 60  # after which the clue just gives a number's room


def puzzle(rules: Rules, grade: Grade, rng: Random) -> Puzzle[Asked, bool]:
    def miss(made: Puzzle[Asked, bool]) -> int:
        one_sided = len({clue.answer for clue in made.clues}) < 2
        return 2 * abs(GRADES.index(made.grade) - GRADES.index(grade)) + one_sided

    found: list[Puzzle[Asked, bool]] = []
    while not found or (miss(found[-1]) and len(found) < _ATTEMPTS):
        house = House.parse(GAME.random_secret(rules, rng), rules.board)
        if made := _Draft(rules.board, house, grade, rng).finish():
            found.append(made)
    return min(found, key=miss)


def _solve(board: Board, clues: Sequence[Row], house: House, most: Effort) -> list[Step]:
    """Take the easiest step each time, until the house is found or no step is easy enough."""
    ways, options, steps = reasoners(board, clues), anywhere(board), list[Step]()
    while not _is_solved(options):
        step = simplest_step(ways, options, min(most, Effort.WORKING))
        if step is None and most >= Effort.SUPPOSING and sum(bool(s.parts) for s in steps) < _MOST_SUPPOSING:
            step = supposition(ways, options, _only(house))
        if step is None:
            break
        steps.append(step)
        options = step.after
    return steps


def _only(house: House) -> Options:
    return tuple(1 << room for room in house.rooms)


def _is_solved(options: Options) -> bool:
    return all(mask.bit_count() == 1 for mask in options)


def _grade(steps: Sequence[Step]) -> Grade:
    hardest = max(step.effort for step in steps)
    return next(grade for grade in GRADES if hardest <= _HARDEST[grade])


def _deduction(step: Step) -> Deduction:
    board, text = step.clues[0].board, explain(step, by_number)
    placed: dict[int, list[int]] = {}
    for number, mask in step.shown.items():
        if (left := step.after[number - 1]) != mask and left.bit_count() == 1:
            placed.setdefault(left.bit_length() - 1, []).append(number)
    if placed:
        rooms = (f"only {board.room_name(room)} for {names(board, found)}" for room, found in placed.items())
        text += f" That leaves {', and '.join(rooms)}."
    used = tuple(sorted(clue.seq for clue in step.clues if clue.seq is not None))
    return Deduction(text, used, new_facts(step.before, step.after))


class _Draft:
    """Clues about one house, gathered until they pin it down, then mended until a person can solve them."""

    def __init__(self, board: Board, house: House, grade: Grade, rng: Random) -> None:
        self._board, self._house, self._grade, self._rng = board, house, grade, rng
        self._used = Counter[Idea]()

    def finish(self) -> Puzzle[Asked, bool] | None:
        """None if the clues can't be mended. The grade may not be the one wanted."""
        board, house = self._board, self._house
        houses, drawn = every_house(board), []
        while len(houses) > 1:
            drawn.append(self._draw(houses, None))
            houses &= giving(*told(drawn[-1]))
        others = every_house(board) & ~keeping(board, _only(house))
        for _ in range(_REPAIRS):
            drawn = [drawn[index] for index in needed(others, [giving(*told(clue)) for clue in drawn])]
            shuffled = self._rng.sample(drawn, len(drawn))
            clues = tuple(replace(clue, seq=seq) for seq, clue in enumerate(shuffled, 1))
            steps = _solve(board, clues, house, _HARDEST[self._grade])
            options = steps[-1].after if steps else anywhere(board)
            if _is_solved(options):
                return self._written(clues, steps)
            # A clue that gets the solver going again goes first, so that a harder one is dropped for it.
            drawn.insert(0, self._draw(every_house(board) & keeping(board, options), options))
        return None

    def _written(self, clues: tuple[Row, ...], steps: list[Step]) -> Puzzle[Asked, bool]:
        if _grade(steps) == self._grade:  # any other is likely to be thrown away
            steps = shortened(steps, _is_solved)
        return Puzzle(clues, str(self._house), _grade(steps), tuple(map(_deduction, steps)))

    def _draw(self, houses: HouseSet, stuck: Options | None) -> Row:
        """A true clue that rules out many of the houses, and if the solver is `stuck`, gives it a step."""
        gentle = (self._board.theme, self._grade) == ("picture", "easy")
        rng, choices = self._rng, _GENTLEST if gentle else _IDEAS[self._grade]
        focus = [number for number, mask in enumerate(stuck or houses.options(), 1) if mask.bit_count() > 1]
        ideas, most = Ideas(self._board, self._house, focus, rng), min(_HARDEST[self._grade], Effort.WORKING)
        for _ in range(_DRAWS):
            idea = rng.choices(choices, [0.5 ** self._used[idea] for idea in choices])[0]
            question = ideas.question([idea])
            answer = question.answer(self._house)
            if (houses.sample_answers(question) == answer).mean() > _MOST_KEPT[answer]:
                continue
            if "someone" in str(question):  # which leaves a child to wonder about the pets; "empty" doesn't
                question, answer = question.negated(), not answer
            clue = Exchange(0, Asked.of(question), answer)
            clear = is_sayable(question) and statement(question, answer)
            if clear and (stuck is None or simplest_step([reasoner(clue)], stuck, most)):
                self._used[idea] += 1
                return clue
        return Exchange(
            0, Asked.of(Question.place(self._board, focus[0], self._house.rooms[focus[0] - 1])), True
        )
