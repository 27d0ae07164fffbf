"""Putting the web app together."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

import font_fredoka_one
import font_source_sans_pro
from fastapi import Depends, FastAPI
from starlette.staticfiles import StaticFiles

from .. import paper, present
from ..present.rendering import host_at, templates
from ..present.review.reviewer import Reviewer
from ..store.database import Database
from ..store.matches import Matches
from . import errors
from .guards.allowances import creation_allowances
from .guards.code_throttle import Guesses, slow_guessing
from .guards.limits import Limits
from .guards.security import Security
from .routes import (
    api,
    coach,
    home,
    lesson_api,
    lesson_pacing,
    lesson_pages,
    lesson_projector,
    lesson_prompts,
    match,
    paths,
    puzzles,
    review,
    sheets,
    starting,
    study,
)
from .site import Settings, Site, TheSite
from .sub_path import SubPath
from .sweeper import sweep
from .work.callers import Callers
from .work.computer import Computer
from .work.hub import Hub
from .work.workers import Workers

ROUTERS = (
    api.router,
    starting.router,
    coach.router,
    home.router,
    match.router,
    review.router,
    puzzles.router,
    study.router,
    paths.router,
    sheets.router,
    lesson_api.router,
    lesson_pacing.router,
    lesson_projector.router,
    lesson_prompts.router,
    lesson_pages.router,
)
FOLDERS = {
    "/static/art": Path(paper.__file__).with_name("art"),
    "/static/fonts/display": font_fredoka_one.font_directory,
    "/static/fonts/text": font_source_sans_pro.font_directory,
    "/static": Path(present.__file__).with_name("static"),
}
WARM_UP_DELAY = 1.5  # lets the first page through before any compiling starts


def create_app(database: Database, settings: Settings) -> FastAPI:
    app = FastAPI(
        title="Number Sleuth",
        version=version("numbersleuth"),
        docs_url=None,
        redoc_url=None,
        lifespan=_running,
        dependencies=[Depends(slow_guessing)],
    )
    workers = Workers()
    app.state.site = Site(settings, Matches(database), Hub(), workers, Reviewer(workers.think))
    app.state.guesses = Guesses()
    app.state.creations = creation_allowances()
    app.add_middleware(Limits)
    app.add_middleware(Callers)
    app.add_middleware(Security, public_origin=settings.public_origin)
    if settings.root:
        app.add_middleware(SubPath, root=settings.root)
        app.servers = [{"url": settings.root}]
    host_at(settings.root)
    errors.install(app)
    app.get("/healthz")(_health)
    for router in ROUTERS:
        app.include_router(router)
    for path, folder in FOLDERS.items():
        app.mount(path, StaticFiles(directory=folder))
    return app


def _health(site: TheSite) -> dict[str, str]:
    """Answers once the server is up and can reach its database."""
    with site.matches.database.reading() as connection:
        connection.exec_driver_sql("SELECT 1")
    return {"status": "ok"}


def _compile_templates() -> None:
    """Or a class that starts together compiles each of them thirty times over, once in every thread."""
    for name in templates.list_templates(extensions=["html"]):
        templates.get_template(name)


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    loop = asyncio.get_running_loop()

    async def warm_up() -> None:
        await asyncio.sleep(WARM_UP_DELAY)
        await asyncio.gather(site.workers.warm_up(), asyncio.to_thread(_compile_templates))

    def changed(topics: Collection[str] | None) -> None:
        loop.call_soon_threadsafe(site.hub.wake, topics)

    site.matches.database.feed.listen(changed)
    computer = Computer(site.matches, site.workers.think)
    tasks = [asyncio.create_task(job) for job in (computer.take_turns(site.hub), warm_up(), sweep(site))]
    gc.freeze()  # what is loaded by now lives for ever, and scanning it makes long pauses
    gc.set_threshold(10_000, 5, 50)  # a request's objects should be gone before anything scans them
    sys.setswitchinterval(0.001)  # a move waits this long for a busy thread after each of its queries
    try:
        yield
    finally:
        site.matches.database.feed.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        site.workers.close()
