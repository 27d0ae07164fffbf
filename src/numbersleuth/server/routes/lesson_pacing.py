"""The JSON API for moving a class on: through a ready lesson, and from one meeting to the next."""

from pydantic import BaseModel, Field

from ...play.lessons import meetings, pacing
from ..guards.allowances import creates
from ..site import TheSite
from .common import api_router
from .teacher import TheTeacher

router = api_router("/api/lessons")


class NextMeeting(BaseModel):
    ready: str | None = Field(None, description="A ready lesson’s key, or null for a lesson of your own")
    after: int | None = Field(
        None, description="The `meeting` that this follows, so that a repeat is harmless"
    )


class Moment(BaseModel):
    at: str | None = Field(None, description="As in the lesson’s `next`, so that a repeat is harmless")


class Step(BaseModel):
    step: int | None = Field(description="Counted from 0. Null leaves the plan")


@router.post("/{code}/next", status_code=204, dependencies=[creates("games")])
async def go_on(body: Moment, teacher: TheTeacher, site: TheSite) -> None:
    """Teacher only. Does the lesson's `next`: a ready lesson's step, or the start or close of a vote."""
    await pacing.go_on(teacher, site.workers.think, body.at)


@router.post("/{code}/step", status_code=204, dependencies=[creates("games")])
async def go_to_step(body: Step, teacher: TheTeacher, site: TheSite) -> None:
    """Teacher only. Goes to any step of the ready lesson, or leaves its plan."""
    if body.step is None:
        await teacher.change(pacing.leave)
    else:
        await pacing.go_to(teacher, site.workers.think, body.step)


@router.post("/{code}/finish", status_code=204)
async def finish_meeting(teacher: TheTeacher) -> None:
    """Teacher only. Stops every game. The class and its teams are kept."""
    await teacher.change(meetings.finish)


@router.post("/{code}/meetings", status_code=204)
async def begin_meeting(body: NextMeeting, teacher: TheTeacher) -> None:
    """Teacher only. Starts another day's lesson. Every team is signed out, and `expected` back."""
    await teacher.change(meetings.begin_next, body.ready, body.after)
