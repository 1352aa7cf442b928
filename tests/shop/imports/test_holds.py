"""An import that looks like an accident is held, and any import can be undone."""

import pytest

from shop.catalog.offers import OfferUpdate, update_offers
from shop.importing.importer import undo_import
from shop.importing.startup import seed_demo
from shop.infra.errors import ConflictError
from shop.orders.order_book import OrderBook
from tests.catalog import PRODUCTS

HEADERS = "id,title,stock,price\n"
SOFAS = HEADERS + "".join(f"s{n},Sofa {n},5,1299.00\n" for n in range(6))
PEOPLE = "Name,Email,Total\nAda Example,ada@example.com,40\n"


async def everything(shop):
    return sorted(await shop.search.browse([], "price_asc", 200), key=lambda product: product.id)


@pytest.mark.parametrize(
    ("content", "options", "code"),
    [
        (SOFAS[:-6], {}, "file_cut_short"),
        (SOFAS[:-2], {}, "file_cut_short"),
        (SOFAS[:-11], {}, "file_cut_short"),
        (f"{SOFAS}s9,New sofa,5,12", {}, "file_cut_short"),
        (f"{HEADERS}s0,Sofa 0,5,12\n", {}, "suspect_prices"),
        (f"{HEADERS}s0,Sofa 0,5,0\n", {}, "suspect_prices"),
        (f"{HEADERS}s0,Sofa 0,5,129900\n", {}, "suspect_prices"),
        (SOFAS.replace("1299.00", "0.00"), {}, "suspect_prices"),
        (SOFAS.replace("1299.00", "0.00").replace("\ns", "\nnew"), {}, "suspect_prices"),
        (SOFAS.replace("1299.00", "400.00"), {}, "suspect_prices"),
        (SOFAS.replace("1299.00", ""), {}, "suspect_prices"),
        (SOFAS, {"retire_missing": True}, "feed_shrank"),
        ("id,status\n" + "".join(f"s{n},draft\n" for n in range(6)), {}, "feed_shrank"),
        ("id,sale price,sale start\ns0,0.19,2090-02-01\n", {}, "suspect_prices"),
        (PEOPLE, {}, "not_a_catalog"),
        ("Order no,id,Quantity,Price\n1001,s0,1,1100\n", {}, "not_a_catalog"),
        ("Name,Department,Started\nAda Example,Sales,2020\n", {}, "not_a_catalog"),
        ("Order ID,Product,Price,Quantity\n1,Stool,9,2\n", {}, "not_a_catalog"),
        ("商品,单价,收货人,手机号\n茶,9,某人,100\n", {}, "not_a_catalog"),
    ],
    ids=lambda value: repr(value[-24:]) if isinstance(value, str) else "",
)
async def test_an_accident_is_held_until_it_is_forced(shop, load, content, options, code):
    await load(SOFAS)
    before = await everything(shop)
    with pytest.raises(ConflictError, match="held, and nothing was changed") as held:
        await load(content, **options)
    assert (held.value.code, await everything(shop)) == (code, before)
    assert (await load(content, dry_run=True, **options)).holds[0].code == code
    assert not (await load(content, force=True, **options)).dry_run


@pytest.mark.parametrize(
    "content",
    [
        SOFAS.strip(),
        f"{HEADERS}a,Stool,1,9.5\nb,Bench,1,20\nc,Shelf,1,12",
        SOFAS.replace("1299.00", "779.00"),
        SOFAS.replace("1299.00", "399.00", 1),
        f"{SOFAS}free,Fabric sample,9,0.00\n",
        "id,status\ns0,draft\n",
        "id,title,category\ns0,Sofa,Seats\n",
    ],
    ids=lambda value: repr(value[-24:]),
)
async def test_everyday_changes_are_not_held(load, content):
    await load(SOFAS)
    assert (await load(content)).holds == []


async def test_undo_puts_back_what_the_last_change_replaced(shop, load, tmp_path):
    (tmp_path / "a.svg").write_text("<svg/>")
    await load("id,title,size,stock,price,image,status\nt,Tee,S,3,9,a.svg,\nt,Tee,M,0,9,,draft\n")
    before = await everything(shop)
    accident = "id,title,size,stock,price,image,status,EK\nt,Top,L,7,5,,,1\nx,Ada,,1,1,,,1\n"
    for _ in range(2):  # the second changes nothing
        await load(accident, retire_missing=True, force=True, show=["EK"])

    report = await undo_import(shop.database.url)
    assert await everything(shop) == before
    assert (report.added, report.changed, report.retired) == (len(PRODUCTS), 1, 1)
    assert await shop.database.rows("SELECT FROM products WHERE id = 'x'") == []
    assert len(await shop.database.rows("SELECT FROM images")) == 1
    assert (await shop.vocabulary.current()).named("tee", "title")
    assert (await load(accident, dry_run=True)).private_columns == ["EK"]
    with pytest.raises(ConflictError, match="no import to undo"):
        await undo_import(shop.database.url)


async def test_undo_keeps_what_was_sold_or_set_by_hand_since(shop, load, offers, buy):
    await load(SOFAS)
    await load(SOFAS.replace(",5,1299", ",50,999"))
    await OrderBook(shop.database).advance(await buy("s0", 2), "shipped", None)
    await buy("s0")
    await update_offers(shop.database, [OfferUpdate(sku="s1", price=1100, stock=8)])
    await undo_import(shop.database.url)
    assert await offers("s0") | await offers("s1") == {"s0": (1299, 2), "s1": (1100, 8)}


class TestOnTheDemo:
    @pytest.fixture
    def settings(self, empty):
        return empty.model_copy(update={"text_model": "off"})

    async def test_what_was_tried_on_it_leaves_no_trace_and_undo_brings_it_back(
        self, shop, load, buy, actor
    ):
        await seed_demo(shop.database)
        demo = await everything(shop)
        goods = next(p for p in demo if p.variants[0].in_stock)
        await buy(goods.id, 1, goods.variants[0].id)
        await load(SOFAS)
        assert await shop.orders.for_shopper(actor.shopper_id) == []
        for view in ("report_sales", "report_orders", "report_searches", "audit"):
            assert await shop.database.rows(f"TABLE {view}") == []
        assert len(await shop.database.rows("TABLE report_products")) == 6

        await undo_import(shop.database.url)
        assert await everything(shop) == demo
