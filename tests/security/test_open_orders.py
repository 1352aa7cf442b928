"""Erasure and retention leave an open order what it needs, and only for as long as it does."""

import asyncio

import pytest

from api.privacy.erasure import erase_done_orders
from api.privacy.retention import expire_guests
from api.turns import attempt
from shop.infra.origin import origin
from shop.orders.order_book import OrderBook
from shop.orders.orders import Tracking
from shopgraph.client import ShopClient
from tests.personal_data import EXPORT, ME, busy_guest, holding, refusal
from tests.security.callers import ADMIN, merchant_token, order
from tests.support import collect

pytestmark = pytest.mark.usefixtures("no_periodic_jobs")

ADDRESS = "12 sesame Street"
TRACKING = Tracking(number="parcel-77")


@pytest.fixture
def book(shop):
    return OrderBook(shop.database)


@pytest.fixture
def member(http):
    return ShopClient(http, merchant_token())


async def addresses(http):
    response = await http.get("/api/admin/orders", headers=ADMIN)
    return [booked["address"] for booked in response.json()["items"]]


async def order_to_address(shopper):
    await shopper.call("POST", "/api/checkout/terms", {"address": ADDRESS})
    return (await order(shopper, "dawn"))["order_id"]


@pytest.mark.parametrize("ending", ["delivered", "cancelled"])
async def test_an_address_outlasts_erasure_until_its_order_is_done(http, shop, book, ending):
    guest, marks = await busy_guest(http, shop, "sesame")
    await book.mark_paid(guest.order_id)
    response = await http.delete(ME, headers=guest.headers)
    assert (response.status_code, response.json()["kept_orders"]) == (200, [guest.order_id])
    assert "address" in response.json()["message"]
    assert await refusal(guest, "GET", "/api/cart") == 401
    await erase_done_orders.work(shop)
    assert await addresses(http) == [ADDRESS]
    assert await holding(shop, [ADDRESS]) == {"orders", "quotes", "outbox"}
    assert await holding(shop, marks[1:]) == set()
    if ending == "delivered":
        await book.advance(guest.order_id, "delivered", TRACKING)
    else:
        await book.cancel(guest.order_id)
    await erase_done_orders.work(shop)
    assert await holding(shop, [*marks, TRACKING.number]) == set()
    assert await addresses(http) == [None]


@pytest.mark.parametrize(
    ("is_shipped", "webhook", "days", "is_kept"),
    [
        (False, "none", 5000, True),
        (False, "waiting", 5000, True),
        (False, "taken", 360, True),
        (False, "taken", 370, False),
        (True, "none", 29, True),
        (True, "none", 31, False),
        (True, "waiting", 31, True),
    ],
)
async def test_time_closes_only_an_order_that_has_left_this_shop(
    http, client, shop, book, is_shipped, webhook, days, is_kept
):
    order_id = await order_to_address(client)
    await book.mark_paid(order_id)
    await client.call("DELETE", ME)
    if is_shipped:
        await book.advance(order_id, "shipped", TRACKING)
    ago = f"now() - interval '{days} days'"
    if webhook != "none":
        await shop.database.execute(
            f"""INSERT INTO outbox (id, order_id, type, delivered_at)
            VALUES ('msg', %s, 'order.placed', {ago if webhook == "taken" else "NULL"})""",
            [order_id],
        )
    for table in ("orders", "audit"):
        await shop.database.execute(f"UPDATE {table} SET created_at = {ago}")
    await erase_done_orders.work(shop)
    assert await addresses(http) == [ADDRESS if is_kept else None]


async def test_an_idle_guest_goes_and_their_paid_order_can_still_be_shipped(http, shop, book):
    guest, marks = await busy_guest(http, shop, "sesame")
    await book.mark_paid(guest.order_id)
    await shop.database.execute(
        "UPDATE shoppers SET active_at = '2001-01-01'; UPDATE threads SET updated_at = '2001-01-01'"
    )
    await expire_guests.work(shop)
    assert (await holding(shop, marks[1:]), await addresses(http)) == (set(), [ADDRESS])
    await book.advance(guest.order_id, "delivered", None)
    await erase_done_orders.work(shop)
    assert await holding(shop, marks) == set()


async def test_a_customers_open_order_stays_theirs_until_it_is_done(http, member, shop, book):
    done, waiting = [await order_to_address(member) for _ in range(2)]
    await book.advance(done, "delivered", None)
    await collect(member.say("I am allergic to soy"))
    for _ in range(2):
        assert (await member.call("DELETE", ME))["kept_orders"] == [waiting]
    export = await member.call("GET", EXPORT)
    assert [(kept["id"], kept["address"]) for kept in export["orders"]] == [(waiting, ADDRESS)]
    assert export["threads"] == export["store"] == []
    assert await holding(shop, [ADDRESS]) == {"orders", "quotes"}
    await book.advance(waiting, "delivered", None)
    await erase_done_orders.work(shop)
    assert await holding(shop, [ADDRESS, "usr_ada"]) == set()


async def test_what_a_customer_does_after_their_erasure_is_kept(http, member, shop, book):
    earlier = await order_to_address(member)
    await member.call("DELETE", ME)
    later = await order_to_address(member)
    for order_id in (earlier, later):
        await book.advance(order_id, "delivered", None)
    await erase_done_orders.work(shop)
    [kept] = (await member.call("GET", "/api/orders"))["items"]
    assert (kept["order_id"], kept["address"]) == (later, ADDRESS)


async def test_a_running_turn_gives_an_erased_customer_no_preference(member, shop, monkeypatch):
    reached, erased, keep_reading = asyncio.Event(), asyncio.Event(), shop.vocabulary.current

    async def held_up(*arguments):
        if origin.get().turn_id:
            reached.set()
            await erased.wait()
        return await keep_reading(*arguments)

    monkeypatch.setattr(attempt, "BATCH_SECONDS", 3600)
    monkeypatch.setattr(shop.vocabulary, "current", held_up)
    turn = asyncio.create_task(member.call("POST", "/api/chat", {"message": "I'm allergic to soy"}))
    await reached.wait()
    await member.call("DELETE", ME)
    erased.set()
    await turn
    assert (await member.call("GET", "/api/preferences"))["items"] == []
