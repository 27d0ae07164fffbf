"""Headers for every response, and the check that a request comes from one of our own pages."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Security:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_host = urlsplit(public_url).netloc.lower() if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope.get("method") not in ("GET", "HEAD") and not self._same_origin(Headers(scope=scope)):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            message = "That request came from another site. Open Number Sleuth itself and try again."
            return await JSONResponse({"error": "wrong_origin", "message": message}, 403)(
                scope, receive, send
            )
        # Files are checked for changes on each use. Anything else may hold a secret, and is never kept.
        caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS, (b"cache-control", caching)]
            await send(message)

        return await self._app(scope, receive, send_with_headers)

    def _same_origin(self, headers: Headers) -> bool:
        """Programs send no origin. Browsers always do, on posts and on WebSockets."""
        origin = headers.get("origin")
        host = origin.partition("://")[2].lower() if origin else None
        return origin is None or host in (headers.get("host", "").lower(), self._public_host)
