"""A class that lasts: finishing one meeting, and beginning the next with the same teams."""

from collections.abc import Iterable
from dataclasses import asdict

from ..matches import runner
from ..matches.match import Match
from . import projector, rounds, teams, unit
from .lesson import Lesson, Meeting

OVERNIGHT_SECONDS = 12 * 3600


def finish(lesson: Lesson) -> None:
    rounds.end(lesson)
    rounds.switch(lesson, paused=False)
    for match in lesson.todays_matches().values():
        if not match.state.finished:  # the class game, and any that its teams had left
            lesson.records.keep(runner.halt(lesson.match(match.code)))
    projector.project(lesson, scene="join", ballot=None)
    lesson.change_meeting(over=True)


def seems_over(lesson: Lesson, matches: Iterable[Match]) -> bool:
    """Few teachers will press Finish as the bell goes, so a night with no move counts too."""
    moved_at = max((match.moved_at for match in matches), default=lesson.now)
    return lesson.meeting.over or lesson.now - moved_at > OVERNIGHT_SECONDS


def begin_next(lesson: Lesson, ready: str | None, after: int | None = None) -> None:
    """Tablets change hands between lessons, so every team is signed out, to pick its name on any device.

    A repeat does nothing, given the number of the meeting that this is `after`.
    """
    if after not in (None, len(lesson.meetings)):
        return
    plan = unit.find(ready).plan if ready else lesson.plan
    finish(lesson)
    for team in lesson.teams:
        teams.release(lesson, lesson.change_team(team, match=None), in_play=False)  # every game has ended
    last_match = max(lesson.todays_matches(), default=lesson.meeting.after_match)
    last_team = max(lesson.every_team, default=0)
    meeting = Meeting(lesson.now, lesson.record.round, last_match, last_team, ready, 0 if ready else None)
    lesson.change(
        meetings=[*map(asdict, (*lesson.meetings, meeting))],
        plan=asdict(plan.checked()),
        projection={"address": projector.projection(lesson).address},
        locked=False,
    )


def suggested(lesson: Lesson) -> unit.Ready | None:
    """The ready lesson after the latest that the class has had, if it has had any."""
    had = [unit.find(each.ready) for each in lesson.meetings if each.ready]
    return next(iter(unit.lessons()[had[-1].number :]), None) if had else None
