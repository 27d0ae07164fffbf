"""Who is asking: a browser's cookie, or an API client's bearer token."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ..play import keys

COOKIE = "sleuth"
# Our pages send this header to say "use my cookie". Another site's page cannot.
PAGE_HEADER = "x-sleuth-page"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_KEPT_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def cookie_token(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None


def from_page(connection: HTTPConnection) -> bool:
    return PAGE_HEADER in connection.headers


def api_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer" and token.strip():
        return token.strip()
    return cookie_token(connection) if from_page(connection) else None


def keep_device(connection: HTTPConnection, response: Response) -> None:
    """Give the browser a token, or renew the one it has."""
    token = cookie_token(connection) or keys.new_token()
    secure = connection.url.scheme == "https"
    response.set_cookie(COOKIE, token, max_age=_KEPT_SECONDS, httponly=True, samesite="lax", secure=secure)
