"""Every refusal leaves as `{"error", "message"}`, or as a page if a page was asked for."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fastapi import FastAPI, Request, WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.websockets import WebSocketState

from ..games.core.refusals import Illegal, Malformed, Refusal
from ..games.core.text import plain
from ..play.refusals import Busy, Forbidden, NotFound, Unauthorised
from ..present import problems
from ..store.errors import StoreError
from .devices import page
from .work import database_outages

_NOT_JSON = "The request’s body must be a JSON object, sent as application/json."

STATUSES = {Malformed: 422, Illegal: 409, Unauthorised: 401, Forbidden: 403, NotFound: 404, Busy: 429}
# WebSocket close codes
REFUSED = 4000  # reconnecting will not help
TRY_LATER = 1013

_PLAIN = {
    400: ("bad_request", _NOT_JSON),
    404: ("not_found", problems.NO_PAGE),
    405: ("wrong_method", "This address doesn’t take that kind of request."),
}

# By the kind of Pydantic's error, or else by the first word of that kind.
_FAULTS = {
    "missing": "is missing",
    "string_too_long": "is too long. Use {max_length:,} letters or fewer",
    "string_too_short": "is too short. Use {min_length:,} or more letters",
    "too_long": "has too many things in it. The most is {max_length:,}",
    "too_short": "has too few things in it. The fewest is {min_length:,}",
    "greater_than_equal": "must be {ge:,} or more",
    "less_than_equal": "must be {le:,} or less",
    "literal_error": "must be {expected}",
    "int_parsing_size": "is too big",
    "string": "must be given as text",
    "int": "must be a whole number",
    "float": "must be a number",
    "bool": "must be true or false",
    "list": "must be a list",
    "dict": "must be a JSON object",
    "model": "must be a JSON object",
}


def _in_plain_words(error: Mapping[str, Any]) -> str:
    kind, details = error["type"], error.get("ctx", {})
    field = plain(".".join(str(part) for part in error["loc"][1:] if part != "[key]"))
    if kind == "json_invalid" or not error["loc"][1:]:
        return _NOT_JSON
    fault = _FAULTS.get(kind) or _FAULTS.get(kind.partition("_")[0], "is not right. Check it, and try again")
    return f"“{field[:60]}” " + fault.format_map(details).replace("'", "") + "."


def refusal_response(request: HTTPConnection, status: int, code: str, message: str) -> Response:
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/api/"):
        return page(request, problems.page(code, message), status)
    return JSONResponse({"error": code, "message": message}, status)


async def _close(socket: WebSocket, refusal: Refusal | None) -> None:
    """A browser can't read why a handshake failed, so it is let in to be told."""
    with suppress(WebSocketDisconnect, OSError):
        if socket.application_state == WebSocketState.CONNECTING:
            await socket.accept()
        if refusal:
            await socket.send_json({"error": refusal.code, "message": refusal.message})
        await socket.close(REFUSED if refusal else TRY_LATER)


def install(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(connection: HTTPConnection, refusal: Refusal) -> Response | None:
        if isinstance(connection, WebSocket):
            await _close(connection, None if isinstance(refusal, Busy) else refusal)
            return None
        status = next((status for kind, status in STATUSES.items() if isinstance(refusal, kind)), 400)
        message = refusal.message.encode("utf-8", "replace").decode()
        return refusal_response(connection, status, refusal.code, message)

    @app.exception_handler(StoreError)
    async def unstored(connection: HTTPConnection, error: StoreError) -> Response | None:
        database_outages.report(error)
        if isinstance(connection, WebSocket):
            await _close(connection, None)
            return None
        return refusal_response(connection, 503, "storage", database_outages.FOR_PLAYERS)

    @app.exception_handler(Exception)
    async def failed(request: Request, _: Exception) -> Response:
        """The server goes on to log the traceback."""
        return refusal_response(request, 500, "our_fault", problems.OUR_FAULT)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return refusal_response(request, 422, "bad_request", _in_plain_words(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        code, message = _PLAIN.get(error.status_code, ("bad_request", str(error.detail)))
        response = refusal_response(request, error.status_code, code, message)
        response.headers.update(error.headers or {})
        return response
