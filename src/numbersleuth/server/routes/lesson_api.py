"""The JSON API for lessons. The bearer token is a team's, the teacher's key or the projector's."""

import time
from collections import defaultdict, deque
from typing import Any, Literal

from fastapi import Request
from pydantic import BaseModel, Field

from ...games.coaching.puzzles import Grade
from ...games.coaching.ratings import Rating
from ...games.core.fields import Json
from ...games.core.state import Answers, Level
from ...play.lessons import pacing, progress, rounds, summary, teams, unit
from ...play.lessons.lesson import projector_key
from ...play.lessons.plan import Kind, Plan, Support
from ...play.lessons.records import TeamSeat
from ...play.matches.names import given_name
from ...play.refusals import Forbidden
from ...play.reviews.review import find_move
from ...present.lessons.api_view import lesson_json, prompt_json, team_json
from ...store import lessons
from ...store.lessons import changing, reading
from ..addresses import at_host
from ..devices import api_token
from ..guards.allowances import creates
from ..site import TheSite
from .common import api_router, new_holder
from .teacher import TheTeacher

RATING_SECONDS = 3

router = api_router("/api/lessons")


class NewLesson(BaseModel):
    game: str = Field(examples=["codebreaker", "where", "disguises"])
    preset: str = "classic"
    options: dict[str, Any] = Field({}, description="Rules that differ from the preset’s")


class ReadyLesson(BaseModel):
    ready: str = Field(examples=["turn-it-round"])


class NewSupport(BaseModel):
    size: Literal[-1, 0, 1] = Field(
        0, description="A smaller or bigger secret, and an easier or harder puzzle"
    )
    hints: bool | None = Field(None, description="Null is as for the class")
    notes: bool = Field(False, description="Automatic notes")
    voice: bool = Field(False, description="Reading aloud")
    board_only: bool = Field(False, description="Questions are tapped, and not typed")


class Claim(BaseModel):
    team: int


class NewRound(NewLesson):
    kind: Kind = "match"
    stage: str | None = Field(None, description="For a `stage`: its key in the game’s learning path")
    grade: Grade = Field("easy", description="For a `puzzle`, or the clues of an `explain`")
    answers: Answers = "players"
    level: Level = Field("easy", description="The computer’s, for a team with nobody else to play")
    pairing: rounds.Pairing = "automatic"
    after: int | None = Field(None, description="The round that this follows, so that a repeat is harmless")


class NewTeam(BaseModel):
    name: str | None = Field(None, description="Left empty, it is generated")


class NewName(BaseModel):
    name: str


class NewDevice(BaseModel):
    team_code: str


class Again(BaseModel):
    computer: bool = Field(False, description="Play the computer, and not the same team")


class NewRival(BaseModel):
    rival: int | None = Field(description="A team’s id, or null for the computer")


class Switches(BaseModel):
    paused: bool | None = None
    hints: bool | None = None
    typing: bool | None = None
    locked: bool | None = None
    standings: bool | None = None


@router.post("", status_code=201, dependencies=[creates("lessons")])
def create_lesson(body: NewLesson, site: TheSite) -> Json:
    """Gives the join `code`, the teacher's `key` (for /desk/KEY) and the `projector_key` (/projector/KEY)."""
    return _opened(
        *lessons.create(site.matches, Plan(body.game, body.preset.strip().lower(), options=body.options))
    )


@router.post("/ready", status_code=201, dependencies=[creates("lessons")])
def create_ready_lesson(body: ReadyLesson, site: TheSite) -> Json:
    """The same, at the first step of one of the ready lessons."""
    return _opened(*lessons.create(site.matches, unit.find(body.ready).plan, body.ready))


def _opened(code: str, key: str) -> Json:
    return {"code": code, "key": key, "projector_key": projector_key(key)}


@router.post("/{code}/teams", status_code=201, dependencies=[creates("games")])
def join_lesson(code: str, body: NewTeam, request: Request, site: TheSite) -> Json:
    """Join as a new team. Its `token` holds its seat in every match that it is given."""
    token, told = new_holder(request)
    with changing(site.matches, code) as lesson:
        return team_json(teams.join(lesson, token, given_name(body.name))) | told


@router.post("/{code}/devices", status_code=201)
def join_team(code: str, body: NewDevice, request: Request, site: TheSite) -> Json:
    """Join a team by its team code. Gives a `token` of this device's own."""
    token, told = new_holder(request)
    with changing(site.matches, code) as lesson:
        return team_json(teams.add_device(lesson, token, body.team_code)) | told


@router.post("/{code}/claims", status_code=201)
def claim_team(code: str, body: Claim, request: Request, site: TheSite) -> Json:
    """Be the first device of a team that is `expected` back from an earlier meeting. Gives a `token`."""
    token, told = new_holder(request)
    with changing(site.matches, code) as lesson:
        return team_json(teams.claim(lesson, token, body.team)) | told


@router.get("/{code}/team")
def view_team(code: str, request: Request, site: TheSite) -> Json:
    """The token's team, with its latest `match` and any `prompt`. Asking shows that it is still here."""
    token = api_token(request)
    with reading(site.matches, code) as lesson:
        team = teams.team_of(lesson, token)
        if token is None or not lesson.on_pages:
            return team_json(team) | {"prompt": prompt_json(lesson, team)}
    lessons.see(site.matches, code, token)
    with reading(site.matches, code) as lesson:
        team = teams.team_of(lesson, token)
        return team_json(team) | {"prompt": prompt_json(lesson, team)}


@router.post("/{code}/team/leave", status_code=204)
def leave_team(code: str, request: Request, site: TheSite) -> None:
    """The token leaves its team. A team whose last device leaves is removed."""
    with changing(site.matches, code) as lesson:
        teams.leave(lesson, api_token(request))


@router.post("/{code}/team/again", status_code=204, dependencies=[creates("games")])
def play_again(code: str, body: Again, request: Request, site: TheSite) -> None:
    """Ask for another game in this round. A rematch starts once both teams have asked."""
    with changing(site.matches, code) as lesson:
        rounds.play_again(lesson, teams.team_of(lesson, api_token(request)), computer=body.computer)


@router.post("/{code}/key", include_in_schema=False)
def renew_key(code: str, request: Request, site: TheSite) -> Json:
    if not at_host(request):
        raise Forbidden("not_at_host", "That works only on the computer that runs Number Sleuth.")
    with changing(site.matches, code) as lesson:
        return {"code": lesson.code, "key": lesson.renew_key()}


@router.get("/{code}")
async def view_lesson(teacher: TheTeacher) -> Json:
    """Teacher only. The round, the switches and the teams."""
    return await teacher.read(lesson_json)


@router.post("/{code}/switches", status_code=204)
async def set_switches(body: Switches, teacher: TheTeacher) -> None:
    """Teacher only. Those left out stay as they are."""
    await teacher.change(lambda lesson: rounds.switch(lesson, **body.model_dump(exclude_none=True)))


@router.post("/{code}/rounds", status_code=204, dependencies=[creates("games")])
async def start_round(body: NewRound, teacher: TheTeacher, site: TheSite) -> None:
    """Teacher only. Stops the games that are going on, and starts the next round."""
    await teacher.read(lambda _: None)  # nobody else may set the coach to work
    fields: Json = body.model_dump(exclude={"pairing", "after"}) | {"preset": body.preset.strip().lower()}
    plan = Plan(**fields).checked()
    task = None if plan.kind == "match" else await site.workers.think.run(pacing.prepare_round, plan)
    await teacher.change(pacing.start_round, plan, body.pairing, body.after, task)


@router.post("/{code}/rounds/end", status_code=204)
async def end_round(teacher: TheTeacher) -> None:
    """Teacher only. Stops the games that are going on."""
    await teacher.change(rounds.end)


@router.post("/{code}/teams/{team}/rival", status_code=204, dependencies=[creates("games")])
async def pair_team(team: int, body: NewRival, teacher: TheTeacher) -> None:
    """Teacher only. Starts a match between the two. The computer takes over any that they had begun."""
    await teacher.change(rounds.pair, team, body.rival)


@router.post("/{code}/teams/{team}/name", status_code=204)
async def rename_team(team: int, body: NewName, teacher: TheTeacher) -> None:
    """Teacher only."""
    await teacher.change(lambda lesson: teams.rename(lesson, lesson.team(team), body.name))


@router.post("/{code}/teams/{team}/support", status_code=204)
async def support_team(team: int, body: NewSupport, teacher: TheTeacher) -> None:
    """Teacher only. It replaces the team's support, and lasts from one meeting to the next."""
    await teacher.change(lambda lesson: rounds.support(lesson, lesson.team(team), Support(**dict(body))))


@router.post("/{code}/teams/{team}/move")
async def move_team(team: int, teacher: TheTeacher) -> Json:
    """Teacher only. Signs the team's devices out. Its new `team_code` signs another in."""
    return team_json(await teacher.change(lambda lesson: teams.move(lesson, lesson.team(team))))


@router.post("/{code}/teams/{team}/remove", status_code=204)
async def remove_team(team: int, teacher: TheTeacher) -> None:
    """Teacher only. The computer takes over its side of a game that is going on."""
    await teacher.change(lambda lesson: teams.remove(lesson, lesson.team(team)))


@router.post("/{code}/teams/clear", status_code=204)
async def clear_teams(teacher: TheTeacher) -> None:
    """Teacher only. Removes every team that has no page open and has never played."""
    await teacher.change(teams.clear_ghosts)


@router.post("/{code}/progress", status_code=204)
async def measure_progress(teacher: TheTeacher, site: TheSite) -> None:
    """Teacher only. Works out what each team's clues leave open, which the desk then shows."""
    for team, match, search in await teacher.read(progress.unmeasured):
        await teacher.change(
            progress.record, team, progress.measure(await site.reviewer.trail(match, search))
        )


@router.post("/{code}/ratings")
async def rate_questions(teacher: TheTeacher, site: TheSite) -> Json:
    """Teacher only. Rates the teams' questions for a few seconds. Repeat it until none is `left`."""
    summaries = await teacher.read(summary.summarise)
    waiting = deque(asked for each in summaries for asked in each.unrated)
    rated: defaultdict[TeamSeat, dict[int, Rating]] = defaultdict(dict)
    until = time.monotonic() + RATING_SECONDS
    while waiting and time.monotonic() < until:
        asked = waiting.popleft()
        match, seat = asked.game.match, asked.game.seat
        if rating := await site.reviewer.rating(match, *find_move(match.view(seat.seat), asked.row.seq)):
            rated[seat][asked.row.seq] = rating
    await teacher.change(summary.record, rated)
    return {"left": len(waiting)}


@router.post("/{code}/delete", status_code=204)
def delete_lesson(teacher: TheTeacher) -> None:
    """Teacher only. Deletes the lesson with all its teams, matches and notes."""
    lessons.delete_for_teacher(teacher.matches, teacher.code, teacher.key)
