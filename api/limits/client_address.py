"""Where a request comes from, as far as the server can tell."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.types import Scope

LONGEST_ADDRESS = 64


class ClientAddress(NamedTuple):
    host: str  # the peer, or the client that a trusted proxy names
    forwarded_for: str | None = None  # the client that an untrusted host names. It may be forged.

    @property
    def limit_key(self) -> str:
        """What rate limits count by: the address, or with IPv6 its /64, which one user has."""
        return _limit_key(self.host)

    @property
    def forwarded_limit_key(self) -> str | None:
        return self.forwarded_for and f"{_limit_key(self.forwarded_for)} via {self.limit_key}"

    @property
    def is_private(self) -> bool:
        address = _parse(self.host)
        return address is not None and not address.is_global


def client_address(scope: Scope) -> ClientAddress:
    """Behind a trusted proxy, uvicorn has already taken the client from X-Forwarded-For."""
    host = scope["client"][0][:LONGEST_ADDRESS] if scope.get("client") else "unknown"
    hops = _hops(Headers(scope=scope))
    if host in hops:  # the rest were added by trusted proxies
        hops = hops[: hops.index(host)]
    return ClientAddress(host, hops[-1] if hops else None)


def _hops(headers: Headers) -> list[str]:
    """The addresses that proxies have noted, the nearest last."""
    lines = headers.getlist("X-Forwarded-For") or headers.getlist("X-Real-IP")
    hops = ",".join(lines).split(",") if lines else _rfc_7239_hops(headers)
    return [_without_port(hop.strip()[:LONGEST_ADDRESS]) for hop in hops if hop.strip()]


def _rfc_7239_hops(headers: Headers) -> list[str]:
    pairs = ";".join(headers.getlist("Forwarded")).lower().replace(",", ";").split(";")
    return [pair.strip()[4:].strip('"') for pair in pairs if pair.strip().startswith("for=")]


def _without_port(hop: str) -> str:
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop


def _limit_key(host: str) -> str:
    address = _parse(host)
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address or host)


@lru_cache(maxsize=4096)
def _parse(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
