import gzip
import json

import pytest

from shop.cart import Edit
from shop.catalog.images import load_image
from shop.catalog.importer import import_files
from shop.catalog.options import ImportOptions
from shop.catalog.upkeep import renew_index, seed_demo
from shop.errors import InvalidError
from shop.search.conditions import Mentions
from shop.shop import open_shop
from tests.catalog import PRODUCTS, write_catalog
from tests.support import set_variant, stock_of

LAMP = '{"id": "0042", "title": "台灯 Lamp", "price": 12.5}'


@pytest.fixture
def load(shop, tmp_path):
    async def load(content, name="new.jsonl", currency=None):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return await import_files(
            shop.database.url, [tmp_path / name], ImportOptions(currency=currency)
        )

    return load


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (LAMP, "plain.jsonl"),
        (f"\ufeff{LAMP}\r\n\r\n", "windows.jsonl"),
        (gzip.compress(LAMP.encode(), mtime=0), "packed.jsonl.gz"),
        (LAMP.replace("Lamp", r"La\u0000mp\ud800"), "unstorable.jsonl"),
    ],
)
async def test_a_file_as_people_save_it_gives_the_same_product(shop, load, content, name):
    await load(content, name)
    lamp = await shop.products.get("0042")
    assert (lamp.title, lamp.price.model_dump()["amount"]) == ("台灯 Lamp", "12.50")
    assert await stock_of(shop, "0042") == [None]


@pytest.mark.parametrize(
    ("second_line", "cause"),
    [
        ('{"id": "x"}', "line 2: title"),
        ('{"id": "x", "title": "X", "price": "1,800"}', "line 2: price"),
        ('{"id": "x", "title": "X", "price": -1}', "line 2: price"),
        ('{"id": "x", "title": "X", "price": "1.005"}', "more decimals than USD"),
        ('{"id": "x", "title": "X", "currency": "EUR"}', "its currency is EUR"),
        ('{"id": "x", "title": "X", "variants": [{"id": "a"}, {"id": "a"}]}', "more than once"),
        (LAMP, "already used, on line 1"),
        ("id,title", "line 2: not one JSON object"),
        ("[" * 100_000, "line 2: not one JSON object"),
    ],
    ids=lambda value: value[:40],
)
async def test_a_bad_line_is_named_and_nothing_changes(shop, load, second_line, cause):
    with pytest.raises(InvalidError, match=cause):
        await load(f"{LAMP}\n{second_line}\n")
    assert (await shop.search.spread([])).count == len(PRODUCTS)


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (LAMP.encode("utf-16"), "a.jsonl", "not UTF-8"),
        (b"\n", "a.jsonl", "has no products"),
        (gzip.compress(LAMP.encode(), mtime=0)[:-9], "a.jsonl.gz", "Cannot read a.jsonl.gz"),
    ],
)
async def test_a_bad_file_is_named(load, content, name, cause):
    with pytest.raises(InvalidError, match=cause):
        await load(content, name)


async def test_importing_again_updates_in_place_and_keeps_carts_readable(shop, actor, load):
    await shop.carts.edit(
        actor, [Edit(action="add", product_id="biker", variant_id="biker-M-Black")]
    )
    kept = {"id": "biker-L-Black", "options": {"size": "L", "color": "Black"}}
    await load(json.dumps({"id": "biker", "title": "Rider Coat", "price": 99, "variants": [kept]}))
    assert [variant.id for variant in (await shop.products.get("biker")).variants] == [kept["id"]]
    [line] = (await shop.carts.view(actor.shopper_id)).lines
    assert (line.title, line.available) == ("Rider Coat", False)
    assert (await shop.vocabulary.current()).named("rider coat", "title")
    assert await shop.vectors.missing() == 1


async def test_pictures_are_stored_and_missing_ones_counted(shop, load, tmp_path):
    (tmp_path / "lamp.svg").write_text("<svg/>")
    images = ["lamp.svg", "lost.jpg", "new.jsonl", "https://shop.example/lamp.jpg"]
    report = await load(json.dumps({"id": "lamp", "title": "Lamp", "images": images}))
    stored, link = (await shop.products.get("lamp")).images
    assert (report.missing_images, link) == (2, images[-1])
    assert await load_image(shop.database, stored.split("/")[-1]) == (b"<svg/>", "image/svg+xml")


async def test_the_first_import_replaces_the_demo_and_sets_the_currency(empty, tmp_path):
    async with open_shop(empty) as shop:
        await seed_demo(shop.database)
        demo = await shop.search.browse([], "popularity", 200)
        assert len(demo) == 120
        assert all(product.image and product.titles["zh"] for product in demo)
        file = write_catalog(tmp_path / "a.jsonl", [{"id": "tea", "title": "Tea", "price": 1200}])
        await import_files(shop.database.url, [file], ImportOptions(currency="jpy"))
        await seed_demo(shop.database)
        [tea] = await shop.search.browse([], "popularity", 200)
        assert tea.price.model_dump() == {"amount": "1200", "currency": "JPY"}


async def test_an_index_from_another_version_is_renewed_and_stock_is_kept(shop):
    await set_variant(shop, "dawn", stock=7)
    before = await shop.search.browse([], "price_asc", 100)
    await shop.database.execute("UPDATE products SET tags = '', digest = 'old'")
    await shop.database.execute("UPDATE catalog SET index_version = 'old'")
    await renew_index(shop.database)
    assert await shop.search.browse([], "price_asc", 100) == before
    assert (await shop.search.spread([Mentions(phrases=["granola"])])).count == 2
