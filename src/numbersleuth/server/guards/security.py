"""Headers for every response, and the check that a request comes from one of our own pages."""

import re
from functools import lru_cache

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_WRONG_ORIGIN = {
    "error": "wrong_origin",
    "message": "That request came from another site. Open Number Sleuth itself and try again.",
}
# A policy has no way to name an IPv6 address.
_NAMEABLE = re.compile(r"https?://[a-z0-9.-]{1,253}(:[0-9]{1,5})?")


class Security:
    def __init__(self, app: ASGIApp, public_origin: str | None) -> None:
        self._app = app
        self._public_origin = public_origin

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if f"https://{host}" == self._public_origin:
            # Only a proxy answers to this name, even if it is not one whose forwarded headers we trust.
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        own = f"{'https' if scope['scheme'] in ('https', 'wss') else 'http'}://{host}"
        # Files are checked for changes on each use. Anything else may hold a secret, and is never kept.
        caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = b"content-security-policy", _policy(own, self._public_origin)
                message["headers"] = [*message["headers"], *_HEADERS, policy, (b"cache-control", caching)]
            await send(message)

        # Programs send no origin. Browsers always do, on posts and on WebSockets.
        # A proxy that ends HTTPS may not say so, which is why our own host counts under that scheme too.
        origin = headers.get("origin", own).lower()
        if scope.get("method") in ("GET", "HEAD") or origin in (own, f"https://{host}", self._public_origin):
            return await self._app(scope, receive, send_with_headers)
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        return await JSONResponse(_WRONG_ORIGIN, 403)(scope, receive, send_with_headers)


@lru_cache(maxsize=16)
def _policy(*origins: str | None) -> bytes:
    """Older Safari doesn't count a page's own WebSockets as 'self', so they are named."""
    named = dict.fromkeys(origin for origin in origins if origin and _NAMEABLE.fullmatch(origin))
    return " ".join((POLICY, *("ws" + origin.removeprefix("http") for origin in named))).encode()
