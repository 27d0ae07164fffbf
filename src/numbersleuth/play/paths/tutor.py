"""What the tutor says of a go at a stage: a task, a hint or the stars. These are jobs for any process."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

from ...games.coaching import wording
from ...games.coaching.deductions import Hint
from ...games.coaching.explaining import why
from ...games.coaching.facts import Fact
from ...games.coaching.stages import Ask, Find, Mark, Stage, Task, Win
from ...games.core.fields import Json
from ...games.core.game import AnyView
from ...games.core.phrases import counted
from ...games.core.state import Row
from ..matches import runner
from ..matches.match import Match
from ..refusals import NotFound
from .attempt import Attempt
from .stages import stage_of, typed

RANDOM_EXAMPLES = 300

Goal = Literal["mark", "ask", "win", "done", "missed"]


@dataclass(frozen=True, slots=True)
class Verdict:
    goal: Goal
    say: str
    remark: str = ""
    slip: bool = False  # whether the remark is about a wrong mark, which may be half way to a ring
    shows: str = ""
    stars: int = 0


def opening(task: Task, duty: str | None) -> Verdict:
    """What is said of a task before anything has been judged."""
    if isinstance(task, Win):
        return Verdict("win", task.by_duty.get(duty or "", task.say), shows=task.shows)
    if isinstance(task, Ask):
        return Verdict("ask", task.say, shows=task.shows)
    return Verdict("mark" if isinstance(task, Mark) else "ask", task.say)


def judge(view: AnyView, noted: frozenset[Fact]) -> Verdict:
    attempt = Attempt(_stage(view), view, noted)
    if reason := _missed(attempt):
        return Verdict("missed", reason)
    task, rows = attempt.standing
    if task is None:
        return _done(attempt)
    if attempt.solved and not attempt.stage.rival:
        return Verdict(
            "done", attempt.stage.learnt, "You won another way! Try the idea for more stars.", stars=1
        )
    said, slip = opening(task, view.duty), ""
    if isinstance(task, Mark | Find):
        slip = _slip(attempt, task)
    if isinstance(task, Find) and attempt.is_sure(task):
        return Verdict("ask", task.sure, slip, bool(slip))
    return Verdict(said.goal, said.say, slip or _progress(attempt, task, rows), bool(slip), said.shows)


def warning(match: Match, seat: int, move: Json) -> str | None:
    """Words about a move that would end a challenge, before it is made."""
    view, questions = match.view(seat), runner.would_ask(match, seat, move)
    attempt = Attempt(_stage(view), view)
    rows = [row for row in map(attempt.trying, questions) if not attempt.is_free(row)]
    if any(map(attempt.is_banned, rows)):
        return f"{_about_ban(attempt, rows[0])} It would end this go."
    if attempt.stage.most and rows and len(attempt.asked) >= attempt.stage.most:
        return f"You have no {attempt.coach.game.words.questions} left, and your clues don’t prove that."
    return None


def hint(view: AnyView, noted: frozenset[Fact]) -> Hint | None:
    """One that serves the task. None where a match's usual hint does that."""
    if not (stage := stage_of(view.setup)):
        return None
    attempt = Attempt(stage, view, noted)
    task, coach = attempt.standing[0], attempt.coach
    if isinstance(task, Mark | Find):
        grid, known = coach.game.grid(view.rules), attempt.known
        if guesses := attempt.unproved(task):
            if known.proves(guesses[0].opposite):
                return None
            return Hint.saying([_slip(attempt, task), "Tap that mark until it is rubbed out."])
        if missing := attempt.missing(task):
            prompt = (
                f"Your {coach.game.words.answer}s tell you something about {grid.slots[missing[0].slot]}."
            )
            return Hint(prompt, why(coach, attempt.situation, missing[0]))
    particular = isinstance(task, Ask | Find) or stage.banned or stage.examples
    if particular and (example := _example(attempt, task)):
        question = coach.game.say_question(example)
        said = Hint.saying(
            ["What could you ask that would tell you something new?", f"You could try: {question}"]
        )
        return replace(said, suggestion=example)
    return None


def _stage(view: AnyView) -> Stage:
    if not (stage := stage_of(view.setup)):
        raise NotFound("unknown_stage", "This game is not a stage of a path.")
    return stage


def _missed(attempt: Attempt) -> str | None:
    stage, view, game = attempt.stage, attempt.view, attempt.coach.game
    if banned := next(filter(attempt.is_banned, attempt.asked), None):
        return f"{_about_ban(attempt, banned)} Have another go!"
    # Where the secret is named by a move of its own, that move is free once it is sure.
    can_finish = attempt.solved or (attempt.known.remaining == 1 and len(game.asking) > 1)
    if stage.most and len(attempt.asked) >= stage.most + can_finish:
        used = counted(stage.most, game.words.question, game.words.questions)
        return f"Not in {used} this time. Have another go!"
    task = attempt.standing[0]
    if task is None or attempt.solved:
        return None
    if view.finished:
        return f"Not this time. Have another go, with a new {game.words.secret}!"
    if isinstance(task, Ask) and attempt.known.remaining == 1 and len(game.asking) > 1:
        return "You have found out everything another way! Have another go, and try this stage’s idea."
    return None


def _about_ban(attempt: Attempt, row: Row) -> str:
    gamble = attempt.coach.game.referee_answers(row.question)
    return "Your clues don’t prove all of that yet." if gamble else attempt.stage.if_banned


def _done(attempt: Attempt) -> Verdict:
    stage, view, game = attempt.stage, attempt.view, attempt.coach.game
    if stage.rival:
        lost = view.winner == 1
        return Verdict("done", stage.learnt, "Win for three stars." * lost, stars=2 if lost else 3)
    stars, remark = 3, ""
    if stage.par and (stars := 1 + sum(len(attempt.asked) <= most for most in stage.par)) < 3:
        took = counted(len(attempt.asked), game.words.question, game.words.questions)
        remark = f"You took {took}. Take {stage.par[0]} for three stars."
    if stars == 3 and any(game.referee_answers(row.question) for row in attempt.asked):
        stars, remark = 2, "Part of that was a guess. Be sure first, for three stars."
    return Verdict("done", stage.learnt, remark, stars=stars)


def _slip(attempt: Attempt, task: Mark | Find) -> str:
    if not (marks := attempt.unproved(task)):
        return ""
    grid, mark = attempt.coach.game.grid(attempt.view.rules), marks[0]
    if attempt.known.proves(mark.opposite) and mark.holds:
        return f"Look again at your ring for {grid.slots[mark.slot]}."
    if attempt.known.proves(mark.opposite):
        return f"Look again at your crosses for {grid.slots[mark.slot]}. A second tap makes a ring."
    if mark.holds:
        return f"Your clues don’t prove that ring for {grid.slots[mark.slot]}. Tap it to rub it out."
    return f"{wording.still_open(grid, mark.slot, mark.value)} Tap that cross twice to rub it out."


def _progress(attempt: Attempt, task: Task, rows: Sequence[Row]) -> str:
    words, most = attempt.coach.game.words, attempt.stage.most
    if most:
        return f"{counted(most - len(attempt.asked), words.question, words.questions)} left."
    if isinstance(task, Mark) and any(fact.slot in task.slots for fact in attempt.noted):
        return f"Good! {counted(len(attempt.missing(task)), 'more mark')} to make."
    if not (isinstance(task, Ask) and rows):
        return ""
    if attempt.counts_for(task, rows[-1]):
        return f"Good! {task.times - sum(attempt.counts_for(task, row) for row in rows)} more like that."
    if len(attempt.outcomes(rows[-1])) < 2:
        return f"Your clues had told you that {words.answer} already. Try something new."
    return task.otherwise


def _example(attempt: Attempt, task: Task | None) -> Any:
    """Of the questions that the stage allows, the one that leaves the least to find out at worst."""
    game, rules, rng = attempt.coach.game, attempt.view.rules, Random(0)
    questions = [typed(game, rules, text) for text in attempt.stage.examples] or dict.fromkeys(
        game.random_question(rules, rng) for _ in range(RANDOM_EXAMPLES)
    )
    rows = [row for row in map(attempt.trying, questions) if len(attempt.outcomes(row)) > 1]
    rows.sort(key=lambda row: max(attempt.outcomes(row).values()))
    if aim := next((each for each in attempt.stage.tasks if isinstance(each, Find)), None):
        rows.sort(key=lambda row: attempt.most_left(row, aim.slot))
    good = (row for row in rows if not isinstance(task, Ask) or attempt.counts_for(task, row))
    return next((row.question for row in good if not attempt.is_banned(row)), None)
