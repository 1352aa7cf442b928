"""What shoppers really do, as the analyst then reports it."""

from decimal import Decimal

import pytest
from pydantic import SecretStr

from agent_graph.analyst.periods import today
from agent_graph.analyst.simulation import simulate
from shop.infra.errors import ConflictError
from shopgraph.client import ShopClient
from tests.analyst.merchant import Merchant
from tests.security.callers import ADMIN, ADMIN_KEY, add, order
from tests.support import collect

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.fixture
def settings(settings):
    charges = {"delivery_charge": Decimal(5), "tax_percent": Decimal(10)}
    ours = {"text_model": "off", "admin_key": SecretStr(ADMIN_KEY), **charges}
    return settings.model_copy(update=ours)


async def test_revenue_is_the_goods_less_a_discount_whose_parts_add_up(http, client):
    merchant = Merchant(http)
    for question in ("revenue by month", "why did order value fall last month?", "best sellers"):
        assert (await merchant.ask(question)).table["rows"] == []

    await http.put("/api/admin/coupons/ONE", json={"amount": "1.00"}, headers=ADMIN)
    await add(client, "dawn")
    await add(client, "dusk")
    await client.call("POST", "/api/checkout/terms", {"coupon": "ONE"})
    placed = await order(client, "noon")  # 43 + 55 + 120
    cancelled = await order(client, "dawn")
    await client.call("POST", f"/api/orders/{cancelled['order_id']}/cancel")

    by_product = (await merchant.ask("revenue by product")).table["rows"]
    assert by_product == [["Noon Watch", 119.45], ["Dusk Watch", 54.75], ["Dawn Watch", 42.8]]
    answer = await merchant.ask("revenue, delivery charges, tax and discounts")
    assert answer.table["rows"] == [[217, 5, 22.2, 1]]
    assert placed["total"]["amount"] == "244.20"
    assert "simulated" not in answer.text


async def test_a_search_shows_only_if_two_people_made_it_and_it_is_not_personal(http, shop):
    for search in ("kayak for Ada Byron", *["lawn mower", "trombone"] * 2):
        await collect((await ShopClient.guest(http)).say(search))
    await shop.database.execute("UPDATE searches SET trace = replace(trace, 'trombone', 'a@b.c')")
    answer = await Merchant(http).ask("what do people search for and not find?")
    assert dict(answer.table["rows"]) == {"(withheld)": 3, "lawn mower": 2}
    assert "Highest in failed searches: lawn mower" in answer.text


async def test_a_real_shop_takes_no_simulated_orders(shop):
    with pytest.raises(ConflictError, match="not the demo"):
        await simulate(shop.database, today(), seed=1)
