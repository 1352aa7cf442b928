import asyncio

import httpx
import pytest
from pydantic import SecretStr
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from api.limits import key_queue, proxies
from api.limits.throttle import WRONG_KEY_RATE
from shop.checkout import guest_limits
from shop.infra import rate_limits
from shop.infra.database.pool import Database
from shop.infra.errors import RateLimitError
from shop.infra.rate_limits import RateLimiter, prune_rate_counts
from shop.infra.settings.access import Rate
from shopgraph.client import ShopClient
from tests.security.callers import ADMIN, ADMIN_KEY, bearer, order, verdict
from tests.support import eventually, stalled

HUNDRED = Rate(100, "hour")
LIMITED = (429, "rate_limited")
PUBLIC = "8.8.8.8"  # never connected to. The ranges for examples count as private.
STRONG_KEY = "Vq3kP0x9-LmT7zRw2YbN5cHd"


@pytest.fixture
def changes():
    return {"rate_limit": Rate(4, "hour"), "guest_rate_limit": Rate(2, "hour")}


@pytest.fixture
def caller(http):
    """A client at an address, behind uvicorn's handling of proxies, which trusts loopback."""

    def at(peer, forwarded_for=None, header="X-Forwarded-For"):
        app = ProxyHeadersMiddleware(http.app)
        return httpx.AsyncClient(
            transport=httpx.ASGITransport(app, client=(peer, 1)),
            base_url="http://shop",
            headers={header: forwarded_for} if forwarded_for else {},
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


async def faults(http):
    health = (await http.get("/health")).json()
    overview = (await http.get("/api/admin/overview", headers=ADMIN)).json()
    assert (health["status"] == "degraded") == bool(health["faults"])
    return " ".join(health["faults"]), " ".join(overview["faults"])


@pytest.mark.parametrize(
    ("header", "value"),
    [("X-Forwarded-For", PUBLIC), ("X-Real-IP", PUBLIC), ("Forwarded", f"For={PUBLIC};proto=http")],
)
async def test_an_unknown_proxy_is_a_loud_fault(http, caller, caplog, header, value):
    for harmless in [("127.0.0.1", f"{PUBLIC}:4711"), ("10.0.0.9",), (PUBLIC, "192.0.2.7")]:
        await caller(*harmless).get("/api/products")
    assert "proxy" not in str(await faults(http))
    for _ in range(2):
        await caller("172.18.0.1", value, header).get("/api/products")
    public, private = await faults(http)
    assert ("FORWARDED_ALLOW_IPS" in public, "172.18.0.1" in public) == (True, False)
    assert "172.18.0.1" in private
    assert caplog.text.count("172.18.0.1") == 1


@pytest.mark.parametrize("changes", [{"rate_limit": HUNDRED, "guest_rate_limit": Rate(8, "hour")}])
async def test_behind_an_unknown_proxy_one_client_cannot_use_up_the_limit(caller):
    async def made(client):
        return (await caller("172.18.0.1", client).post("/api/shoppers")).is_success

    assert sum([await made("192.0.2.1") for _ in range(20)]) == 2
    assert [await made(f"198.51.100.{n}") for n in range(7)] == [True] * 6 + [False]


@pytest.mark.parametrize("changes", [{"rate_limit": HUNDRED, "guest_orders": 1}])
@pytest.mark.parametrize(
    ("peer", "client", "orders", "is_reported"),
    [
        ("172.18.0.1", "198.51.100.{}", 5, True),
        ("172.18.0.1", "198.51.100.1", 2, True),
        ("172.18.0.1", "", 5, True),
        (PUBLIC, "198.51.100.{}", 2, True),
        (PUBLIC, "", 2, False),
    ],
)
async def test_a_private_proxy_is_not_held_to_one_addresss_cap_on_orders(
    http, caller, monkeypatch, peer, client, orders, is_reported
):
    monkeypatch.setattr(guest_limits, "GUESTS_PER_ORIGIN", 2)
    monkeypatch.setattr(proxies, "GUESTS_SUGGESTING_PROXY", 2)
    guests = [await ShopClient.guest(caller(peer, client.format(n))) for n in range(5)]
    outcomes = await asyncio.gather(*(order(g, "mug") for g in guests), return_exceptions=True)
    refusals = [error.problem["code"] for error in outcomes if isinstance(error, Exception)]
    assert refusals == ["too_many_unpaid_orders"] * (5 - orders)
    assert (peer in (await faults(http))[1]) == is_reported


async def tries(client, keys):
    attempts = (client.get("/api/admin/feeds", headers=bearer(key)) for key in keys)
    return [response.status_code for response in await asyncio.gather(*attempts)]


@pytest.mark.parametrize("changes", [{"rate_limit": HUNDRED, "admin_key": SecretStr(STRONG_KEY)}])
async def test_wrong_admin_keys_never_lock_out_a_strong_one(caller):
    *wrong, right = await tries(caller("192.0.2.1"), [*range(100), STRONG_KEY])
    assert (wrong.count(401), set(wrong), right) == (WRONG_KEY_RATE.uses, {401, 429}, 200)


async def test_a_weak_admin_key_is_tried_slowly_but_still_opens(http, caller, monkeypatch):
    monkeypatch.setattr(key_queue, "SECONDS_PER_TRY", 0.1)
    guesser, merchant = caller("172.18.0.1", "192.0.2.1"), caller("172.18.0.1", "192.0.2.2")
    await tries(guesser, range(WRONG_KEY_RATE.uses + 1))
    assert await tries(guesser, [ADMIN_KEY]) == [200]
    flood, beside = await asyncio.gather(
        tries(guesser, [*range(100), ADMIN_KEY]), tries(merchant, [ADMIN_KEY])
    )
    assert (set(flood), beside) == ({429}, [200])
    public, private = await faults(http)
    assert ("guessed" in public, "guessed" in private) == (False, True)
