import asyncio

import pytest

from shop.checkout import guest_limits
from shop.infra.settings.access import Rate
from shop.orders.order_book import OrderBook, expire_unpaid_orders
from shopgraph.client import ProblemError, ShopClient
from tests.security.callers import ADMIN, add, merchant_token, order, verdict
from tests.support import collect, reply, stock_of

OVERDUE = "UPDATE orders SET expires_at = expires_at - interval '3 hours'"


async def code_of(attempt):
    try:
        await attempt
    except ProblemError as refusal:
        return refusal.problem["code"]


@pytest.mark.parametrize("changes", [{"guest_orders": 2, "guest_units": 5}])
async def test_a_guests_unpaid_orders_and_units_are_capped(http, client, shop):
    first = await order(client, "case", 4)
    assert await code_of(order(client, "case", 2)) == "too_many_unpaid_units"
    assert "1 more" in reply(await collect(client.say("check out")))
    await client.call("POST", "/api/cart/remove", {"product_id": "case"})
    second = await order(client, "mug", 999)  # whose stock is not tracked
    assert await code_of(order(client, "case")) == "too_many_unpaid_orders"
    assert await stock_of(shop, "case") == [16]
    assert await client.call("POST", "/api/checkout", second) == second

    await http.post(f"/api/admin/orders/{first['order_id']}/paid", headers=ADMIN)
    await order(client, "case", 4)
    await client.call("POST", f"/api/orders/{second['order_id']}/cancel")
    await order(client, "mug")
    await shop.database.execute(
        "UPDATE orders SET expires_at = NULL, created_at = now() - interval '25 hours'"
    )
    assert (await order(client, "case", 5))["status"] == "placed"


async def test_by_default_an_unpaid_order_expires_unless_it_is_accepted(http, client, shop):
    left, accepted = [(await order(client, "case", n))["order_id"] for n in (15, 5)]
    answer = await http.post(f"/api/admin/orders/{accepted}/accept", headers=ADMIN)
    assert answer.json()["accepted_at"]
    await shop.database.execute("UPDATE orders SET expires_at = expires_at - interval '3 days'")
    await expire_unpaid_orders.work(shop)
    orders = (await client.call("GET", "/api/orders"))["items"]
    assert {o["order_id"]: o["status"] for o in orders} == {left: "expired", accepted: "placed"}
    assert await stock_of(shop, "case") == [15]


@pytest.mark.parametrize("changes", [{"unpaid_order_hours": "never"}])
async def test_expiry_can_be_turned_off(client):
    assert (await order(client, "case"))["expires_at"] is None


@pytest.mark.parametrize("changes", [{"guest_units": 2, "rate_limit": Rate(1000, "minute")}])
async def test_new_guests_at_one_address_share_a_cap(http, shop, monkeypatch):
    monkeypatch.setattr(guest_limits, "GUESTS_PER_ORIGIN", 2)
    approvals = []
    for product_id in ("dawn", "dusk", "noon", "case", "fresh", "calm"):
        guest = await ShopClient.guest(http)
        await add(guest, product_id, 2)
        quote = await guest.call("POST", "/api/checkout/quote")
        approvals.append(guest.call("POST", "/api/checkout", quote))
    codes = await asyncio.gather(*map(code_of, approvals))
    assert (codes.count(None), codes.count("too_many_unpaid_units")) == (2, 4)


@pytest.mark.parametrize("changes", [{"guest_orders": 0, "unpaid_order_hours": 2}])
async def test_a_signed_in_shopper_is_held_to_none_of_it(http, client):
    assert await code_of(order(client, "case")) == "sign_in_required"
    assert (await order(ShopClient(http, merchant_token()), "case"))["expires_at"] is None


@pytest.mark.parametrize("changes", [{"unpaid_order_hours": 2}])
async def test_only_an_overdue_unpaid_order_expires(http, client, shop):
    unpaid, paid, stored = [(await order(client, "case", n))["order_id"] for n in (1, 2, 4)]
    await http.post(f"/api/admin/orders/{paid}/paid", headers=ADMIN)
    await shop.database.execute(
        "UPDATE orders SET expires_at = NULL, created_at = '2020-01-01' WHERE id = %s", [stored]
    )
    await shop.database.execute(OVERDUE)
    await add(client, "dawn")
    await collect(client.say("check out"))
    assert "120 minutes from now" in reply(await collect(client.answer({"approve": True})))
    await expire_unpaid_orders.work(shop)

    assert (await stock_of(shop, "case"), await stock_of(shop, "dawn")) == ([14], [9])
    assert "expired" in reply(await collect(client.say("my orders")))
    for query, expected in [("status=expired", unpaid), ("payment=paid", paid)]:
        listed = (await http.get(f"/api/admin/orders?{query}", headers=ADMIN)).json()["items"]
        assert [each["order_id"] for each in listed] == [expected]
    too_late = await http.post(f"/api/admin/orders/{unpaid}/paid", headers=ADMIN)
    assert verdict(too_late) == (409, "order_ended")
    assert await code_of(client.call("POST", f"/api/orders/{paid}/cancel")) == "order_paid"
    await http.post(f"/api/admin/orders/{paid}/cancel", headers=ADMIN)
    assert await stock_of(shop, "case") == [16]


@pytest.mark.parametrize("changes", [{"unpaid_order_hours": 2}])
async def test_stock_comes_back_once_whoever_ends_the_order(client, shop):
    book = OrderBook(shop.database)
    for _ in range(5):
        order_id = (await order(client, "case", 3))["order_id"]
        await shop.database.execute(OVERDUE)
        await asyncio.gather(
            client.call("POST", f"/api/orders/{order_id}/cancel"),
            book.expire_overdue(),
            book.cancel(order_id),
            book.cancel(order_id),
            book.expire_overdue(),
        )
        assert await stock_of(shop, "case") == [20]
