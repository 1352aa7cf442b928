"""No sequence of imports and orders makes a unit, or sells one twice."""

import json
import random
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from shop.accounts.shoppers import add_guest
from shop.cart.carts import Edit
from shop.cart.merge import move_cart
from shop.catalog.offers import OfferUpdate, update_offers
from shop.catalog.sale_dates import follow_sale_dates
from shop.importing.importer import undo_import
from shop.infra.errors import ConflictError
from shop.infra.idempotency import Actor
from shop.infra.settings import Settings
from shop.orders.order_book import OrderBook
from shop.orders.outbox import deliver_webhook
from shop.search.conditions import PriceBetween
from tests.support import stock_of
from tests.web import answer, website

# Each variant's product and pool: a cup, a tee whose sizes share their stock, and a cap.
VARIANTS = {
    "cup": ("cup", "cup"),
    "tee:S": ("tee", "tee"),
    "tee:M": ("tee", "tee"),
    "cap:S": ("cap", "cap:S"),
    "cap:M": ("cap", "cap:M"),
}
ROWS = {"cup": "cup,{}", "tee": "tee,{}S;M", "cap:S": "cap,{}S", "cap:M": "cap,{}M"}
STEPS = 70


@pytest.fixture
def settings(settings):
    return settings.model_copy(update={"text_model": "off", "guest_orders": 1000})


class Stockroom:
    """The model: what is on the shelves, and what is set aside for open orders."""

    def __init__(self):
        self.shelf, self.last_figure, self.open = Counter(), {}, {}
        self.before_import = None

    def for_sale(self, pool):
        set_aside = sum(units for of, units in self.open.values() if of == pool)
        return max(self.shelf[pool] - set_aside, 0)

    def read_figures(self, figures):
        for pool, figure in figures.items():
            is_repeated = figure == self.last_figure.get(pool)
            self.shelf[pool] = min(self.shelf[pool], figure) if is_repeated else figure
            self.last_figure[pool] = figure

    def ship(self, order_id):
        pool, units = self.open.pop(order_id)
        self.shelf[pool] -= units
        if self.before_import:
            self.before_import[0][pool] -= units


class Trade:
    """Each `do_` method takes one random step in both the shop and the model."""

    def __init__(self, shop, actor, load, buy, seed):
        self.shop, self.actor, self.load, self.buy = shop, actor, load, buy
        self.book, self.model, self.random = (
            OrderBook(shop.database),
            Stockroom(),
            random.Random(seed),
        )
        self.figures, self.ended, self.accepted, self.price = {}, [], set(), 100

    async def upload(self, figures, headers="id,title,size,stock,price"):
        self.price += 1  # so that every import is one that can be undone
        title = "Goods," if "title" in headers else ""
        rows = (
            f"{ROWS[pool].format(title)},{f'{figure},' * ('stock' in headers)}{self.price}"
            for pool, figure in figures.items()
        )
        await self.load("\n".join([headers, *rows, ""]))
        self.model.before_import = Counter(self.model.shelf), dict(self.model.last_figure)
        self.model.read_figures(figures if "stock" in headers else {})

    async def do_whole_import(self):
        self.figures = {pool: self.random.randrange(7) for pool in ROWS}
        await self.upload(self.figures)

    async def do_repeated_import(self):
        await self.upload(self.figures)

    async def do_stock_list(self):
        pool = self.random.choice(list(ROWS))
        await self.upload({pool: self.random.randrange(7)}, "id,size,stock,price")

    async def do_price_list(self):
        await self.upload(self.figures, "id,size,price")

    async def do_undo(self):
        if self.model.before_import:
            await undo_import(self.shop.database.url)
            self.model.shelf, self.model.last_figure = self.model.before_import
            self.model.before_import = None

    async def do_count(self):
        variant, units = self.random.choice(list(VARIANTS)), self.random.randrange(7)
        await update_offers(self.shop.database, [OfferUpdate(sku=variant, stock=units)])
        self.model.shelf[VARIANTS[variant][1]] = units
        self.model.before_import = None

    async def do_order(self):
        variant, units = self.random.choice(list(VARIANTS)), self.random.randint(1, 3)
        product, pool = VARIANTS[variant]
        if units <= self.model.for_sale(pool):
            self.model.open[await self.buy(product, units, variant)] = pool, units
        else:
            with pytest.raises(ConflictError, match="in stock"):
                await self.buy(product, units, variant)

    async def do_ship(self):
        for order_id in self._some(self.model.open):
            await self.book.advance(order_id, "shipped", None)
            self.model.ship(order_id)

    async def do_cancel(self):
        for order_id in self._some([*self.model.open, *self.ended[-1:]]):
            await self.shop.orders.cancel(self.actor, order_id)
            self.model.open.pop(order_id, None)
            self.ended.append(order_id)

    async def do_accept(self):
        for order_id in self._some(self.model.open):
            await self.book.accept(order_id)
            self.accepted.add(order_id)

    async def do_expiry(self):
        await self.shop.database.execute(
            "UPDATE orders SET expires_at = expires_at - interval '4 days'"
        )
        await self.book.expire_overdue()
        self.model.open = {key: of for key, of in self.model.open.items() if key in self.accepted}

    def _some(self, orders):
        return self.random.sample(list(orders), min(len(orders), 1))


WEIGHTS = {
    "whole_import": 1,
    "repeated_import": 2,
    "stock_list": 2,
    "price_list": 1,
    "undo": 1,
    "count": 1,
    "order": 10,
    "ship": 4,
    "cancel": 2,
    "accept": 1,
    "expiry": 1,
}


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 6))]
)
async def test_stock_always_agrees_with_a_simple_model(shop, actor, load, buy, seed):
    trade, history = Trade(shop, actor, load, buy, seed), []
    await trade.do_whole_import()
    trade.model.before_import = None
    for step in trade.random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
        history.append(step)
        await getattr(trade, f"do_{step}")()
        products = await shop.products.get_all(["cup", "tee", "cap"])
        expected = {variant: trade.model.for_sale(pool) for variant, (_, pool) in VARIANTS.items()}
        assert {v.id: v.stock for p in products for v in p.variants} == expected, history
        assert all(p.in_stock == any(v.stock for v in p.variants) for p in products), history


FIVE = "id,title,price,stock\ncup,Cup,4,5\n"


async def test_the_same_file_again_invents_nothing(shop, actor, load, buy):
    await load(FIVE)
    order_id = await buy("cup", 5)
    await load(FIVE)
    assert await stock_of(shop, "cup") == [0]
    await shop.orders.cancel(actor, order_id)
    assert await stock_of(shop, "cup") == [5]


async def test_shipped_units_stay_sold_until_the_merchant_recounts(shop, load, buy):
    await load(FIVE)
    await OrderBook(shop.database).advance(await buy("cup", 2), "shipped", None)
    assert ((await load(FIVE)).repeated_figures, await stock_of(shop, "cup")) == (1, [3])
    await load(FIVE, recount=True)
    assert await stock_of(shop, "cup") == [5]


class TestWithAWebhook:
    @pytest.fixture
    async def settings(self, settings):
        async with website() as site:
            site.pages["/"] = answer()
            secret = "whsec_" + "c2hvcGdyYXBo" * 4
            hook = {"checkout": "webhook", "webhook_url": site.url, "webhook_secret": secret}
            yield Settings(database_url=settings.database_url, text_model="off", **hook)

    async def test_an_order_that_it_took_is_kept_and_deducted_once(self, shop, actor, load, buy):
        await load(FIVE)
        await buy("cup", 2)
        [message] = await shop.database.rows("SELECT id FROM outbox")
        await deliver_webhook.work(shop, message["id"])
        [order] = await shop.orders.for_shopper(actor.shopper_id)
        assert (bool(order.accepted_at), order.expires_at) == (True, None)
        for figure in ("5", "3"):  # before and after the merchant's system has deducted it
            await load(FIVE.replace("5", figure))
            assert await stock_of(shop, "cup") == [3]


WOOCOMMERCE = (
    "ID,Type,Name,Stock,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)\n"
    'p,variable,Tee,3,,,Size,"S, M"\nS,variation,Tee,parent,9,id:p,Size,S\n'
    "M,variation,Tee,parent,9,id:p,Size,M\n"
)
SIZES = [{"id": size, "options": {"size": size}} for size in "SM"]


@pytest.mark.parametrize(
    "content",
    [
        WOOCOMMERCE,
        "sku,parent,title,size,price,stock\np,,Tee,,9,3\nS,p,,S,,\nM,p,,M,,\n",
        json.dumps({"id": "p", "title": "Tee", "price": 9, "stock": 3, "variants": SIZES}),
    ],
    ids=["woocommerce", "table", "native"],
)
async def test_variants_that_share_a_figure_sell_it_once(shop, actor, load, buy, content):
    await load(content)
    await shop.carts.edit(actor, [Edit(action="add", product_id="p", variant_id="S", quantity=2)])
    with pytest.raises(ConflictError, match="4 wanted, but 3 in stock"):
        await buy("p", 2, "M")
    await shop.carts.edit(actor, [Edit(action="add", product_id="p", variant_id="M")])
    await update_offers(shop.database, [OfferUpdate(sku="M", stock=2)])
    with pytest.raises(ConflictError, match="in stock"):
        await shop.checkout.quote(actor)
    [report] = await shop.database.rows("SELECT stock FROM report_products WHERE product_id = 'p'")
    assert report["stock"] == 2


async def test_a_variant_that_leaves_its_pool_frees_no_unit_of_it(shop, load, buy):
    await load(WOOCOMMERCE)
    await buy("p", 3, "M")
    await load(WOOCOMMERCE.replace("M,variation,Tee,parent", "M,variation,Tee,4"))
    assert await stock_of(shop, "p") == [0, 1]


async def test_an_open_order_still_counts_once_its_product_has_colours(shop, actor, load, buy):
    await load(FIVE)
    order_id = await buy("cup", 5)
    await load("id,title,color,price,stock\ncup,Cup,Red,4,3\ncup,Cup,Blue,4,2\n")
    assert await stock_of(shop, "cup") == [0, 0]
    await shop.orders.cancel(actor, order_id)
    assert await stock_of(shop, "cup") == [3, 2]


@pytest.mark.parametrize(("before", "after", "stock"), [("", "S", [1]), ("S", "S;M", [1, 1])])
async def test_a_figure_is_repeated_though_its_variants_change(
    shop, load, buy, before, after, stock
):
    table = "id,title,size,price,stock\ncup,Cup,{},4,5\n".format
    await load(table(before))
    await OrderBook(shop.database).advance(await buy("cup", 4), "shipped", None)
    await load(table(after))
    assert await stock_of(shop, "cup") == stock


async def test_in_stock_does_not_undo_a_count_of_none(shop, load):
    feed = "id,title,price,availability\ncup,Cup,4,in stock\n"
    await load(feed)
    await update_offers(shop.database, [OfferUpdate(sku="cup", stock=0)])
    await load(feed)
    assert await stock_of(shop, "cup") == [0]


async def test_carts_that_are_merged_keep_within_a_pool(shop, actor, load):
    await load(WOOCOMMERCE)
    guest = Actor(await add_guest(shop.database))
    for owner, size, units in [(actor, "S", 2), (guest, "M", 3)]:
        edit = Edit(action="add", product_id="p", variant_id=size, quantity=units)
        await shop.carts.edit(owner, [edit])
    async with shop.database.transaction() as connection:
        [left_out] = await move_cart(connection, guest.shopper_id, actor.shopper_id)
    assert (left_out.quantity, left_out.reason) == (2, "not_enough_stock")


async def test_a_sale_begins_and_ends_when_its_times_do(shop, actor, load, offers):
    async def let_a_day_pass():
        await shop.database.execute(
            """UPDATE variants SET sale_starts_at = sale_starts_at - interval '1 day',
            sale_ends_at = sale_ends_at - interval '1 day'"""
        )

    async def found_under_8():
        await follow_sale_dates.work(shop)
        found = await shop.search.browse([PriceBetween(minimum=7, maximum=8)], "price_asc", 9)
        return [product.id for product in found]

    start, end = (datetime.now(UTC) + timedelta(hours=hours) for hours in (12, 36))
    headers = "id,title,price,sale price,sale start,sale end\n"
    await load(f"{headers}cup,Cup,10,7.50,{start.isoformat()},{end.isoformat()}\n")
    await load("id,price,sale price\ncup,11,7.50\n")
    assert (await offers("cup"), await found_under_8()) == ({"cup": (11, None)}, [])

    await let_a_day_pass()
    assert (await offers("cup"), await found_under_8()) == ({"cup": (7.5, None)}, ["cup"])
    await shop.carts.edit(actor, [Edit(action="add", product_id="cup")])
    quote = await shop.checkout.quote(actor)

    await let_a_day_pass()
    assert (await shop.products.get("cup")).price.amount == 11
    with pytest.raises(ConflictError, match=r"now costs \$11.00, not \$7.50"):
        await shop.checkout.approve(actor, quote.quote_id)
    assert await found_under_8() == []
