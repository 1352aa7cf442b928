"""Other agents, through the MCP SDK's own client."""

import asyncio
import time
from contextlib import asynccontextmanager
from decimal import Decimal
from itertools import cycle

import httpx2
import pytest
from mcp.types import PARSE_ERROR
from pydantic import HttpUrl

from shop.accounts.shoppers import add_guest
from shop.cart.coupons import Coupon, Coupons
from shop.infra.settings.access import Rate
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.agent import connected
from tests.security.callers import bearer, merchant_token, verdict
from tests.shop_tools import TOOLS
from tests.support import set_variant

ADDRESS = "12 Elm Road, Leeds LS1 4AB"
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


def transport_to(http):
    return httpx2.ASGITransport(http.app)


@asynccontextmanager
async def agent_of(person, http, transport=None, mode="auto"):
    grant = await person.call("POST", "/api/agents")
    async with connected(
        grant["url"], grant["token"], transport or transport_to(http), mode
    ) as agent:
        yield agent


async def ping(http, token, body=PING):
    headers = {"Accept": "application/json", **(bearer(token) if token else {})}
    return await http.post("/mcp", json=body, headers=headers)


def held(cart):
    return {line["variant_id"]: line["quantity"] for line in cart["lines"]}


async def test_an_agent_finds_and_compares_with_the_graphs_own_tools(http, client):
    async with agent_of(client, http) as agent:
        offered = (await agent.session.list_tools()).tools
        ours = {tool.name: tool for tool in TOOLS}
        for tool in offered:
            assert tool.description.startswith(ours[tool.name].description)
            assert "runtime" not in tool.input_schema["properties"]
        writers = {tool.name for tool in offered if not tool.annotations.read_only_hint}
        assert writers == {"add_to_cart", "update_cart", "remove_from_cart", "quote_cart"}

        for query, more, expected in [
            ("watches under $100", {"sort": "price_asc"}, ["dawn", "dusk"]),  # one is sold out
            ("watches under $100", {"skip": ["dawn"]}, ["dusk"]),
            ("the most expensive watch", {"limit": 1}, ["noon"]),
            ("a jacket, not leather", {}, ["harbor"]),
            ("无线耳机", {}, ["sony"]),
            ("Speckled Mug", {}, ["mug"]),
        ]:
            found = await agent.call("search_products", query=query, **more)
            assert [product["id"] for product in found["products"]] == expected, query
        for query, said in [("watches under $20", "from $43.00"), ("lawn mower", "lists no")]:
            found = await agent.call("search_products", query=query)
            assert found["products"] == []
            assert said in found["note"]

        jacket = await agent.call("get_product", product_id="harbor")
        assert [v["id"] for v in jacket["variants"] if not v["stock"]] == ["harbor-L-Red"]
        reviews = (await agent.call("read_reviews", product_id="dawn"))["reviews"]
        assert sorted(review["rating"] for review in reviews) == [2, 3, 3]
        table = await agent.call("compare_products", product_ids=["dawn", "dusk"])
        assert table["rows"][0]["values"] == ["$43.00", "$55.00"]


@pytest.mark.parametrize(
    ("mode", "version"), [("auto", "2026-07-28"), ("2026-07-28",) * 2, ("legacy", "2025-11-25")]
)
async def test_clients_with_and_without_a_handshake_are_served(http, client, mode, version):
    async with agent_of(client, http, mode=mode) as agent:
        assert agent.session.protocol_version == version
        await agent.call("add_to_cart", product_id="mug")
        assert (await agent.refusal("get_product", product_id="?"))["code"] == "product_not_found"
    assert held(await client.call("GET", "/api/cart")) == {"mug": 1}


async def test_only_the_shops_own_origin_is_served(http):
    async def status(site, origin):
        headers = {"Origin": origin, **bearer(merchant_token(scope="shop"))}
        return (await http.post(f"{site}/mcp", json=PING, headers=headers)).status_code

    for site in ("https://shop.example", "http://localhost:8000", "http://[::1]:8000"):
        assert await status(site, site) == 200
        for foreign in ("https://other.example", f"{site}.example", "http://localhost", "null", ""):
            assert await status(site, foreign) == 403
    assert await status("http://rebound.example", "http://rebound.example") == 403
    no_token = await http.post("/mcp", json=PING, headers={"Origin": "https://other.example"})
    assert verdict(no_token) == (403, "foreign_origin")


async def test_the_cart_takes_options_refuses_faults_and_heeds_a_retry_once(http, client):
    async with agent_of(client, http) as agent:
        unsure = await agent.refusal("add_to_cart", product_id="harbor", options={"size": "m"})
        assert unsure["options"] == {"size": ["M"], "color": ["Red", "Black"]}
        for code, arguments in [
            ("variant_required", {"product_id": "harbor"}),
            ("variant_not_found", {"product_id": "harbor", "options": {"size": "XXL"}}),
            ("invalid_request", {"product_id": "mug", "size": "M"}),
            ("invalid_request", {"product_id": "mug", "runtime": {}}),
            ("invalid_request", {"product_id": "mug", "quantity": -1}),
            ("not_enough_stock", {"product_id": "dawn", "quantity": 10**30}),
            ("product_not_found", {"product_id": "\0"}),
        ]:
            refusal = await agent.refusal("add_to_cart", **arguments)
            assert (refusal["code"], bool(refusal["remedy"])) == (code, True)
        assert (await agent.refusal("place_order"))["code"] == "unknown_tool"

        red = {"product_id": "harbor", "options": {"Size": "m", "color": "red"}}
        await asyncio.gather(*(agent.call("add_to_cart", **red, request_id="1") for _ in range(3)))
        await agent.call("add_to_cart", product_id="mug", request_id="1")
        await agent.call("add_to_cart", product_id="mug", request_id="2")
        assert held(await agent.call("view_cart")) == {"harbor-M-Red": 1, "mug": 2}
        await agent.call("update_cart", product_id="mug", quantity=5)
        await agent.call("remove_from_cart", product_id="harbor")
    assert held(await client.call("GET", "/api/cart")) == {"mug": 5}


async def test_replicas_answer_in_turn_and_only_the_person_orders(http, shop, client):
    async with in_process(shop.settings) as (replica, _):
        replicas = cycle([transport_to(http), transport_to(replica)])
        balancer = httpx2.MockTransport(lambda ask: next(replicas).handle_async_request(ask))
        async with agent_of(client, http, balancer) as agent:
            await agent.call("add_to_cart", product_id="dawn", quantity=2)
            quote = await agent.call("quote_cart")
            assert quote["approval_url"] == f"http://shop/approve?quote={quote['quote_id']}"
            assert await agent.status_of(quote) == "waiting"
            assert await shop.database.rows("SELECT FROM orders") == []
            order = await client.call("POST", "/api/checkout", quote)
            await client.call("POST", f"/api/quotes/{quote['quote_id']}/decline")  # too late
            outcome = await agent.call("check_quote", quote_id=quote["quote_id"])
    assert (outcome["status"], outcome["order"]["order_id"]) == ("ordered", order["order_id"])
    assert order["total"] == quote["total"] == {"amount": "86.00", "currency": "USD"}
    trail = await shop.database.rows("SELECT action, channel FROM audit")
    channels = {row["action"]: row["channel"] for row in trail}
    assert (channels["line_added"], channels["order_placed"]) == ("agent", "api")
    page = await http.get(quote["approval_url"])
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]


async def test_the_agent_learns_why_a_quote_came_to_nothing(http, shop, client):
    async with agent_of(client, http) as agent:
        await agent.call("add_to_cart", product_id="dawn")
        declined = await agent.call("quote_cart", request_id="1")
        await client.call("POST", f"/api/quotes/{declined['quote_id']}/decline")
        assert (await agent.call("quote_cart", request_id="1"))["status"] == "declined"
        assert (await client.call("GET", "/api/agents"))["waiting"] is None

        expired = await agent.call("quote_cart")
        await shop.database.execute("UPDATE quotes SET expires_at = now()")
        assert await agent.status_of(expired) == "expired"
        renewal = await client.call("POST", "/api/checkout/quote")
        assert (await client.call("GET", "/api/agents"))["waiting"] == renewal
        outcome = await agent.call("check_quote", quote_id=expired["quote_id"])
        assert outcome["renewed_as"] == renewal["quote_id"]

        await set_variant(shop, "dawn", price=50)
        outcome = await agent.call("check_quote", quote_id=renewal["quote_id"])
        assert (outcome["status"], "$50.00" in outcome["reason"]) == ("changed", True)
        outgrown = await agent.call("quote_cart")
        await agent.call("add_to_cart", product_id="mug")
        assert await agent.status_of(outgrown) == "changed"
    async with agent_of(await ShopClient.guest(http), http) as stranger:
        refusal = await stranger.refusal("check_quote", quote_id=outgrown["quote_id"])
        assert refusal["code"] == "quote_not_found"


@pytest.mark.parametrize(
    "changes", [{"delivery_charge": Decimal(5), "tax_percent": Decimal(10), "require_address": 1}]
)
async def test_a_quote_has_the_charges_and_keeps_the_address_to_the_person(http, shop, client):
    await Coupons(shop.database).put(Coupon(code="THREE", amount=3))
    async with agent_of(client, http) as agent:
        await agent.call("add_to_cart", product_id="dawn")
        assert "`address`" in (await agent.refusal("quote_cart"))["remedy"]
        quote = await agent.call("quote_cart", address=ADDRESS, coupon="three")
        order = await client.call("POST", "/api/checkout", quote)
        outcome = await agent.call("check_quote", quote_id=quote["quote_id"])
    assert quote["total"]["amount"] == order["total"]["amount"] == "49.50"
    assert order["address"] == ADDRESS
    assert ADDRESS not in str(outcome)


@pytest.mark.parametrize(
    "changes", [{"checkout": "shopify", "store_url": HttpUrl("https://store.example")}]
)
async def test_a_hand_off_gives_its_link_to_the_person_alone(http, shop, client):
    await set_variant(shop, "dawn", store_id="shopify:7")
    async with agent_of(client, http) as agent:
        await agent.call("add_to_cart", product_id="dawn")
        quote = await agent.call("quote_cart")
        link = (await client.call("POST", "/api/checkout", quote))["url"]
        outcome = await agent.call("check_quote", quote_id=quote["quote_id"])
    assert (outcome["status"], outcome["hand_off_to"]) == ("handed_off", "store.example")
    assert link not in str(outcome)


async def test_who_is_let_in_and_until_when(http):
    async def guest_with_agent():
        guest = (await http.post("/api/shoppers")).json()
        person = ShopClient(http, guest["token"])
        agent = await person.call("POST", "/api/agents")
        assert (await ping(http, agent["token"])).json()["result"] == {}
        return guest["token"], person, agent

    token, person, disconnected = await guest_with_agent()
    assert verdict(await ping(http, None)) == (401, "token_required")
    for can_approve in (token, merchant_token()):
        assert verdict(await ping(http, can_approve)) == (403, "token_can_approve")
    assert (await ping(http, merchant_token(scope="shop"))).is_success
    assert (await ping(http, disconnected["token"], {"a": "a" * 300_000})).status_code == 413
    for garbled in (b"{", b"\xff\xfe\0", rb'{"jsonrpc": "2.0", "id": "\ud800", "method": "ping"}'):
        headers = {"Content-Type": "application/json", **bearer(disconnected["token"])}
        answer = await http.post("/mcp", content=garbled, headers=headers)
        assert (answer.status_code, answer.json()["error"]["code"]) == (400, PARSE_ERROR)
    assert (await person.call("GET", "/api/agents"))["items"][0]["used_at"]
    await person.call("DELETE", f"/api/agents/{disconnected['agent_id']}")

    _, person, erased = await guest_with_agent()
    await person.call("DELETE", "/api/shoppers/me")
    token, _, left_behind = await guest_with_agent()
    customer = ShopClient(http, merchant_token())
    await customer.call("POST", "/api/shoppers/merge", {"guest_token": token})
    for agent in (disconnected, erased, left_behind):
        assert verdict(await ping(http, agent["token"])) == (401, "token_invalid")

    answers = [await http.post("/api/agents", headers=customer.headers) for _ in range(11)]
    assert verdict(answers[-1]) == (409, "too_many_agents")
    assert all(answer.is_success for answer in answers[:-1])


async def test_an_agent_outlasts_a_sign_in_but_not_its_guest(application):
    http, service = application
    soon = int(time.time()) + 900
    guest = service.tokens.issue(await add_guest(service.shop.database), ["shop", "approve"], soon)
    grants = [
        await ShopClient(http, token).call("POST", "/api/agents")
        for token in (guest, merchant_token(exp=soon))
    ]
    of_guest, of_customer = [await service.tokens.verify(grant["token"]) for grant in grants]
    assert of_guest.expiry == soon < of_customer.expiry


@pytest.mark.parametrize("changes", [{"rate_limit": Rate(4, "day")}])
async def test_an_agent_over_the_rate_limit_can_still_be_disconnected(http, client):
    agent = await client.call("POST", "/api/agents")
    statuses = [(await ping(http, agent["token"])).status_code for _ in range(5)]
    assert statuses == [200] * 4 + [429]
    await client.call("DELETE", f"/api/agents/{agent['agent_id']}")
    assert [(await ping(http, None)).status_code for _ in range(40)][-1] == 429
