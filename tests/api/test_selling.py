"""A shop with charges, coupons and addresses, from the shopper's side and the merchant's."""

import io

import pytest
from pydantic import SecretStr
from rich.console import Console

from shop.infra.settings import Settings
from shopgraph.client import ProblemError, ShopClient
from shopgraph.evaluation.scratch import in_process
from shopgraph.screen import Screen
from tests.documents import RETURNS
from tests.support import collect, named, reply, shown

ADDRESS = "Ann Lee, 12 Watch Hill Road, Westerly"
TRACKING = {"carrier": "UPS", "number": "1Z999", "url": "https://track.example/1Z999"}


@pytest.fixture
def selling():
    return {"delivery_charge": 5, "tax_percent": 10, "require_address": True}


@pytest.fixture
async def http(settings, selling):
    ours = {"admin_key": SecretStr("open sesame"), "text_model": "off", **selling}
    async with in_process(Settings(database_url=settings.database_url, **ours)) as (http, _):
        yield http


@pytest.fixture
def admin(http):
    return ShopClient(http, "open sesame")


async def say(client, *messages):
    return [await collect(client.say(message)) for message in messages][-1]


def quoted(client):
    quote = client.pending["quote"]
    return quote["total"]["amount"], quote["coupon"], quote["address"]


async def refusal(client, *request):
    with pytest.raises(ProblemError) as error:
        await client.call(*request)
    return error.value.problem["code"]


async def test_from_the_address_to_the_parcel(http, client, admin, shop):
    await admin.call("PUT", "/api/admin/coupons/save10", {"percent": 10})
    await http.post(
        "/api/admin/documents", files={"file": ("r.md", RETURNS)}, headers=admin.headers
    )
    await say(client, "add the Dawn Watch and check out")
    assert client.pending["event"] == "clarification"
    await say(client, "never mind")
    assert client.pending is None
    assert shown(await say(client, "check out", "show me mugs")) == ["mug"]
    assert named(await say(client, "check out", "How long does delivery take?"), "citation")
    assert (await client.call("GET", "/api/checkout/terms"))["address"] is None

    await collect(client.answer({"text": ADDRESS}))
    assert quoted(client) == ("52.80", None, ADDRESS)
    assert "no coupon NOPE1" in reply(await say(client, "use code NOPE1"))
    events = await say(client, "yes, use code SAVE10")
    assert quoted(client) == ("48.07", "SAVE10", ADDRESS)
    screen = Screen(Console(file=(printed := io.StringIO()), width=200), "en")
    for event in events:
        screen.show(event)
    assert all(part in printed.getvalue() for part in ("-$4.30", "Delivery", "$4.37", ADDRESS))
    assert named(await say(client, "How long do I have to return it?"), "citation")
    await say(client, "remove the coupon")
    assert quoted(client) == ("52.80", None, ADDRESS)
    await say(client, "change the address", "Hauptstraße 5, 10115 Berlin", "SAVE10")
    assert quoted(client) == ("48.07", "SAVE10", "Ann Lee, Hauptstraße 5, 10115 Berlin")

    await admin.call("DELETE", "/api/admin/coupons/SAVE10")
    assert not named(await say(client, "yes"), "order")
    assert quoted(client)[:2] == ("52.80", None)
    [placed] = named(await say(client, "yes"), "order")
    assert placed["order"]["total"]["amount"] == "52.80"
    assert not await shop.database.rows("SELECT FROM searches WHERE trace::text ~* 'hill|berlin'")

    order = f"/api/admin/orders/{placed['order']['order_id']}"
    await admin.call("POST", f"{order}/status", {"status": "shipped", "tracking": TRACKING})
    for question, status in [
        ("where is my order?", "shipped"),
        ("track my order", "shipped"),
        ("has my order shipped?", "shipped"),
        ("cancel my order", "shipped"),
        ("我的订单到哪了？", "已发货"),
        ("我的订单发货了吗", "已发货"),
    ]:
        answer = reply(await say(client, question))
        assert all(part in answer for part in (status, *TRACKING.values())), question
    assert await refusal(admin, "POST", f"{order}/cancel") == "order_shipped"
    await admin.call("POST", f"{order}/status", {"status": "delivered"})
    paid = await admin.call("POST", f"{order}/paid")
    assert (paid["status"], paid["payment"], paid["tracking"]) == ("delivered", "paid", TRACKING)
    back = "POST", f"{order}/status", {"status": "shipped"}
    assert await refusal(admin, *back) == "order_delivered"

    await admin.call("PUT", "/api/admin/coupons/SAVE10", {"amount": "3"})
    await say(client, "删除我的地址", "把晨光手表加入购物车", "结算", "用优惠码 SAVE10", ADDRESS)
    assert quoted(client) == ("49.50", "SAVE10", ADDRESS)
    assert "运费" in client.pending["question"]


async def test_a_price_and_stock_set_by_sku_count_at_once(client, admin):
    async def update(*items):
        return await admin.call("POST", "/api/admin/inventory", {"items": items})

    await client.call("POST", "/api/cart/add", {"product_id": "noon"})
    quote = await client.call("POST", "/api/checkout/quote", {"address": ADDRESS})
    for fault, code in [({"sku": "nil"}, "sku_not_found"), ({"price": "1.005"}, "bad_price")]:
        items = [{"sku": "noon", "price": "1"}, {"sku": "dusk", "price": "2"} | fault]
        assert await refusal(admin, "POST", "/api/admin/inventory", {"items": items}) == code
    assert shown(await say(client, "watches under $50")) == ["dawn"]

    updated = await update({"sku": "noon", "price": "20"}, {"sku": "dawn", "stock": 0})
    offers = [(item["price"]["amount"], item["stock"]) for item in updated["items"]]
    assert offers == [("20.00", 10), ("43.00", 0)]
    assert shown(await say(client, "watches under $50")) == ["noon"]
    assert await refusal(client, "POST", "/api/checkout", quote) == "price_changed"
    quote = await client.call("POST", "/api/checkout/quote")
    await update({"sku": "noon", "stock": 0})
    assert await refusal(client, "POST", "/api/checkout", quote) == "not_enough_stock"
    await update({"sku": "noon", "stock": None})
    assert (await client.call("POST", "/api/checkout", quote))["total"]["amount"] == "27.50"


@pytest.mark.parametrize("selling", [{"checkout": "shopify", "store_url": "https://store.example"}])
async def test_a_hand_off_never_says_that_an_order_was_placed(client, shop):
    assert "id there is not known" in reply(await say(client, "add the Dawn Watch and check out"))
    assert client.pending is None
    await shop.database.execute("UPDATE variants SET store_id = 'shopify:7' WHERE id = 'dawn'")
    await say(client, "check out with code SAVE10")
    assert "place the order" not in client.pending["question"]
    events = await collect(client.answer({"approve": True}))
    [handoff] = named(events, "handoff")
    assert handoff["handoff"]["url"] == "https://store.example/cart/7:1?discount=SAVE10"
    assert reply(events).startswith("Nothing is ordered yet")
    assert not named(events, "order")
    assert "store.example" in reply(await say(client, "where is my order?"))
