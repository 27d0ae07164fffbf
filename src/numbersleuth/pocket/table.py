"""The first worker: it answers the pages' requests, and keeps the games."""

import inspect
import json
import traceback
from pathlib import Path
from typing import Any

from jinja2 import FileSystemBytecodeCache

from ..games.core.refusals import Refusal
from ..present import problems
from ..present.rendering import host_at, templates
from . import routing
from .device import Device
from .routes import fixed_pages, lessons, matches, paths, puzzles, reviews, sheets, study  # noqa: F401
from .routing import Reply
from .thinker import Thinker

# Links are fragments of the one page. A file's name is swapped for its address by static/loader.js.
ROOT, STATIC = "#", "file-5e1f7a"


def host_in_pocket() -> None:
    host_at(ROOT, static=STATIC, pocket=True)


def use_compiled_templates() -> None:
    """The build fills the cache, since compiling a match's templates would take a second."""
    folder = Path(__file__).with_name("compiled")
    folder.mkdir(exist_ok=True)
    templates.bytecode_cache = FileSystemBytecodeCache(str(folder))


class Table:
    def __init__(self, browser: Any) -> None:
        """`browser` is static/worker.js's way to the page: a `Storage`, with `think`."""
        host_in_pocket()
        use_compiled_templates()
        self._device = Device(browser, Thinker(browser.think))

    async def answer(self, method: str, address: str, body: Any, for_page: bool) -> Reply:
        try:
            await self._device.shelf.catch_up()
            handler, arguments = routing.find(method, address, body.to_bytes())
            if inspect.isawaitable(reply := handler(self._device, **arguments)):
                reply = await reply
        except Refusal as refusal:
            return _problem(refusal.code, refusal.message, for_page)
        except Exception:
            traceback.print_exc()
            return _problem("our_fault", problems.OUR_FAULT, for_page)
        if isinstance(reply, Reply):
            return reply
        return Reply(reply if isinstance(reply, str) else json.dumps(reply or {}))


def _problem(code: str, message: str, for_page: bool) -> Reply:
    words = problems.page(code, message) if for_page else json.dumps({"error": code, "message": message})
    return Reply(words, 400)
