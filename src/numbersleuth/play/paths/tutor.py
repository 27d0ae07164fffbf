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
    aside: str = ""  # a few words more: a count, or how to earn more stars
    slip: bool = False  # whether it is about a wrong mark, which may be half way to a ring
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
            "done", attempt.stage.learnt, "You won another way! Use this idea for three stars.", stars=2
        )
    said = replace(opening(task, view.duty), aside=_tally(attempt, task))
    if isinstance(task, Mark | Find) and (slip := _slip(attempt, task)):
        return replace(said, say=slip, slip=True)
    secret, only_one = attempt.coach.game.words.secret, attempt.known.remaining == 1
    if only_one and attempt.asked and (isinstance(task, Ask) or len(attempt.asked) == attempt.stage.most):
        return Verdict("win", f"Just one {secret} fits your clues now. Which is it?", shows="naming")
    return replace(said, say=_reply(attempt, task, rows) or said.say)


def objection(match: Match, seat: int, move: Json) -> str | None:
    """Why a challenge doesn't allow a move. A page asks first, so that no slip of the finger ends a go."""
    view, questions = match.view(seat), runner.would_ask(match, seat, move)
    attempt = Attempt(_stage(view), view)
    if attempt.stage.answer_only:
        return _misfit(attempt, move)
    rows = [row for row in map(attempt.trying, questions) if not attempt.is_free(row)]
    spent = attempt.stage.most and len(attempt.asked) >= attempt.stage.most
    if rows and (spent or any(map(attempt.is_banned, rows))):
        return _not_allowed(attempt, rows[0])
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
            return Hint.saying(["One of your marks is only a guess.", _slip(attempt, task)])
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
        return f"{_not_allowed(attempt, banned)} Have another go!"
    # Where the secret is named by a move of its own, that move is free once it is sure.
    can_finish = attempt.solved or (attempt.known.remaining == 1 and len(game.asking) > 1)
    if stage.most and len(attempt.asked) >= stage.most + can_finish:
        return f"No {game.words.questions} are left, and you haven’t found it yet. Have another go!"
    task = attempt.standing[0]
    if task is None or attempt.solved:
        return None
    if view.finished:
        return (
            "Your teacher has ended this round."
            if view.ending == "stopped"
            else "Not this time. Have another go!"
        )
    if isinstance(task, Ask) and attempt.known.remaining == 1 and len(game.asking) > 1:
        return "You have found out everything another way! Have another go, and try this stage’s idea."
    return None


def _not_allowed(attempt: Attempt, row: Row) -> str:
    game = attempt.coach.game
    if game.referee_answers(row.question):
        return "Your clues don’t prove all of that. In this challenge, you have to be sure."
    return attempt.stage.if_banned or f"You have no {game.words.questions} left, but your clues are enough!"


def _misfit(attempt: Attempt, move: Json) -> str | None:
    """A wrong answer is held back, since in some games it would end the match and show the right one."""
    game, rules = attempt.coach.game, attempt.view.rules
    if game.secret_field not in move:
        return "There is nothing to ask in a puzzle. These clues are enough!"
    secret = game.parse_secret(rules, move[game.secret_field])
    for number, clue in enumerate(attempt.situation.clues, 1):
        if game.truth(rules, secret, clue.question) != clue.answer:
            said = f"{game.say_question(clue.question)} → {game.say_answer(clue.answer)}"
            return f"That doesn’t fit clue {number}: {said}."
    return None


def _done(attempt: Attempt) -> Verdict:
    stage, view, game = attempt.stage, attempt.view, attempt.coach.game
    if stage.answer_only:
        return Verdict("done", stage.learnt)
    if stage.rival:
        lost = view.winner == 1
        return Verdict("done", stage.learnt, "Win for three stars." * lost, stars=2 if lost else 3)
    stars, remark = 3, ""
    if stage.par and (stars := 1 + sum(len(attempt.asked) <= most for most in stage.par)) < 3:
        took = counted(len(attempt.asked), game.words.question, game.words.questions)
        remark = f"You took {took}. Take {stage.par[0]} for three stars."
    if any(game.referee_answers(row.question) for row in attempt.asked):
        stars, remark = min(stars, 2), "Part of that was a guess. Be sure first, for three stars."
    elif stars < 3 and not stage.par[0]:
        remark = "The clues were enough. Ask nothing more, for three stars."
    return Verdict("done", stage.learnt, remark, stars=stars)


def _slip(attempt: Attempt, task: Mark | Find) -> str:
    if not (marks := attempt.unproved(task)):
        return ""
    grid, mark = attempt.coach.game.grid(attempt.view.rules), marks[0]
    if not attempt.known.proves(mark.opposite):
        mend = "Tap that ring" if mark.holds else "Tap that cross twice"
        doubt = (
            "Your clues don’t prove that ring yet."
            if mark.holds
            else wording.still_open(grid, mark.slot, mark.value)
        )
        return f"{doubt} {mend} to rub it out."
    if mark.holds:
        return f"{wording.certainly(grid, mark.opposite)} Tap that ring to rub it out."
    return f"Look again at your crosses for {grid.slots[mark.slot]}. A second tap turns a cross into a ring."


def _reply(attempt: Attempt, task: Task, rows: Sequence[Row]) -> str:
    """What to say in place of the task, after the latest question."""
    game, last = attempt.coach.game, rows[-1] if rows else None
    if isinstance(task, Find) and attempt.is_sure(task):
        return task.sure
    if last and isinstance(task, Ask) and not attempt.counts_for(task, last):
        lead = "Not quite." if len(attempt.outcomes(last)) > 1 else "That told you nothing new."
        return f"{lead} {task.otherwise or 'Try another.'}"
    stopped = last and last is attempt.situation.clues[-1] and game.referee_answers(last.question)
    if stopped and attempt.view.duty == "ask" and not attempt.stage.rival:
        return f"One of those was wrong. Check your {game.words.answer}s, then try again."
    return ""


def _tally(attempt: Attempt, task: Task) -> str:
    words, stage = attempt.coach.game.words, attempt.stage
    if isinstance(task, Mark):
        return f"{counted(left, 'mark')} to make" if (left := len(attempt.missing(task))) else ""
    if stage.most:
        return f"{counted(stage.most - len(attempt.asked), words.question, words.questions)} left"
    if stage.par and len(attempt.asked) < stage.par[0]:
        return f"Three stars in {counted(stage.par[0], words.question, words.questions)}"
    return ""


def _example(attempt: Attempt, task: Task | None) -> Any:
    """Of the questions that the stage allows, the one that leaves the least to find out at worst."""
    game, rules, rng = attempt.coach.game, attempt.view.rules, Random(0)
    questions = [typed(game, rules, text) for text in attempt.stage.examples] or dict.fromkeys(
        game.random_question(rules, rng) for _ in range(RANDOM_EXAMPLES)
    )
    rows = [row for row in map(attempt.trying, questions) if len(attempt.outcomes(row)) > 1]
    rows.sort(key=lambda row: max(attempt.outcomes(row).values()))
    slots = (each.slot for each in attempt.stage.tasks if isinstance(each, Find))
    if (aim := next(slots, None)) is not None:
        rows.sort(key=lambda row: max(attempt.values_left(row, aim)))
    good = (row for row in rows if not isinstance(task, Ask) or attempt.counts_for(task, row))
    return next((row.question for row in good if not attempt.is_banned(row)), None)
