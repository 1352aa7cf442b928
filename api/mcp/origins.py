"""MCP requires a check of the `Origin` header, so that no web page can call a server unasked."""

from ipaddress import ip_address

from starlette.datastructures import URL
from starlette.requests import Request

from shop.infra.errors import ForbiddenError


async def require_own_origin(request: Request) -> None:
    """Raises `ForbiddenError` for another site's origin. Only browsers send the header."""
    origin, url = request.headers.get("Origin"), request.url
    if origin is None:
        return
    if origin.lower() != f"{url.scheme}://{url.netloc}".lower() or _allows_dns_rebinding(url):
        raise ForbiddenError("foreign_origin", "Pages on other sites may not call the MCP server.")


def _allows_dns_rebinding(url: URL) -> bool:
    """Anyone can point their own name at this server, and only a certificate would expose it."""
    if url.scheme == "https" or url.hostname == "localhost":
        return False
    try:
        ip_address(url.hostname or "")
    except ValueError:
        return True
    return False
