"""The address at which other devices can reach this server."""

import re
from ipaddress import ip_address, ip_network

import ifaddr
from starlette.requests import HTTPConnection

from ..present.invitations import Addresses
from .site import site_of

LONGEST_HOST = 260  # a DNS name and a port
# Tunnels, bridges and virtual machines, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|vmnet|vmenet|vnic|vbox|utun|tun|tap|wg|zt|ppp|ipsec|awdl|llw|lxc|lxd|cni|feth|ham)"
    r"|docker|podman|virtual|vmware|hyper-v|host-only|vpn|tunnel|wintun|wireguard|tailscale|zerotier|proton|nordlynx"
    r"|mullvad|anyconnect|fortinet|pangp|hamachi|warp|loopback|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
_VIRTUAL_NETWORKS = tuple(map(ip_network, ("100.64.0.0/10", "192.168.56.0/24", "198.18.0.0/15")))
_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


def lan_addresses() -> list[tuple[str, str]]:
    """This machine's addresses, each with its adapter's name, the likeliest first. Nothing is sent."""
    found = [
        (_doubts(adapter.nice_name, ip.ip), ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not _only_here(ip.ip) and not ip_address(ip.ip).is_link_local
    ]
    return [(address, name) for _, address, name in sorted(found)]


def _doubts(adapter: str, address: str) -> tuple[bool, ...]:
    """Reasons why tablets might not reach this address, the weightiest first."""
    return (
        bool(_VIRTUAL.search(adapter)),
        any(ip_address(address) in network for network in _VIRTUAL_NETWORKS),
        not _WIRELESS.search(adapter),
        address.endswith(".1"),  # the host's own end of a network that it made
        not address.startswith("192.168."),
    )


def lan_address(preferred: str | None = None) -> str | None:
    addresses = [address for address, _ in lan_addresses()]
    return preferred if preferred in addresses else next(iter(addresses), None)


def _only_here(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _own_name(connection: HTTPConnection) -> str | None:
    """Where invitations must point, if the settings or the address in use settle that."""
    url = connection.url
    named = len(url.netloc) <= LONGEST_HOST and not _only_here(url.hostname or "localhost")
    own = f"{'https' if url.is_secure else 'http'}://{url.netloc}" if named else None
    return site_of(connection).settings.public_url or own


def base_url(connection: HTTPConnection, preferred: str | None = None) -> str | None:
    """Where invitations should point, or None if no other device can reach this server."""
    settings = site_of(connection).settings
    if own := _own_name(connection):
        return own
    address = lan_address(preferred) if settings.lan else None
    return f"http://{address}:{settings.port}" if address else None


def addresses_of(connection: HTTPConnection, preferred: str | None = None) -> Addresses:
    guessed = site_of(connection).settings.lan and not _own_name(connection)
    # A socket redraws parts of a page, and its own address starts with ws.
    own = re.sub("^ws", "http", str(connection.base_url)).rstrip("/") + site_of(connection).settings.root
    return Addresses(own, base_url(connection, preferred), lan_addresses() if guessed else ())


def at_host(connection: HTTPConnection) -> bool:
    """Whether this is a browser on the server's own machine. Behind a proxy, everyone might seem to be."""
    local = connection.client is not None and _only_here(connection.client.host)
    direct = not site_of(connection).settings.public_url and not any(map(connection.headers.get, _FORWARDING))
    return local and direct and _only_here(connection.url.hostname or "")
