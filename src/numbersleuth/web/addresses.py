"""The address at which other devices can reach this server."""

from functools import lru_cache
from ipaddress import ip_address

import ifaddr
import segno
from markupsafe import Markup
from starlette.requests import HTTPConnection

from .site import site_of

LONGEST_HOST = 260  # a DNS name and a port
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tap", "vethernet", "hyper-v")


def lan_address() -> str | None:
    """This machine's likeliest address on its network, found without sending anything."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not _only_here(ip.ip) and not ip_address(ip.ip).is_link_local
    ]
    return min(found)[-1] if found else None


def _only_here(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def base_url(connection: HTTPConnection) -> str | None:
    """Where invitations should point, or None if no other device can reach this server."""
    settings, url = site_of(connection).settings, connection.url
    if settings.public_url:
        return settings.public_url
    if len(url.netloc) <= LONGEST_HOST and not _only_here(url.hostname or "localhost"):
        return f"{'https' if url.is_secure else 'http'}://{url.netloc}"
    address = lan_address() if settings.lan else None
    return f"http://{address}:{settings.port}" if address else None


@lru_cache(maxsize=256)
def qr_code(link: str) -> Markup:
    """Dark on white in both themes, since some cameras can't read it the other way round."""
    code = segno.make(link, error="m", micro=False)
    svg = code.svg_inline(omitsize=True, border=3, dark="#000", light="#fff", svgclass="qr", lineclass=None)
    return Markup(svg.replace("<svg ", '<svg role="img" aria-label="QR code for the link" ', 1))
