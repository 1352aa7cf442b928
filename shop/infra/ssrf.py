"""Guards against SSRF: keeps outside links from reaching private networks."""

import asyncio
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpcore
import httpx

INTERNET_V6 = ip_network("2000::/3")
NAT64 = ip_network("64:ff9b::/96")
# Python calls these global: the first in its older releases, the second is Azure's host agent.
ALSO_PRIVATE = (ip_network("192.0.0.0/24"), ip_network("168.63.129.16/32"))
SECONDS_BEFORE_NEXT_ADDRESS = 3


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv4Address):
        is_listed = any(address in network for network in ALSO_PRIVATE)
        return address.is_global and not address.is_multicast and not is_listed
    if address in NAT64:
        return is_public(IPv4Address(address.packed[-4:]))
    if wrapped := address.ipv4_mapped or address.sixtofour:
        return is_public(wrapped)
    return address in INTERNET_V6 and address.is_global


def guarded_pool(allow_private: bool) -> httpcore.AsyncConnectionPool:
    """Never uses a proxy, which would resolve the name where it cannot be checked."""
    return httpcore.AsyncConnectionPool(
        httpx.create_ssl_context(),
        max_connections=100,
        keepalive_expiry=5,
        network_backend=_PublicOnlyBackend(allow_private),
    )


class _PublicOnlyBackend(httpcore.AsyncNetworkBackend):
    """Connects to the very address that it checked, which defeats DNS rebinding."""

    def __init__(self, allow_private: bool) -> None:
        self._allow_private = allow_private
        self._sockets: httpcore.AsyncNetworkBackend = httpcore.AnyIOBackend()

    async def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,  # noqa: ASYNC109
        local_address: str | None = None,
        socket_options: Iterable[httpcore.SOCKET_OPTION] | None = None,
    ) -> httpcore.AsyncNetworkStream:
        *first, last = await self._allowed_addresses(host)
        for address in first:
            with suppress(httpcore.ConnectError, httpcore.ConnectTimeout):
                return await self._sockets.connect_tcp(address, port, SECONDS_BEFORE_NEXT_ADDRESS)
        return await self._sockets.connect_tcp(last, port, timeout)

    async def _allowed_addresses(self, host: str) -> list[str]:
        addresses = await look_up(host)
        if allowed := [a for a in addresses if self._allow_private or is_public(ip_address(a))]:
            return allowed
        raise httpcore.ConnectError(
            "it is a private address. To allow those, set SHOPGRAPH_ALLOW_PRIVATE_LINKS=true"
        )


async def look_up(host: str) -> list[str]:
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise httpcore.ConnectError("the name is not known") from None
    return [str(address[0]) for *_, address in found]
