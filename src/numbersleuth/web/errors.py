"""Every refusal leaves as `{"error", "message"}`, or as a page if a page was asked for."""

from fastapi import FastAPI, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response

from ..games.refusals import Illegal, Malformed, Refusal
from ..play.refusals import Busy, Forbidden, NotFound, Unauthorised
from . import live
from .rendering import page

STATUSES = {Malformed: 422, Illegal: 409, Unauthorised: 401, Forbidden: 403, NotFound: 404, Busy: 429}
_PLAIN = {
    404: ("not_found", "There is no page at this address. Check it, or start again from the home page."),
    405: ("wrong_method", "This address doesn’t take that kind of request."),
}


def refusal_response(request: HTTPConnection, status: int, code: str, message: str) -> Response:
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        return page(request, "problem.html", status=status, code=code, message=message)
    return JSONResponse({"error": code, "message": message}, status)


def install(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(connection: HTTPConnection, refusal: Refusal) -> Response | None:
        if isinstance(connection, WebSocket):
            await connection.accept()
            await live.refuse(connection, refusal)
            return None
        status = next((status for kind, status in STATUSES.items() if isinstance(refusal, kind)), 400)
        message = refusal.message.encode("utf-8", "replace").decode()
        return refusal_response(connection, status, refusal.code, message)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = ".".join(str(part) for part in first["loc"][1:]).encode("utf-8", "replace").decode()
        if first["type"] == "json_invalid" or not field:
            message = "The request’s body must be a JSON object, sent as application/json."
        else:
            message = f"“{field[:60]}” is not right. {first['msg']}."
        return refusal_response(request, 422, "bad_request", message)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        code, message = _PLAIN.get(error.status_code, ("bad_request", str(error.detail)))
        response = refusal_response(request, error.status_code, code, message)
        response.headers.update(error.headers or {})
        return response
