"""Which requests count against which rate limit."""

from starlette.types import Scope

from api.limits.body_limit import route_path
from api.limits.client_address import ClientAddress, client_address
from api.limits.key_queue import KeyQueue
from api.limits.proxies import UnknownProxies
from shop.infra.errors import RateLimitError
from shop.infra.rate_limits import RateLimiter
from shop.infra.settings import Settings
from shop.infra.settings.access import Rate

SHOPPERS_PER_ADDRESS = 10
CLIENTS_PER_PROXY = 4
WRONG_KEYS = "wrong admin keys from this address"
WRONG_KEY_RATE = Rate(30, "minute")
LIMITED_PATHS = ("/api/", "/mcp")
# A page loads dozens of pictures, and the admin key has a limit of its own.
EXEMPT_PATHS = ("/api/images/", "/api/admin/")
# These are the costliest routes that need no token.
SEARCH_PATHS = ("/api/search/", "/api/compare")


class Throttle:
    """Each method raises `RateLimitError` if the request is over its limit."""

    def __init__(self, limiter: RateLimiter, settings: Settings) -> None:
        self.unknown_proxies = UnknownProxies()
        self._limiter = limiter
        self._key_queue = KeyQueue()
        self._rate = settings.rate_limit
        self._guest_rate = settings.guest_rate_limit

    async def count_request(self, client: ClientAddress, path: str) -> None:
        self.unknown_proxies.note_request(client)
        is_limited = path.startswith(LIMITED_PATHS) and not path.startswith(EXEMPT_PATHS)
        if self._rate == "off" or not is_limited:
            return
        if path.startswith(SEARCH_PATHS):
            await self._count("searches from this address", client, self._rate)
        shared = Rate(self._rate.uses * SHOPPERS_PER_ADDRESS, self._rate.period)
        await self._count("requests from this address", client, shared)

    async def count_shopper(self, shopper_id: str) -> None:
        if self._rate != "off":
            await self._limiter.count("requests by this shopper", shopper_id, self._rate)

    async def count_guest(self, client: ClientAddress) -> None:
        self.unknown_proxies.note_guest(client)
        if self._rate != "off" and self._guest_rate != "off":
            await self._count("new guests from this address", client, self._guest_rate)

    async def count_wrong_key(self, client: ClientAddress) -> None:
        if self._rate != "off":
            await self._limiter.count(WRONG_KEYS, client.limit_key, WRONG_KEY_RATE)

    async def slow_guessing(self, client: ClientAddress) -> None:
        """Past its limit of wrong keys, an address's tries go one at a time."""
        try:
            self._limiter.check(WRONG_KEYS, client.limit_key, WRONG_KEY_RATE)
        except RateLimitError:
            await self._key_queue.wait(client)

    async def _count(self, what: str, client: ClientAddress, rate: Rate) -> None:
        """Gives each client behind an unknown proxy a share of the proxy's limit.

        The header that names the client can only lower a limit, so forging it gains nothing.
        """
        if forwarded := client.forwarded_limit_key:
            self._limiter.check(what, client.limit_key, rate)
            share = Rate(max(rate.uses // CLIENTS_PER_PROXY, 1), rate.period)
            await self._limiter.count(what, forwarded, share)
        await self._limiter.count(what, client.limit_key, rate)


def throttle_of(scope: Scope) -> Throttle:
    throttle: Throttle = scope["app"].state.service.throttle
    return throttle


async def count_request(scope: Scope) -> None:
    """Raises `RateLimitError` if the request's address is over its limit."""
    if scope["type"] == "http":
        await throttle_of(scope).count_request(client_address(scope), route_path(scope))
