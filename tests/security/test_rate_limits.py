import asyncio

import httpx
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from api.client import ShopClient
from api.throttle import WRONG_KEY_RATE
from shop import rate_limits
from shop.database.pool import Database
from shop.errors import RateLimitError
from shop.rate_limits import RateLimiter, prune_rate_counts
from shop.settings.access import Rate
from tests.security.callers import ADMIN, bearer, verdict
from tests.support import eventually, stalled

HUNDRED = Rate(100, "hour")
LIMITED = (429, "rate_limited")


@pytest.fixture
def changes():
    return {"rate_limit": Rate(4, "hour"), "guest_rate_limit": Rate(2, "hour")}


@pytest.fixture
def caller(http):
    """A client at an address, behind uvicorn's handling of proxies, which trusts loopback."""

    def at(peer, forwarded_for=None):
        app = ProxyHeadersMiddleware(http._transport.app)
        return httpx.AsyncClient(
            transport=httpx.ASGITransport(app, client=(peer, 1)),
            base_url="http://shop",
            headers={"X-Forwarded-For": forwarded_for} if forwarded_for else {},
        )

    return at


async def passes(limiter, rate=HUNDRED):
    try:
        await limiter.count("tries", "someone", rate)
    except RateLimitError:
        return False
    return True


async def test_a_limit_holds_across_processes_and_refuses_nobody_early(shop):
    limiters = [RateLimiter(shop.database) for _ in range(3)]
    in_turn = [await passes(limiters[n % 3]) for n in range(300)]
    assert all(in_turn[:100])
    assert sum(in_turn) <= 120
    daily = Rate(100, "day")
    at_once = await asyncio.gather(*(passes(limiters[n % 3], daily) for n in range(300)))
    assert 100 <= sum(at_once) <= 120


async def test_light_use_waits_for_no_database_and_is_reported_later(shop, monkeypatch):
    monkeypatch.setattr(rate_limits, "REPORT_SECONDS", 0.01)
    async with RateLimiter(shop.database).reporting() as limiter:
        async with stalled(shop, "rate_counts"), asyncio.timeout(10):
            assert all([await passes(limiter) for _ in range(10)])
        await eventually(lambda: shop.database.rows("SELECT FROM rate_counts WHERE uses = 10"))


async def test_a_window_ends(shop, monkeypatch):
    limiter, one = RateLimiter(shop.database), Rate(1, "hour")
    assert [await passes(limiter, one) for _ in range(2)] == [True, False]
    later = rate_limits.monotonic() + one.seconds
    monkeypatch.setattr(rate_limits, "monotonic", lambda: later)
    await shop.database.execute("UPDATE rate_counts SET ends_at = now()")
    assert [await passes(limiter, one) for _ in range(2)] == [True, False]
    await shop.database.execute("INSERT INTO rate_counts VALUES ('past', 1, now())")
    await prune_rate_counts.work(shop)
    assert await shop.database.rows("SELECT key FROM rate_counts") == [
        {"key": "tries/hour/someone"}
    ]


async def test_without_the_database_a_process_goes_by_its_own_counts():
    limiter = RateLimiter(Database("", 2))  # a pool that was never opened
    assert sum([await passes(limiter) for _ in range(150)]) == 100


async def test_guests_are_counted_by_the_clients_own_address(caller):
    async def made(*address):
        return (await caller(*address).post("/api/shoppers")).is_success

    spoofing = [await made("192.0.2.1", f"198.51.100.{n}") for n in range(3)]
    proxied = [await made("127.0.0.1", f"198.51.100.{n}, 192.0.2.2") for n in range(3)]
    one_network = [await made(f"2001:db8:0:1::{n}") for n in range(3)]
    assert spoofing == proxied == one_network == [True, True, False]
    assert not await made("::ffff:192.0.2.1")
    assert await made("::ffff:192.0.2.3")
    assert await made("2001:db8:0:2::1")


async def test_people_at_one_address_each_have_their_own_limit(http, client):
    neighbour = await ShopClient.guest(http)
    renewed = bearer((await client.call("POST", "/api/tokens", {}))["token"])
    for _ in range(3):
        await client.call("GET", "/api/cart")
    refused = await http.post("/api/chat", json={"message": "hello"}, headers=renewed)
    assert verdict(refused) == LIMITED
    assert 0 < int(refused.headers["Retry-After"]) <= 3600
    await neighbour.call("GET", "/api/cart")


async def test_searches_and_browsing_are_limited_but_not_pages_and_pictures(http):
    searches = [await http.post("/api/search/text", json={"query": "watch"}) for _ in range(5)]
    assert [response.status_code for response in searches] == [200] * 4 + [429]
    for path in ("/api/search/image", "/api/search/hybrid", "/api/compare"):
        assert verdict(await http.post(path)) == LIMITED
    browsing = [(await http.get("/api/products/mug")).status_code for _ in range(37)]
    assert browsing == [200] * 36 + [429]
    for path in ("/", "/health", "/static/icon.png", "/api/images/none.png", "/api/admin/feeds"):
        assert (await http.get(path, headers=ADMIN)).status_code in (200, 404), path


async def test_guessing_the_admin_key_locks_out_that_address_alone(caller):
    guesser = caller("192.0.2.1")
    guesses = (guesser.get("/api/admin/feeds", headers=bearer(n)) for n in range(50))
    statuses = [response.status_code for response in await asyncio.gather(*guesses)]
    assert (statuses.count(401), set(statuses)) == (WRONG_KEY_RATE.uses, {401, 429})
    assert verdict(await guesser.get("/api/admin/feeds", headers=ADMIN)) == LIMITED
    assert (await caller("192.0.2.2").get("/api/admin/feeds", headers=ADMIN)).is_success
