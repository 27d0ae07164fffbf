"""Who is asking: a browser's cookie or an API client's bearer token, and a network address."""

import re
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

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


def page(connection: HTTPConnection, html: str, status: int = 200) -> Response:
    """With every page, the browser is given a token, or the one that it has is renewed."""
    response = HTMLResponse(html, status)
    token = cookie_token(connection) or keys.new_token()
    secure = connection.url.scheme == "https"
    path = connection.app.state.site.settings.root or "/"
    response.set_cookie(COOKIE, token, _KEPT_SECONDS, path=path, httponly=True, samesite="lax", secure=secure)
    return response


def address_of(connection: HTTPConnection) -> str:
    return _network(connection.client.host if connection.client else "")


@lru_cache(maxsize=1024)
def _network(host: str) -> str:
    """One IPv6 machine can use any address of its /64."""
    try:
        address = ip_address(host)
    except ValueError:
        return host[:64]
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
