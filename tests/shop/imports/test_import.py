import gzip
import json

import pytest

from shop.cart.carts import Edit
from shop.catalog.images import load_image
from shop.importing.importer import import_files
from shop.importing.options import ImportOptions
from shop.importing.startup import reindex_if_outdated, seed_demo
from shop.infra.errors import InvalidError, ShopError
from shop.search.conditions import Mentions
from shop.shop import open_shop
from tests.catalog import PRODUCTS, write_catalog
from tests.support import set_variant, stock_of

LAMP = '{"id": "0042", "title": "台灯 Lamp", "price": 12.5}'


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
        ('{"a":' * 100_000, "line 2: not one JSON object"),
        (f"[{LAMP}]", "line 2: .* one to a line"),
    ],
    ids=lambda value: value[:40],
)
async def test_a_bad_line_is_named_and_nothing_changes(shop, load, second_line, cause):
    with pytest.raises(InvalidError, match=cause):
        await load(f"{LAMP}\n{second_line}\n")
    assert (await shop.search.price_range([])).count == len(PRODUCTS)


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
    assert await shop.vectors.count_missing() == 1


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
    await reindex_if_outdated(shop.database)
    assert await shop.search.browse([], "price_asc", 100) == before
    assert (await shop.search.price_range([Mentions(phrases=["granola"])])).count == 2


TABLE = "id,title,price,stock,status\na,Quartz Lamp,5,2,active\nb,Zinc Mug,6,,active\n"
WHOLE = {"retire_missing": True, "force": True}
ONLY_LAMP = TABLE.replace("b,Zinc Mug,6,,active\n", "")


async def on_sale(shop):
    return {product.id for product in await shop.search.browse([], "popularity", 200)}


async def rarities(shop):
    return await shop.database.rows("SELECT * FROM terms ORDER BY term")


async def test_the_report_counts_what_is_added_changed_and_retired(load):
    first = await load(TABLE)
    assert (first.added, first.changed, first.retired) == (2, 0, 0)
    again = await load(TABLE)
    assert (again.products, again.added, again.changed) == (2, 0, 0)
    last = await load(TABLE.replace("5,2", "5,1") + "c,Pen,,,\n", **WHOLE)
    assert (last.added, last.changed, last.retired, last.unpriced) == (1, 1, len(PRODUCTS), 1)


async def test_a_dry_run_reports_the_same_and_changes_nothing(shop, load):
    table, before = f"{TABLE}c,Pen,cheap,,\n", (await on_sale(shop), await rarities(shop))
    trial = await load(table, dry_run=True, **WHOLE)
    assert (await on_sale(shop), await rarities(shop)) == before
    assert trial.model_copy(update={"dry_run": False}) == await load(table, **WHOLE)
    assert [(skip.place, skip.cause) for skip in trial.skips] == [
        ("row 4", "'cheap' is not a price")
    ]


@pytest.mark.parametrize(
    ("later", "retire"), [(ONLY_LAMP, True), (TABLE.replace(",,active", ",,draft"), False)]
)
async def test_a_product_goes_off_sale_and_comes_back(shop, actor, load, later, retire):
    await load(ONLY_LAMP, **WHOLE)
    without = await rarities(shop)
    await load(TABLE)
    with_it = await rarities(shop)
    await shop.carts.edit(actor, [Edit(action="add", product_id="b")])

    await load(later, retire_missing=retire)
    [line] = (await shop.carts.view(actor.shopper_id)).lines
    assert (line.title, line.available) == ("Zinc Mug", False)
    assert (await on_sale(shop), await rarities(shop)) == ({"a"}, without)
    assert not (await shop.vocabulary.current()).uses("zinc")

    assert (await load(TABLE)).added == 1
    assert (await shop.carts.view(actor.shopper_id)).lines[0].available
    assert await rarities(shop) == with_it


@pytest.mark.parametrize(
    ("row", "kept"),
    [
        ("b,Zinc Mug,six,,", {"a", "b"}),
        ("b,Zinc Mug,6,,maybe", {"a", "b"}),
        (",,6,,", {"a", "b", "c"}),
    ],
)
async def test_a_skipped_row_retires_nothing_that_it_may_be_about(shop, load, row, kept):
    await load(f"{TABLE}c,Pen,1,,\n", **WHOLE)
    report = await load(f"{ONLY_LAMP}{row}\n", retire_missing=True)
    assert (await on_sale(shop), report.skipped) == (kept, 1)
    assert any("Nothing missing was retired" in note for note in report.notes) == ("c" in kept)


async def test_a_file_with_no_readable_product_fails(load):
    with pytest.raises(InvalidError, match="no products that can be read, as in row 2: 'six'"):
        await load("id,title,price\nb,Mug,six\n", retire_missing=True)


async def test_a_product_without_a_price_is_found_but_not_ordered(shop, actor, load):
    await load("id,title,price\nq,Quartz Lamp,\n")
    assert (await shop.search.price_range([Mentions(phrases=["quartz"])])).count == 1
    with pytest.raises(ShopError, match="price"):
        await shop.carts.edit(actor, [Edit(action="add", product_id="q")])


async def test_the_currency_changes_only_with_every_product(shop, load):
    with pytest.raises(InvalidError, match="prices are in USD"):
        await load(TABLE, currency="EUR")
    with pytest.raises(InvalidError, match="'dawn' would keep its price in USD"):
        await load(f"{TABLE}dawn,Dawn,six,,\n", currency="EUR", retire_missing=True)
    await load(TABLE, currency="EUR", **WHOLE)
    assert (await shop.products.get("a")).price.currency == "EUR"


REVIEWS = "product,rating,text\na,5,\nL-1,5,\nQuartz Lamp,2,Dim\nnowhere,1,Bad\n"
WITH_SKU = "id,sku,title,price,stock\na,L-1,Quartz Lamp,5,2\n"


async def test_reviews_come_on_their_own_and_outlast_later_imports(shop, load):
    await load(WITH_SKU)
    await set_variant(shop, "a", stock=1)
    for _ in range(2):
        report = await load(REVIEWS, retire_missing=True)
        assert (report.reviews, report.retired, report.skips[0].place) == (3, 0, "row 5")
    assert await stock_of(shop, "a") == [1]
    await load(REVIEWS + "a,4,Fine\n")
    assert (await load(WITH_SKU)).changed == 0
    lamp = await shop.products.get("a")
    assert ([review.text for review in lamp.reviews], lamp.rating) == (["", "", "Dim", "Fine"], 4)
    await load("product,rating\na,3\n", retire_missing=True)
    assert (await shop.products.get("a")).review_count == 1


async def test_reviews_may_come_before_their_products(shop, tmp_path):
    files = [tmp_path / "reviews", tmp_path / "products"]
    files[0].write_text(REVIEWS)
    files[1].write_text(f"{WITH_SKU}b,L-2,Quartz Lamp,5,2\n")
    report = await import_files(shop.database.url, files)
    assert (await shop.products.get("a")).review_count == 2
    assert report.skips[0].cause == "2 products go by 'Quartz Lamp'"


async def test_reviews_alone_leave_the_demo_a_demo(shop, load):
    await shop.database.execute("UPDATE catalog SET is_demo = true")
    await load("product,rating\ndawn,3\n")
    assert len(await on_sale(shop)) == len(PRODUCTS)
    await load(TABLE)
    assert await on_sale(shop) == {"a", "b"}


async def test_pictures_that_nothing_shows_are_dropped(shop, load, tmp_path):
    for number in "123":
        (tmp_path / "lamp.svg").write_text(f"<svg>{number}</svg>")
        await load("id,title,image\na,Lamp,lamp.svg\n")
    kept = await shop.database.rows("SELECT content FROM images ORDER BY content")
    assert [image["content"] for image in kept] == [b"<svg>2</svg>", b"<svg>3</svg>"]  # 2 for undo
    await load("id,title,image\na,Lamp,/l/lamp.svg\n", image_base="https://a.example/media/")
    assert (await shop.products.get("a")).images == ["https://a.example/media/l/lamp.svg"]
    await load("id,price\na,5\n")
    assert await shop.database.rows("SELECT FROM images") == []
