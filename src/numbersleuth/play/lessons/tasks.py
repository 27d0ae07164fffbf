"""Stages and puzzles as rounds, in which each team has a match of its own, and a tutor."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from random import Random, SystemRandom
from typing import Any

from ...games.coaching.coach import AnyCoach
from ...games.coaching.puzzle_sets import AnyPuzzle, for_puzzles
from ...games.coaching.situation import Situation
from ...games.coaching.stages import Ask
from ...games.core.fields import Json
from ...games.core.refusals import Illegal
from ...games.core.state import Exchange, Setup
from ...games.registry import find_coach, find_game
from ..matches.match import Controls, Match
from ..matches.runner import Player
from ..paths import stages
from ..paths.tutor import Verdict
from .lesson import Lesson
from .plan import Plan
from .records import Team

DEALS = 8  # of a stage, so that neighbours seldom have the same secret
TRIED_CLUES = 30  # for the one that is added to the easiest puzzle


def prepare(plan: Plan, rng: Random | None = None) -> Json:
    """The `deals` for each size of support, as `stages.laid_out` takes them. It is heavy work."""
    game, rng = find_game(plan.game), rng or SystemRandom()
    if plan.kind == "stage" and (stage := plan.path_stage):
        return {"deals": {"0": [stages.deal(game, stage, rng) for _ in range(DEALS)]}}
    while True:
        deals = _graded_puzzles(plan, rng)
        # Clues that give the whole answer outright would end the match.
        with suppress(Illegal):
            if not any(
                stages.laid_out(_setup(plan), deal, Player()).state.finished for (deal,) in deals.values()
            ):
                return {"deals": deals}


def _graded_puzzles(plan: Plan, rng: Random) -> Json:
    """Every grade has the same answer, so that the class can talk about it together."""
    coach = find_coach(plan.game)
    rules = coach.game.parse_rules(_setup(plan).rules)
    usual, deals = coach.puzzle(rules, plan.grade, rng), {}
    for size in (-1, 0, 1):
        grade = plan.grade_for(size)
        puzzle = usual if grade == plan.grade else coach.puzzle(rules, grade, rng, usual.solution)
        questions = [clue.question for clue in puzzle.clues]
        if size < 0 and puzzle.grade == usual.grade:  # there is no easier grade
            questions += _telling_question(coach, rules, puzzle, rng)
        deals[str(size)] = [
            {"secret": usual.solution, "given": list(map(coach.game.question_move, questions))}
        ]
    return deals


def _telling_question(coach: AnyCoach, rules: Any, puzzle: AnyPuzzle, rng: Random) -> list[Any]:
    """Of a few new ones, that whose answer gives most marks by itself. A tiny game may have none."""
    game, asked = coach.game, {clue.question for clue in puzzle.clues}
    questions = (game.random_question(rules, rng) for _ in range(TRIED_CLUES))
    clues = (
        Exchange(1, each, game.truth(rules, puzzle.solution, each)) for each in questions if each not in asked
    )
    new = [clue for clue in clues if not game.finds(rules, clue.answer)]
    new.sort(key=lambda clue: sum(map(len, coach.knowledge(Situation(rules, (clue,))).possible)))
    return [clue.question for clue in new[:1]]


def _setup(plan: Plan) -> Setup:
    game, stage = find_game(plan.game), plan.path_stage
    assert stage
    if plan.kind == "stage":
        return replace(stages.setup_of(game, stage), answers=plan.answers)
    return replace(for_puzzles(game, plan.setup), mode="solo", stage=stage.key)


def lay_out(lesson: Lesson, team: Team, controls: Controls) -> Match:
    """A new go for the team at this round's stage or puzzle."""
    task = lesson.records.task(lesson.record.round)
    assert task
    deals = task["deals"].get(str(team.support.get("size", 0)), task["deals"]["0"])
    stage = lesson.plan.path_stage
    if stage and any(isinstance(each, Ask) and each.shows == "typing" for each in stage.tasks):
        controls = replace(controls, support=[controls.support[0] | {"typing": True}])
    player = Player(team.name, lesson.holders(team))
    return stages.laid_out(
        _setup(lesson.plan), SystemRandom().choice(deals), player, lesson=lesson.code, controls=controls
    )


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a team's goes in one round have gone. A go can be over while its match is not."""

    over: str | None = None  # the match of its latest go that is over
    done: bool = False
    stars: int = 0
    wrong: int = 0  # answers to a puzzle


def outcomes(lesson: Lesson, round_number: int) -> dict[int, Outcome]:
    """By team."""
    return {team: Outcome(**each) for team, each in lesson.records.responses(f"go {round_number}").items()}


def note_verdict(lesson: Lesson, match: Match, verdict: Verdict) -> None:
    done = verdict.goal == "done"
    _note(
        lesson,
        match,
        lambda was: replace(was, over=match.code, done=was.done or done, stars=max(was.stars, verdict.stars)),
    )


def note_wrong_answer(lesson: Lesson, match: Match) -> None:
    _note(lesson, match, lambda was: replace(was, wrong=was.wrong + 1))


def _note(lesson: Lesson, match: Match, change: Callable[[Outcome], Outcome]) -> None:
    number = lesson.record.round
    for team in lesson.teams:
        if team.match == match.code:
            was = outcomes(lesson, number).get(team.id, Outcome())
            lesson.records.respond(team, f"go {number}", asdict(change(was)))


def is_over(lesson: Lesson, team: Team, match: Match) -> bool:
    """Whether the team has nothing more to do in its match."""
    if match.state.finished or not match.state.setup.stage:
        return match.state.finished
    return outcomes(lesson, lesson.record.round).get(team.id, Outcome()).over == match.code
