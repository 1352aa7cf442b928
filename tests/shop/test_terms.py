import json
from datetime import UTC, datetime
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from api.privacy.merge import merge_shoppers
from shop.cart.carts import Edit
from shop.cart.charges import calculate_charges
from shop.cart.coupons import Coupon, Coupons
from shop.importing.importer import import_files
from shop.infra.errors import SetupError, ShopError
from shop.infra.idempotency import Actor
from shop.infra.money import Money, smallest_unit
from shop.infra.settings import Settings, load_settings
from shop.infra.settings.selling import Selling
from shop.shop import Shop

ADDRESS = "12 Elm Road, Leeds LS1 4AB"
STORE = "https://store.example/en/"


def with_settings(shop, **settings):
    return Shop(shop.database, Settings(**settings), "off", "off")


async def fill(shop, actor, *lines):
    edits = [Edit(action="add", product_id=p, variant_id=v, quantity=n) for p, v, n in lines]
    await shop.carts.edit(actor, edits)


async def refusal_of(call):
    with pytest.raises(ShopError) as refusal:
        await call
    return refusal.value.code


@pytest.mark.parametrize(
    ("goods", "offer", "settings", "total", "tax"),
    [
        ("49.99 USD", None, {"delivery_charge": 5, "free_delivery_from": 50}, "54.99", None),
        ("50.00 USD", None, {"delivery_charge": 5, "free_delivery_from": 50}, "50.00", None),
        ("50.00 USD", {"amount": 1}, {"delivery_charge": 5, "free_delivery_from": 50}, "54", None),
        ("10.10 USD", None, {"tax_percent": 5}, "10.61", "0.51"),
        (
            "115 GBP",
            None,
            {"delivery_charge": 5, "tax_percent": 20, "tax_included": 1},
            "120",
            "20",
        ),
        ("19.99 USD", {"percent": 15}, {"tax_percent": "8.875"}, "18.50", "1.51"),
        ("8.00 USD", {"amount": 20}, {"delivery_charge": 5}, "5.00", None),
        ("1005 JPY", {"percent": 10}, {"tax_percent": 10}, "994", "90"),
    ],
)
def test_totals(goods, offer, settings, total, tax):
    amount, currency = goods.split()
    coupon = offer and Coupon(code="X", **offer)
    charges = calculate_charges(
        Money(amount=amount, currency=currency), coupon, Selling(**settings)
    )
    assert charges.total.amount == Decimal(total)
    assert (charges.tax and charges.tax.amount.amount) == (tax and Decimal(tax))


@given(
    st.integers(0, 10**9),
    st.sampled_from(["USD", "JPY", "KWD"]),
    st.decimals("0.01", 100, places=2),
    st.decimals("0.001", 30, places=3),
)
def test_a_total_is_whole_coins_and_within_rounding_of_the_exact_one(coins, currency, off, tax):
    coin = smallest_unit(currency)
    goods, coupon = Money(amount=coins * coin, currency=currency), Coupon(code="X", percent=off)
    total = calculate_charges(
        goods, coupon, Selling(delivery_charge=5, tax_percent=tax)
    ).total.amount
    exact = (Fraction(goods.amount) * (1 - Fraction(off) / 100) + 5) * (1 + Fraction(tax) / 100)
    assert total % coin == 0
    assert abs(Fraction(total) - exact) <= Fraction(coin) * Fraction(115, 100)


async def test_an_order_is_made_on_the_approved_terms_or_not_at_all(shop, actor):
    settings = {"delivery_charge": 5, "tax_percent": 10, "require_address": True}
    seller, coupons = with_settings(shop, **settings), Coupons(shop.database)
    checkout, save = seller.checkout, Coupon(code="SAVE10", percent=10, minimum=80)
    await coupons.put(save)
    await fill(shop, actor, ("dawn", None, 1))
    assert await refusal_of(checkout.quote(actor)) == "address_required"
    assert await refusal_of(checkout.quote(actor, address="12")) == "address_invalid"
    assert await refusal_of(checkout.update_terms(actor, coupon="NOPE")) == "coupon_unknown"

    small = await checkout.quote(actor, coupon="ｓave10", address=ADDRESS.replace(", ", ",\n"))
    assert (small.total.amount, small.coupon, small.address) == (Decimal("52.80"), None, ADDRESS)
    assert small.unused_coupon.reason == "coupon_minimum"
    await fill(shop, actor, ("dawn", None, 1))
    quote = await checkout.quote(actor)

    for change in ({"percent": 20}, {"expires_at": datetime(2020, 1, 1, tzinfo=UTC)}):
        await coupons.put(save.model_copy(update=change))
        assert await refusal_of(checkout.approve(actor, quote.quote_id)) == "terms_changed"
    assert await refusal_of(checkout.update_terms(actor, coupon="SAVE10")) == "coupon_expired"
    await coupons.put(save)
    for change in ({"delivery_charge": 4}, {"tax_percent": 11}, {"tax_included": True}):
        restarted = with_settings(shop, **settings | change).checkout
        assert await refusal_of(restarted.approve(actor, quote.quote_id)) == "terms_changed"
    await checkout.update_terms(actor, address="1 Other Street, York")
    assert await refusal_of(checkout.approve(actor, quote.quote_id)) == "quote_withdrawn"
    assert await shop.orders.for_shopper(actor.shopper_id) == []

    quote = await checkout.quote(actor, address=ADDRESS)
    order = await checkout.approve(actor, quote.quote_id)
    assert order.total.amount == quote.total.amount == Decimal("90.64")
    assert (order.charges, order.coupon, order.address) == (quote.charges, "SAVE10", ADDRESS)
    left = await checkout.current_terms(actor.shopper_id)
    assert (left.coupon, left.unused_coupon, left.address) == (None, None, ADDRESS)


async def test_a_coupon_and_an_address_follow_a_guests_cart(shop, actor):
    await Coupons(shop.database).put(Coupon(code="A1", amount=1))
    await fill(shop, actor, ("dawn", None, 1))
    terms = await shop.checkout.update_terms(actor, coupon="A1", address=ADDRESS)
    await merge_shoppers(shop.idempotency, Actor("usr_ann", may_approve=True), actor)
    assert await shop.checkout.current_terms("usr_ann") == terms


async def import_exports(shop, folder):
    variants = [{"id": 70881412, "option1": "S", "price": "9.00", "sku": "TEE-S"}]
    exports = {
        "products.json": json.dumps(
            {"products": [{"handle": "tee", "title": "Tee", "variants": variants}]}
        ),
        "shopify.csv": "Handle,Title,Variant SKU,Variant Price\nhat,Hat,1234,5.00\n",
        "woo.csv": "ID,Type,SKU,Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)\n"
        "123,simple,CUP,Cup,4,,,\n"
        '400,variable,SOCK,Sock,,,Size,"S, M"\n'
        "456,variation,SOCK-S,Sock - S,3,SOCK,Size,S\n"
        "457,variation,SOCK-ANY,Sock,3,SOCK,Size,\n",
    }
    for name, text in exports.items():
        (folder / name).write_text(text)
    await import_files(shop.database.url, [folder / name for name in exports])


async def test_a_hand_off_is_a_link_and_no_order(shop, actor, tmp_path):
    await import_exports(shop, tmp_path)
    shopify = with_settings(shop, checkout="shopify", store_url=STORE).checkout
    woo = with_settings(shop, checkout="woocommerce", store_url=STORE).checkout

    await fill(shop, actor, ("tee", None, 2))
    quote = await shopify.quote(actor, coupon="A&B 1")
    handoff = await shopify.approve(actor, quote.quote_id)
    assert handoff.url == "https://store.example/en/cart/70881412:2?discount=A%26B%201"
    assert await shopify.approve(actor, quote.quote_id) == handoff
    assert handoff.lines[0].sku == "TEE-S"
    assert await refusal_of(shop.checkout.approve(actor, quote.quote_id)) == "terms_changed"
    assert await refusal_of(woo.quote(actor)) == "no_store_id"
    await fill(shop, actor, ("hat", None, 1))
    assert await refusal_of(shopify.quote(actor)) == "no_store_id"

    await shop.carts.edit(actor, [Edit(action="remove", product_id=p) for p in ("tee", "hat")])
    await fill(shop, actor, ("123", None, 2), ("400", "456", 1))
    handoff = await woo.approve(actor, (await woo.quote(actor, coupon="SPRING10")).quote_id)
    assert handoff.url == f"{STORE}checkout-link/?products=123:2,456:1&coupon=SPRING10"
    await fill(shop, actor, ("400", "457:M", 1))
    assert await refusal_of(woo.quote(actor)) == "no_store_id"
    assert await shop.orders.for_shopper(actor.shopper_id) == []


@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({"CHECKOUT": "shopify"}, "set SHOPGRAPH_STORE_URL"),
        ({"CHECKOUT": "shopify", "STORE_URL": STORE, "TAX_PERCENT": "5"}, "TAX_PERCENT: unset"),
        ({"CHECKOUT": "webhook", "WEBHOOK_URL": STORE}, "set SHOPGRAPH_WEBHOOK_SECRET"),
        ({"WEBHOOK_URL": STORE}, "set it to `webhook`"),
        ({"WEBHOOK_SECRET": "whsec_c2hvcnQ="}, "openssl rand"),
    ],
)
def test_settings_that_cannot_work_are_refused(monkeypatch, environment, advice):
    for name, value in environment.items():
        monkeypatch.setenv(f"SHOPGRAPH_{name}", value)
    with pytest.raises(SetupError, match=advice):
        load_settings()
