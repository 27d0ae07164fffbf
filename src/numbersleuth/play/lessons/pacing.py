"""The teacher's Next button: what it does now, and doing it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeVar

from ...games.coaching.situation import Situation
from ...games.core.fields import Json
from ...games.core.refusals import Illegal, Malformed
from ..jobs import Lane
from ..paths.stages import typed
from . import ballots, explaining, meetings, projector, rounds, tasks, unit
from .lesson import Lesson
from .plan import Plan
from .unit import Ready, Step

T = TypeVar("T")
Action = Literal["start vote", "close vote", "reveal", "back to game", "step", "finish"]


class Teacher(Protocol):
    """A front end's way in to one lesson. Heavy work is done between a read and a change."""

    async def read(self, look: Callable[[Lesson], T]) -> T: ...

    async def change(self, step: Callable[..., T], *arguments: object) -> T: ...


@dataclass(frozen=True, slots=True)
class Next:
    """`at` names the moment, so that a second press, or a second desk's, doesn't go on twice."""

    action: Action
    at: str
    step: int = 0


def following(lesson: Lesson) -> tuple[Ready, int] | None:
    """The ready lesson that the class is in the middle of, and the step that it has reached."""
    meeting = lesson.meeting
    if meeting.ready is None or meeting.step is None or meeting.left or meeting.over:
        return None
    return unit.find(meeting.ready), meeting.step


def next_up(lesson: Lesson) -> Next | None:
    """None where it is for the teacher to choose."""
    ballot, shown, place = ballots.current(lesson), projector.projection(lesson), following(lesson)
    if ballot and ballot.phase == "voting":
        return Next("close vote", f"close {ballot.id}")
    if ballot and ballot.phase == "proposing" and (not place or ballots.proposed(lesson, ballot)):
        return Next("start vote", f"vote {ballot.id}")
    if place is None:
        return Next("back to game", f"back {ballot.id}") if ballot and shown.scene == "vote" else None
    ready, step = place
    at = f"{len(lesson.meetings)} {step}"
    held_back = {"spotlight": not shown.revealed, "explain": not shown.proved}
    if ready.steps[step].kind == shown.scene and held_back.get(shown.scene):
        return Next("reveal", f"reveal {at}")
    return Next("step", f"step {at}", step + 1) if ready.steps[step + 1 :] else Next("finish", f"finish {at}")


async def go_on(teacher: Teacher, lane: Lane, at: str | None) -> None:
    wanted = await teacher.read(next_up)
    if wanted is None and at is None:
        raise Illegal("nothing_next", "No ready lesson or vote is going on.")
    if wanted is None or at not in (None, wanted.at):
        return

    async def once(step: Callable[..., object], *arguments: object) -> None:
        await teacher.change(lambda lesson: next_up(lesson) == wanted and step(lesson, *arguments))

    match wanted.action:
        case "start vote":
            await once(ballots.start_vote)
        case "close vote":
            count = await teacher.read(ballots.to_count)
            await once(ballots.close, count, await lane.run(ballots.weigh, count))
        case "back to game":
            await once(ballots.cancel)
        case "reveal":
            await once(_reveal)
        case "step":
            await once(_enter, *await _prepared(teacher, lane, wanted.step))
        case "finish":
            await once(meetings.finish)


async def go_to(teacher: Teacher, lane: Lane, step: int) -> None:
    """Skip to any step, or go back to one. The step that was reached is taken up again as it stands."""
    meeting = await teacher.read(lambda lesson: lesson.meeting)
    if step == meeting.step and not meeting.over:
        await teacher.change(lambda lesson: lesson.change_meeting(left=False))
    else:
        await teacher.change(_enter, *await _prepared(teacher, lane, step))


def leave(lesson: Lesson) -> None:
    """Whatever is going on goes on."""
    lesson.change_meeting(left=True)


def prepare_round(plan: Plan) -> Json | None:
    """It is heavy work."""
    if plan.kind == "match":
        return None
    return explaining.prepare(plan) if plan.kind == "explain" else tasks.prepare(plan)


def start_round(
    lesson: Lesson, plan: Plan, pairing: rounds.Pairing, after: int | None, task: Json | None
) -> None:
    """With what the projector should then show. It does nothing if the round `after` that one has begun."""
    if after not in (None, lesson.record.round):
        return
    ballots.cancel(lesson)
    rounds.start(lesson, plan, pairing, task=task)
    if plan.kind == "explain":
        projector.project(lesson, scene="explain", explain=lesson.record.round, explanations=[], proved=False)
    elif projector.projection(lesson).scene == "explain":
        projector.project(lesson, scene="join")


def prepare_step(ready: Ready, step: Step) -> Any:
    """It is heavy work."""
    plan, game = ready.plan_of(step), ready.game
    if step.kind == "spotlight":
        rules = game.parse_rules(plan.setup.rules)
        askings = (
            projector.Asking(plan.setup, Situation(rules), typed(game, rules, q)) for q in step.questions
        )
        return list(map(projector.weigh, askings))
    if step.kind == "explain":
        return explaining.prepare(plan, step.clues, step.proved) | {"steps": list(step.proof)}
    return prepare_round(plan)


async def _prepared(teacher: Teacher, lane: Lane, number: int) -> tuple[Ready, int, Any]:
    key = await teacher.read(lambda lesson: lesson.meeting.ready)
    if key is None:
        raise Illegal("no_plan", "This lesson is not one of the ready ones, so it has no steps.")
    ready = unit.find(key)
    if not 0 <= number < len(ready.steps):
        raise Malformed("unknown_step", f"This lesson’s steps go from 0 to {len(ready.steps) - 1}.")
    return ready, number, await lane.run(prepare_step, ready, ready.steps[number])


def _reveal(lesson: Lesson) -> None:
    if projector.projection(lesson).scene == "spotlight":
        projector.project(lesson, revealed=True)
    else:
        rounds.end(lesson)  # from now on, an answer could only copy the proof
        projector.project(lesson, proved=True)


def _enter(lesson: Lesson, ready: Ready, number: int, prepared: Any) -> None:
    step = ready.steps[number]
    plan = ready.plan_of(step)
    lesson.change_meeting(step=number, left=False, over=False)
    ballots.cancel(lesson)
    if step.kind in ("match", "stage", "puzzle", "explain"):
        projector.project(lesson, scene="join")
        start_round(lesson, plan, "automatic", None, prepared)
        return
    rounds.end(lesson)
    rounds.switch(lesson, paused=False)
    match step.kind:
        case "join":
            projector.project(lesson, scene="join")
        case "spotlight":
            projector.project(lesson, scene="spotlight", spotlights=prepared, revealed=False)
        case "replay":
            _replay_one(lesson)
        case "class game" | "vote":
            going = projector.class_game(lesson)
            if step.kind == "class game" or going is None or going.state.finished:
                projector.start_class_game(lesson, plan.game, plan.preset, "crack", "easy", plan.options)
            if step.kind == "vote":
                ballots.open_new(lesson)


def _replay_one(lesson: Lesson) -> None:
    """The latest game that was played to its end, or failing that the latest with anything in it."""
    played = [m for m in lesson.todays_matches().values() if m.state.history and not m.state.setup.stage]
    finished = (match for match in played if match.state.finished)
    if best := max(finished, key=lambda match: (match.state.ending == "solved", match.id), default=None):
        projector.project(lesson, scene="replay", replay=best.code, moment=None)
    else:
        projector.project(lesson, scene="join")
