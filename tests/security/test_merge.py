import asyncio

import pytest

from api.turns import attempt
from shop.cart import merge as cart_merge
from shop.cart.coupons import Coupon, Coupons
from shop.infra.errors import NotFoundError
from shop.infra.idempotency import Actor
from shopgraph.client import ProblemError, ShopClient
from tests.personal_data import EXPORT, ME, busy_guest, holding, refusal
from tests.security.callers import PHOTO, add, merchant_token, order
from tests.support import collect, eventually, named, set_variant, stalled
from tools import preferences

TERMS = "/api/checkout/terms"


@pytest.fixture
def member(http):
    return ShopClient(http, merchant_token())


def token_of(client):
    return client.headers["Authorization"].split()[1]


async def merge(member, token):
    return await member.call("POST", "/api/shoppers/merge", {"guest_token": token})


def quantities(lines):
    return {line["product_id"]: line["quantity"] for line in lines}


async def test_a_cart_is_moved_once_however_often_it_is_asked(member, client):
    await add(member, "dawn", 2)
    await add(client, "dawn", 3)
    await add(client, "mug")
    quote = await member.call("POST", "/api/checkout/quote")
    first, *others = await asyncio.gather(*(merge(member, token_of(client)) for _ in range(8)))
    assert (quantities(first["lines"]), first["left_out"]) == ({"dawn": 5, "mug": 1}, [])
    assert others == [first] * 7
    assert await refusal(client, "GET", "/api/cart") == 401
    with pytest.raises(ProblemError, match="cart has changed"):
        await member.call("POST", "/api/checkout", quote)
    quote = await member.call("POST", "/api/checkout/quote")
    await merge(member, token_of(client))
    assert (await member.call("POST", "/api/checkout", quote))["total"] == first["total"]


async def test_what_does_not_fit_is_named(member, client, shop, monkeypatch):
    monkeypatch.setattr(cart_merge, "MOST_LINES", 3)
    for shopper in (member, client):
        await add(shopper, "dusk", 2)
        await add(shopper, "mug", 600)
    for product_id in ("noon", "dawn", "case"):
        await add(client, product_id)
    await set_variant(shop, "noon", retired=True)
    merged = await merge(member, token_of(client))
    assert quantities(merged["lines"]) == {"dusk": 3, "mug": 999, "dawn": 1}
    assert [(x["product_id"], x["quantity"], x["reason"]) for x in merged["left_out"]] == [
        ("dusk", 1, "not_enough_stock"),
        ("mug", 201, "too_many_units"),
        ("noon", 1, "unavailable"),
        ("case", 1, "cart_full"),
    ]
    assert await merge(member, token_of(client)) == merged


async def test_only_a_guests_cart_is_merged_and_only_at_sign_in(http, member, client, service):
    await add(client, "dawn")
    other = await ShopClient.guest(http)
    powerless = (await client.call("POST", "/api/tokens", {"scopes": []}))["token"]
    for caller, token, code in [
        (other, token_of(client), "sign_in_required"),
        (member, merchant_token(sub="grace"), "guest_token_invalid"),
        (member, service.tokens.issue("shp_erased", ["shop"]), "guest_token_invalid"),
        (member, "nonsense", "guest_token_invalid"),
        (member, powerless, "missing_scope"),
    ]:
        with pytest.raises(ProblemError) as refusal:
            await merge(caller, token)
        assert refusal.value.problem["code"] == code
    assert quantities((await client.call("GET", "/api/cart"))["lines"]) == {"dawn": 1}


async def test_all_of_the_guests_becomes_the_customers(http, member, shop):
    guest, marks = await busy_guest(http, shop, "sesame")
    other, _ = await busy_guest(http, shop, "celery")
    before, untouched = await guest.call("GET", EXPORT), await other.call("GET", EXPORT)
    await merge(member, token_of(guest))
    after = await member.call("GET", EXPORT)
    differing = {name for name in before if before[name] != after[name]}
    assert differing == {"shopper_id", "shoppers", "outbox", "audit", "receipts", "agents"}
    for name, key in [("audit", "id"), ("receipts", "created_at"), ("outbox", "order_id")]:
        assert {row[key] for row in before[name]} <= {row[key] for row in after[name]}
    assert after["outbox"][0]["body"]["data"]["shopper_id"] == "usr_ada"
    assert after["agents"] == []
    assert await holding(shop, marks[1:3]) == {"receipts"}  # the guest's id, for a repeated merge
    assert await other.call("GET", EXPORT) == untouched
    await member.call("POST", f"/api/orders/{guest.order_id}/cancel")
    assert await member.call("DELETE", ME) is None
    assert await holding(shop, [*marks, "usr_ada"]) == set()


async def test_the_guests_token_only_repeats_its_merge(http, member, client, shop):
    [guest] = await shop.database.rows("SELECT id FROM shoppers")
    await add(client, "dawn")
    await merge(member, token_of(client))
    for request in [("GET", EXPORT), ("POST", "/api/chat", {"message": "hello"})]:
        assert await refusal(client, *request) == 401
    with pytest.raises(ProblemError, match="signed in already"):
        await merge(ShopClient(http, merchant_token(sub="grace")), token_of(client))
    # As for requests that were let in just before the merge.
    with pytest.raises(NotFoundError):
        await shop.checkout.update_terms(Actor(guest["id"]), address="1 Late Lane")
    with pytest.raises(NotFoundError):
        await shop.uploads.add(guest["id"], PHOTO)
    await add(member, "mug")
    assert quantities((await merge(member, token_of(client)))["lines"]) == {"dawn": 1, "mug": 1}


@pytest.mark.parametrize("own_mugs", [0, 1])
async def test_a_paused_checkout_carries_on_but_never_for_other_goods(member, client, own_mugs):
    if own_mugs:
        await add(member, "mug")
    await collect(client.say("add the Dawn Watch and check out"))
    await merge(member, token_of(client))
    member.thread_id, member.pending = client.thread_id, client.pending
    events = await collect(member.answer({"approve": True}))
    assert len(named(events, "order")) == 1 - own_mugs
    assert [len(asked["quote"]["lines"]) for asked in named(events, "confirmation")] == [
        2
    ] * own_mugs


async def test_a_running_turn_ends_as_the_customers_and_writes_once(
    member, client, shop, monkeypatch
):
    monkeypatch.setattr(attempt, "BATCH_SECONDS", 3600)
    message = "add the Speckled Mug and show me granola"
    async with stalled(shop, "searches") as reached:
        turn = asyncio.create_task(collect(client.say(message)))
        await reached()
        assert quantities((await merge(member, token_of(client)))["lines"]) == {"mug": 1}
    assert [done["status"] for done in named(await turn, "done")] == ["completed"]
    assert quantities((await member.call("GET", "/api/cart"))["lines"]) == {"mug": 1}
    thread = await member.call("GET", f"/api/threads/{client.thread_id}")
    assert [said["role"] for said in thread["messages"]] == ["user", "assistant"]


@pytest.mark.usefixtures("no_periodic_jobs")
async def test_a_merge_does_not_deadlock_with_a_new_thread(member, client, shop, caplog):
    async def waiting(count):
        query = """SELECT FROM pg_stat_activity
            WHERE datname = current_database() AND wait_event_type = 'Lock'"""
        return len(await shop.database.rows(query)) >= count

    async with stalled(shop, "outbox") as reached:
        merging = asyncio.create_task(merge(member, token_of(client)))
        await reached()
        turn = asyncio.create_task(collect(client.say("add the Speckled Mug")))
        await eventually(lambda: waiting(2))
    await merging
    assert (await turn)[-1]["status"] == "completed"
    assert "deadlock" not in caplog.text
    assert quantities((await member.call("GET", "/api/cart"))["lines"]) == {"mug": 1}


async def test_the_customers_address_and_the_guests_coupon_win(member, client, shop):
    for shopper, code in [(member, "OLD"), (client, "NEW")]:
        await Coupons(shop.database).put(Coupon(code=code, amount=1))
        await add(shopper, "dawn")
        await shopper.call("POST", TERMS, {"coupon": code, "address": f"1 {code} Street"})
    await merge(member, token_of(client))
    terms = await member.call("GET", TERMS)
    assert (terms["address"], terms["coupon"]) == ("1 OLD Street", "NEW")


async def test_allergies_add_up_past_the_limit_and_the_later_size_wins(member, client, monkeypatch):
    monkeypatch.setattr(preferences, "MOST_PREFERENCES", 2)
    for shopper, allergy, size in [(client, "soy", "M"), (member, "sesame", "L")]:
        for place, message in enumerate([f"I am allergic to {allergy}", f"I wear {size}"]):
            await shopper.call("POST", "/api/chat", {"message": message, "message_id": f"m{place}"})
    await merge(member, token_of(client))
    kept = (await member.call("GET", "/api/preferences"))["items"]
    assert [preference["value"] for preference in kept] == ["sesame", "soy", "L"]
    assert len((await member.call("GET", "/api/threads"))["items"]) == 4


@pytest.mark.parametrize("changes", [{"unpaid_order_hours": 2}])
async def test_a_guests_order_keeps_its_deadline(member, client):
    placed = await order(client, "dawn")
    await merge(member, token_of(client))
    assert placed["expires_at"]
    assert (await member.call("GET", "/api/orders"))["items"] == [placed]


@pytest.mark.parametrize("limited", ["guest", "customer"])
async def test_a_token_that_may_not_approve_moves_only_the_cart(http, member, client, limited):
    await order(client, "dawn")
    await add(client, "mug")
    if limited == "guest":
        await merge(
            member, (await client.call("POST", "/api/tokens", {"scopes": ["shop"]}))["token"]
        )
    else:
        await merge(ShopClient(http, merchant_token(scope="shop")), token_of(client))
    assert quantities((await member.call("GET", "/api/cart"))["lines"]) == {"mug": 1}
    assert [len((await who.call("GET", "/api/orders"))["items"]) for who in (member, client)] == [
        0,
        1,
    ]
