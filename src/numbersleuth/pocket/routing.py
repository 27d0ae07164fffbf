"""From a page's request to the function that answers it. The addresses are the server's."""

import inspect
import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, get_args
from urllib.parse import parse_qsl, unquote

from ..play.refusals import NotFound
from ..present.problems import NO_PAGE

Handler = TypeVar("Handler", bound=Callable[..., Any])


class Reply(NamedTuple):
    """A handler may also give a page as its text, or data for JSON."""

    body: str = ""
    status: int = 200
    file_name: str = ""  # under which a download is saved
    packed: str = ""  # a file from the build, to send in place of the body
    location: str = ""  # where to go instead


def redirect(path: str) -> Reply:
    return Reply(status=303, location=path)


_routes: list[tuple[str, re.Pattern[str], Callable[..., Any]]] = []


def route(method: str, path: str) -> Callable[[Handler], Handler]:
    """A handler is given the device, then by name the parts of the `{path}`, the query and a JSON body.

    One that has a `content` parameter is given the body as it is.
    """

    def add(handler: Handler) -> Handler:
        _routes.append((method, re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", path)), handler))
        return handler

    return add


def find(method: str, address: str, body: bytes) -> tuple[Callable[..., Any], dict[str, Any]]:
    """The handler and its arguments. Raises `NotFound`."""
    path, _, query = address.partition("?")
    for its_method, pattern, handler in _routes:
        if its_method == method and (found := pattern.fullmatch(unquote(path))):
            try:
                return handler, _arguments(handler, dict(parse_qsl(query)) | found.groupdict(), body)
            except (TypeError, ValueError):  # an address that was cut short or mistyped
                break
    raise NotFound("not_found", NO_PAGE)


def _arguments(handler: Callable[..., Any], texts: dict[str, str], body: bytes) -> dict[str, Any]:
    signature = inspect.signature(handler)
    kinds = {name: each.annotation for name, each in signature.parameters.items()}
    arguments: dict[str, Any] = {"content": body} if "content" in kinds else json.loads(body or "{}")
    for name in texts.keys() & kinds.keys():
        is_number = int in (kinds[name], *get_args(kinds[name]))
        arguments[name] = int(texts[name]) if is_number else texts[name]
    signature.bind(None, **arguments)
    return arguments
