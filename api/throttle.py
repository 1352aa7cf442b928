"""Which requests count against which rate limit."""

from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from starlette.types import ASGIApp, Receive, Scope, Send

from api.body_limit import route_path
from api.problems import refusal
from shop.errors import RateLimitError
from shop.rate_limits import RateLimiter
from shop.settings import Settings
from shop.settings.access import Rate

PEOPLE_AT_AN_ADDRESS = 10
WRONG_KEYS = "wrong admin keys from this address"
WRONG_KEY_RATE = Rate(30, "minute")
COUNTED = ("/api/", "/mcp")
# A page loads dozens of pictures, and the admin key has a limit of its own.
UNCOUNTED = ("/api/images/", "/api/admin/")
# These cost the most of all that needs no token.
SEARCHES = ("/api/search/", "/api/compare")


def client_address(scope: Scope) -> str:
    """Behind a trusted proxy, uvicorn has put the address from X-Forwarded-For here."""
    return _subscriber(scope["client"][0][:64]) if scope.get("client") else "unknown"


@lru_cache(maxsize=4096)
def _subscriber(host: str) -> str:
    """With IPv6, one subscriber has a whole /64."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


class Throttle:
    """Each method raises a `RateLimitError` for one request too many."""

    def __init__(self, limiter: RateLimiter, settings: Settings) -> None:
        self._limiter = limiter
        self._rate = settings.rate_limit
        self._guest_rate = settings.guest_rate_limit

    async def count_request(self, address: str, path: str) -> None:
        if self._rate == "off" or not path.startswith(COUNTED) or path.startswith(UNCOUNTED):
            return
        if path.startswith(SEARCHES):
            await self._limiter.count("searches from this address", address, self._rate)
        shared = Rate(self._rate.uses * PEOPLE_AT_AN_ADDRESS, self._rate.period)
        await self._limiter.count("requests from this address", address, shared)

    async def count_shopper(self, shopper_id: str) -> None:
        if self._rate != "off":
            await self._limiter.count("requests by this shopper", shopper_id, self._rate)

    async def count_guest(self, address: str) -> None:
        if self._rate != "off" and self._guest_rate != "off":
            await self._limiter.count("new guests from this address", address, self._guest_rate)

    async def count_wrong_key(self, address: str) -> None:
        if self._rate != "off":
            await self._limiter.count(WRONG_KEYS, address, WRONG_KEY_RATE)

    def check_wrong_keys(self, address: str) -> None:
        """The right key must wait too, or a guesser would still learn when they had found it."""
        self._limiter.check(WRONG_KEYS, address, WRONG_KEY_RATE)


def throttle_of(scope: Scope) -> Throttle:
    throttle: Throttle = scope["app"].state.service.throttle
    return throttle


class AddressGate:
    """Middleware, so that the refusal comes before the body is read."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            try:
                await throttle_of(scope).count_request(client_address(scope), route_path(scope))
            except RateLimitError as error:
                return await refusal(error)(scope, receive, send)
        return await self._app(scope, receive, send)
