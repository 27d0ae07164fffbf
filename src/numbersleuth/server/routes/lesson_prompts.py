"""The JSON API for what teams are asked besides their games: proposals, votes and explanations."""

from typing import Any

from fastapi import Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from ...games.core.fields import Json
from ...games.registry import find_game
from ...play import jobs
from ...play.lessons import ballots, explaining, projector, teams
from ...present.match.pages import tapped
from ...store.lessons import changing, reading
from ..devices import api_token
from ..site import Site, TheSite
from .coach import PlannedMove
from .common import Words, api_router
from .teacher import TheTeacher

router = api_router("/api/lessons")


class Listing(Words):
    on: bool = True


class Vote(BaseModel):
    ballot: str
    choice: int = Field(description="Its place among the `choices`, counted from 0")


class Explanation(BaseModel):
    clues: list[int] = Field(max_length=explaining.MOST_CLUES, description="Their numbers, counted from 1")
    sentence: str = Field("", max_length=10 * explaining.LONGEST_SENTENCE)


class NewExplanation(Explanation):
    round: int


class Showing(Explanation):
    on: bool = True


def _typist(site: Site, code: str, request: Request) -> jobs.Typist:
    with reading(site.matches, code) as lesson:
        teams.team_of(lesson, api_token(request))
        return jobs.Typist.of(ballots.class_view(lesson)[1])


@router.post("/{code}/ballots", status_code=204)
async def open_ballot(teacher: TheTeacher) -> None:
    """Teacher only. Asks the teams for the class game's next question. `next` then holds the vote."""
    await teacher.change(ballots.open_new)


@router.post("/{code}/ballots/shortlist", status_code=204)
async def shortlist_proposal(body: Listing, teacher: TheTeacher) -> None:
    """Teacher only. Puts a proposal on the shortlist, or takes it off."""
    await teacher.change(ballots.shortlist, body.text, body.on)


@router.post("/{code}/ballots/cancel", status_code=204)
async def cancel_ballot(teacher: TheTeacher) -> None:
    """Teacher only."""
    await teacher.change(ballots.cancel)


@router.post("/{code}/explanations/show", status_code=204)
async def show_explanation(body: Showing, teacher: TheTeacher) -> None:
    """Teacher only. Puts an answer on the projector, with no name, or takes it off."""
    await teacher.change(projector.show_explanation, body.model_dump(exclude={"on"}), body.on)


@router.post("/{code}/team/readings", include_in_schema=False)
async def read_question(code: str, body: Words, request: Request, site: TheSite) -> Json:
    typist = await run_in_threadpool(_typist, site, code, request)
    site.workers.read.overtake(jobs.read)  # the page shows only the latest
    return await site.workers.read.run(jobs.read, typist, body.text)


@router.post("/{code}/team/taps", include_in_schema=False)
def read_taps(code: str, taps: dict[str, Any], request: Request, site: TheSite) -> Json:
    typist = _typist(site, code, request)
    return tapped(find_game(typist.game), typist.rules, taps)


@router.post("/{code}/team/proposal", status_code=204)
async def propose_question(code: str, body: PlannedMove, request: Request, site: TheSite) -> None:
    """Propose an asking move for the class game, in place of any that the team proposed before."""
    typist, move = await run_in_threadpool(_typist, site, code, request), body.move
    if find_game(typist.game).needs_reading(move):
        move = await site.workers.read.run(jobs.with_meaning, typist, move)

    def propose() -> None:
        with changing(site.matches, code) as lesson:
            ballots.propose(lesson, teams.team_of(lesson, api_token(request)), move)

    await run_in_threadpool(propose)


@router.post("/{code}/team/vote", status_code=204)
def cast_vote(code: str, body: Vote, request: Request, site: TheSite) -> None:
    """A team has one vote, however many devices it has. Another replaces it."""
    with changing(site.matches, code) as lesson:
        ballots.vote(lesson, teams.team_of(lesson, api_token(request)), body.ballot, body.choice)


@router.post("/{code}/team/explanation", status_code=204)
def send_explanation(code: str, body: NewExplanation, request: Request, site: TheSite) -> None:
    """Answer a “How do you know?”, in place of any earlier answer."""
    with changing(site.matches, code) as lesson:
        explaining.answer(
            lesson, teams.team_of(lesson, api_token(request)), body.round, body.clues, body.sentence
        )
