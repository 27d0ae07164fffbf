"""Puzzles with links. Each is stored whole, so its link outlives the generator that made it."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, replace
from random import SystemRandom
from typing import Any

from ..games.coaching.daily import Day
from ..games.coaching.deductions import Deduction
from ..games.coaching.facts import Fact, Knowledge
from ..games.coaching.puzzle_sets import AnyPuzzle, for_puzzles, parse_grade
from ..games.coaching.puzzles import Grade, Puzzle
from ..games.coaching.short_steps import ShortStep, is_short
from ..games.coaching.situation import Situation
from ..games.core.fields import Json
from ..games.core.game import AnyGame
from ..games.core.options import read_options
from ..games.core.phrases import counted, listed
from ..games.core.state import Exchange, Grid, Setup
from ..games.registry import find_coach, find_game
from .jobs import Lane
from .refusals import NotFound

FORMAT = 2  # format 1 kept each deduction as one text
SLOTS_IN_A_PROMPT = 2


@dataclass(frozen=True, slots=True)
class Verdict:
    """What came of an answer. `clue` is the first that a wrong one breaks."""

    right: bool
    message: str = ""
    clue: int | None = None


@dataclass(frozen=True, slots=True)
class Nudge:
    """A hint in stages. `place` is its deduction's in the worked solution, if it comes from there."""

    prompt: str
    pointer: ShortStep
    steps: tuple[ShortStep, ...]
    place: int | None = None


@dataclass(frozen=True, slots=True)
class Posed:
    """A stored puzzle. Checking and hinting need no coach, so they are quick."""

    game: AnyGame
    setup: Setup
    rules: Any
    puzzle: AnyPuzzle
    spare: bool = False  # whether it can be solved without some of its clues
    day: Day | None = None  # if it is a daily puzzle

    @property
    def preset(self) -> str:
        return self.setup.preset

    @property
    def long_winded(self) -> bool:
        """Whether it was stored before steps were short, and needs to be `reworked`."""
        return not all(is_short(step.text) for each in self.puzzle.steps for step in each.steps)

    async def in_short_steps(self, lane: Lane) -> "Posed":
        if not self.long_winded:
            return self
        return replace(self, puzzle=await lane.run(reworked, self.game.key, self.rules, self.puzzle))

    def check(self, text: str) -> Verdict:
        """Raises `Malformed` if the text could not be a secret at all."""
        game, clues = self.game, self.puzzle.clues
        answer = game.parse_secret(self.rules, text)
        outcomes = [(clue, game.truth(self.rules, answer, clue.question)) for clue in clues]
        broken = [(clue, outcome) for clue, outcome in outcomes if outcome != clue.answer]
        if not broken:
            return Verdict(True)
        (clue, outcome), fitting = broken[0], len(clues) - len(broken)
        praise = f"That fits {fitting} of the {len(clues)} clues. " if fitting else ""
        message = (
            f"Not yet. {praise}Look again at clue {clue.seq}. It got “{game.say_answer(clue.answer)}”, "
            f"but your {game.words.secret} would give “{game.say_answer(outcome)}”."
        )
        return Verdict(False, message, clue.seq)

    def hint(self, noted: Collection[Fact], start: int) -> Nudge:
        """A slip in the notes, or else the first step from `start` on that they don't yet show."""
        grid, solution = self.game.grid(self.rules), self.puzzle.solution
        marks = [fact for fact in noted if fact.slot < len(grid.slots) and fact.value in grid.values]
        if slips := [fact for fact in marks if (solution[fact.slot] == fact.value) != fact.holds]:
            return _about_slip(grid, min(slips, key=lambda fact: (fact.slot, fact.value)))
        known, steps = _shown_by(grid, marks), self.puzzle.steps
        first_open = start
        for index in range(start, len(steps)):
            if not all(map(known.proves, steps[index].facts)):
                # Steps that leave no mark on the notes lead up to this one, so they are given first.
                return _about_step(grid, steps[first_open], first_open)
            if steps[index].facts:
                first_open = index + 1
        return Nudge(
            "You have found out all that you need.",
            ShortStep("Put your notes and your hints together."),
            (ShortStep("Try your answer against each clue, then give it."),),
        )


def _shown_by(grid: Grid, marks: Collection[Fact]) -> Knowledge:
    """What marks say, when none is a slip: a ring rules out the rest of its slot."""
    possible = [grid.values] * len(grid.slots)
    for mark in marks:
        possible[mark.slot] = mark.value if mark.holds else possible[mark.slot].replace(mark.value, "")
    return Knowledge(1, tuple(possible))


def _about_slip(grid: Grid, slip: Fact) -> Nudge:
    slot, value = grid.slots[slip.slot], grid.value_names[grid.values.index(slip.value)]
    did = "picked" if slip.holds else "crossed off"
    mend = f"You {did} {value} for {slot}, but the clues don’t agree. Rub out that mark and think again."
    return Nudge(
        "One of your marks doesn’t fit the clues. Can you find it?",
        ShortStep(f"Look at your marks for {slot}.", slots=(slip.slot,)),
        (ShortStep(mend, recalled=(slip,)),),
    )


def _about_step(grid: Grid, step: Deduction, index: int) -> Nudge:
    slots = [grid.slots[slot] for slot in sorted({fact.slot for fact in step.facts})]
    aim = f"more about {listed(slots)}" if 0 < len(slots) <= SLOTS_IN_A_PROMPT else "something new"
    if step.clues:
        prompt = f"You can find out {aim} from just {counted(len(step.clues), 'clue')}. Can you see how?"
        pointer = f"Look at {'clue' if len(step.clues) == 1 else 'clues'} {listed(step.clues)}."
    else:
        prompt = f"You can find out {aim}. Can you see how?"
        pointer = "You don’t need a clue for this. Look at what you know already."
    return Nudge(prompt, ShortStep(pointer, step.clues), step.steps, index)


async def ordered(lane: Lane, game: str, preset: str, grade: str, options: str = "") -> Json:
    """What `invent` makes, for names and options as they are in an address. Raises `Malformed`."""
    found, (wanted,) = find_game(game), parse_grade(grade)
    setup = found.setup(preset, options=read_options(found, options))
    return await lane.run(invent, setup.game, setup.preset, wanted, setup.rules)


def invent(key: str, preset: str, grade: Grade, options: Mapping[str, Any] | None = None) -> Json:
    """A new puzzle, as it is stored. It is heavy work, for a worker process."""
    game = find_game(key)
    setup = game.setup(preset, options=options)
    return record_of(setup, find_coach(key).puzzle(game.parse_rules(setup.rules), grade, SystemRandom()))


def record_of(setup: Setup, puzzle: AnyPuzzle, *, spare: bool = False) -> Json:
    """Any clues with one solution, as they are stored. Their `seq` must count from 1.

    Say if some are `spare`. Its steps are its hints, so they must lead all the way to the solution.
    """
    game = find_game(setup.game)
    return {
        "format": FORMAT,
        "game": game.key,
        "preset": setup.preset,
        "rules": dict(for_puzzles(game, setup).rules),
        "spare": spare,
        "grade": puzzle.grade,
        "solution": puzzle.solution,
        "clues": [
            {"question": game.question_move(clue.question), "answer": game.answer_fields(clue.answer)}
            for clue in puzzle.clues
        ],
        "steps": [[asdict(step) for step in deduction.steps] for deduction in puzzle.steps],
    }


def reworked(key: str, rules: Any, puzzle: AnyPuzzle) -> AnyPuzzle:
    """With the same deductions, in today's words. It is heavy work, for a worker process."""
    return replace(puzzle, steps=tuple(find_coach(key).work(Situation(rules, puzzle.clues), puzzle.solution)))


def _stored_step(stored: Json) -> ShortStep:
    marks = {
        name: tuple(Fact(**fact) for fact in stored[name]) for name in ("facts", "recalled", "pencilled")
    }
    lists = {name: tuple(stored[name]) for name in ("clues", "slots", "values")}
    return ShortStep(**{**stored, **marks, **lists})


def _stored_deduction(stored: Any, form: int) -> Deduction:
    if form > 1:
        return Deduction.of(map(_stored_step, stored))
    facts = tuple(Fact(*fact) for fact in stored["facts"])
    return Deduction.of([ShortStep(stored["text"], tuple(stored["clues"]), facts)])


def posed(record: Json) -> Posed:
    """From what `record_of` made, in this release or an earlier one."""
    if record["format"] > FORMAT:
        raise NotFound("newer_puzzle", "A newer Number Sleuth made this puzzle. Update this one to open it.")
    game = find_game(record["game"])
    rules = game.parse_rules(record["rules"])
    clues = []
    for seq, clue in enumerate(record["clues"], 1):
        question = game.parse_question(rules, clue["question"])
        clues.append(Exchange(seq, question, game.parse_answer(rules, question, clue["answer"])))
    steps = tuple(_stored_deduction(stored, record["format"]) for stored in record["steps"])
    puzzle = Puzzle(tuple(clues), record["solution"], record["grade"], steps)
    day = Day.parse(record["day"]) if "day" in record else None
    setup = Setup(game.key, record["preset"], record["rules"])
    return Posed(game, setup, rules, puzzle, record.get("spare", False), day)
