"""A finished match's review, and the file that it can be saved to. The link is all that it takes."""

from functools import partial
from typing import Annotated, Literal

from fastapi import Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from ...games.core.fields import Json
from ...play.reviews import saved
from ...present.rendering import render
from ..addresses import addresses_of
from ..devices import cookie_token, page
from ..guards.allowances import creates
from ..guards.limits import spooled
from ..site import TheSite
from .common import api_router

router = api_router()

_FILE = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.get("/r/{review_id}", include_in_schema=False)
async def review_page(
    review_id: str,
    request: Request,
    site: TheSite,
    round_number: Annotated[int, Query(alias="round", ge=1)] = 1,
    move: int | None = None,
    show: Literal["projector"] | None = None,
) -> Response:
    """`move` is the `seq` of the question to open at, in whichever round it is."""
    match = await run_in_threadpool(site.matches.reviewed, review_id)
    look_back = await site.reviewer.opened_at(match, round_number, move)
    _, held = await run_in_threadpool(site.matches.visit, match.code, cookie_token(request))
    own_match = match.code if held and not match.lesson else None
    draw = partial(look_back.read_by(held).page, addresses_of(request), move, own_match, projector=bool(show))
    return page(request, await site.go_through(match.state.seq, draw))


@router.get("/r/{review_id}/proof", include_in_schema=False)
async def prove_mark(review_id: str, site: TheSite, move: int, after: bool, slot: int, value: str) -> Json:
    match = await run_in_threadpool(site.matches.reviewed, review_id)
    return await site.reviewer.proof(match, move, after, slot, value)


@router.get("/api/reviews/{review_id}/ratings/{seq}")
async def rate_move(review_id: str, seq: int, site: TheSite) -> Json:
    """One question's `choice` and `luck`, what it `found` and `kept`, and perhaps a `better` one."""
    match = await run_in_threadpool(site.matches.reviewed, review_id)
    return await site.reviewer.verdict(match, seq)


@router.get("/api/reviews/{review_id}/file")
async def save_match(review_id: str, site: TheSite) -> Response:
    """The match as a file to keep."""
    match = await run_in_threadpool(site.matches.reviewed, review_id)
    text = await site.go_through(match.state.seq, lambda: saved.save(match, site.matches.log(match)))
    headers = {"Content-Disposition": f'attachment; filename="{saved.file_name(match)}"'}
    return Response(text, media_type="application/json", headers=headers)


@router.post(
    "/api/reviews/load",
    status_code=201,
    dependencies=[creates("games")],
    openapi_extra={"requestBody": _FILE},
)
async def load_match(request: Request, site: TheSite) -> Json:
    """Open a saved match. The body is the file as it is. Gives the id of its `review`."""
    async with spooled(request, saved.MOST_BYTES) as path:
        unsaved = await site.workers.craft.run(saved.read_file, path)
    match = await site.go_through(unsaved.state.seq, lambda: site.matches.add(unsaved))
    return {"review": match.review_id}


@router.get("/open", include_in_schema=False)
def open_page(request: Request) -> Response:
    return page(request, render("review/open.html", size_limit=saved.MOST_BYTES))
