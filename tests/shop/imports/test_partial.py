"""An import changes only what its file speaks of."""

import json
from contextlib import nullcontext

import pytest

from shop.importing.importer import import_files
from shop.infra.errors import InvalidError, NotFoundError

TABLE = (
    "SKU,Name,Description,Brand,Category,Material,Care,Price,Stock,Image\n"
    "K1,Kettle,Boils fast,Alder,Kitchen,Steel,Wipe,40.00,0,https://a.example/k.jpg\n"
)
SHOPIFY = (
    "Handle,Title,Body (HTML),Vendor,Tags,Status,Option1 Name,Option1 Value,Variant SKU,"
    "Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price\n"
    "cap,Cap,Waxed,Alder,rain,active,Size,S,C-S,shopify,4,deny,10.00\n"
    "cap,,,,,,,L,C-L,shopify,0,deny,12.00\n"
    "urn,Urn,Brass,Alder,tea,draft,Title,Default Title,U-1,shopify,2,deny,30.00\n"
)
PRICES = "Handle,Title,Option1 Name,Option1 Value,Variant Price\n"
RSS = '<rss xmlns:g="http://base.google.com/ns/1.0"><item><g:id>K1</g:id>{}</item></rss>'


async def listing(shop, product_id):
    product = await shop.products.get(product_id)
    return product.model_dump(exclude={"price", "price_varies", "in_stock", "variants"})


@pytest.mark.parametrize(
    ("update", "offer"),
    [
        ("SKU,Name,Price\nK1,Kettle,35\n", (35, 0)),
        ("SKU,Price\nK1,35\n", (35, 0)),
        ("SKU,Price\nk1,35\n", (35, 0)),
        ("Name,Price\nkettle,35\n", (35, 0)),
        ("ID,SKU,Price\n7,K1,35\n", (35, 0)),
        ("SKU,Price (cost),Stock (on order),Brand (old),Price (USD)\nK1,9,50,Acme,35\n", (35, 0)),
        ("source_code,sku,status,quantity\na,K1,1,2\nb,K1,1,3\nc,K1,0,9\n", (40, 5)),
        ("Name,Price\nKettle,35\n", (35, 0)),
        ("SKU,Name,Stock\nK1,Kettle,9\n", (40, 9)),
        ("SKU,Price,Stock\nK1,35,\n", (35, 0)),
        ("SKU,Stock\nK1,unlimited\n", (40, None)),
        ("sku,product_online,price\nK1,1,35\n", (35, 0)),
        ("Type,SKU,Regular price\nsimple,K1,35\n", (35, 0)),
        (RSS.format("<g:price>35.00 USD</g:price>"), (35, 0)),
        (RSS.format("<g:availability>in stock</g:availability>"), (40, None)),
        ('{"id": "K1", "title": "Kettle", "price": "35"}', (35, 0)),
        ('{"id": "K1", "title": "Kettle", "stock": null}', (40, None)),
    ],
)
async def test_an_absent_column_keeps_its_values(shop, load, offers, update, offer):
    await load(TABLE)
    before = await listing(shop, "K1")
    report = await load(update)
    assert (await listing(shop, "K1"), await offers("K1")) == (before, {"K1": offer})
    assert (report.added, report.changed) == (0, 1)


async def test_a_blank_cell_clears_its_field_and_no_other(shop, load):
    await load(TABLE)
    report = await load("SKU,Brand,Material,Weight (kg)\nK1,,,2\n")
    kettle = await shop.products.get("K1")
    assert (kettle.brand, kettle.description) == (None, "Boils fast")
    assert kettle.attributes == {"Care": ["Wipe"], "Weight": ["2 kg"]}
    assert report.changes[0].details == ["brand", "attributes"]


async def test_in_stock_does_not_lift_a_count(load, offers):
    await load(TABLE.replace("40.00,0", "40.00,3"))
    await load("SKU,Availability\nK1,in stock\n")
    assert await offers("K1") == {"K1": (40, 3)}


@pytest.mark.parametrize(
    "update",
    [
        f"{PRICES}cap,Cap,Size,L,11\nurn,Urn,Title,Default Title,25\n",
        "Handle,Variant SKU,Variant Price\ncap,C-L,11\nurn,U-1,25\n",
        "SKU,Name,Price\nC-L,Cap (large),11\nU-1,Urn,25\n",
        "id,size,price\ncap,l,11\nurn,,25\n",
    ],
)
async def test_a_price_list_leaves_other_variants_stock_and_drafts_alone(
    shop, load, offers, update
):
    await load(SHOPIFY)
    report = await load(update)
    assert await offers("cap") == {"cap:S": (10, 4), "cap:L": (11, 0)}
    assert (await shop.products.get("cap")).title == "Cap"
    assert (report.added, report.unpublished, report.retired_variants) == (0, 1, 0)

    await load("Handle,Variant SKU,Status\nurn,U-1,active\n")
    assert await offers("urn") == {"urn": (25, 2)}
    assert (await shop.products.get("urn")).description == "Brass"


async def test_an_unpublished_variant_stays_so_until_a_file_publishes_it(load, offers):
    await load("id,name,size,price,stock,status\nt,Tee,S,9,1,active\nt,Tee,M,9,2,active\n")
    assert (await load("id,size,status\nt,M,draft\n")).retired_variants == 1
    await load("id,price\nt,8\n")
    assert await offers("t") == {"t:S": (8, 1)}
    await load("id,size,status\nt,M,active\n")
    assert await offers("t") == {"t:S": (8, 1), "t:M": (8, 2)}


async def test_a_variant_that_the_whole_catalogue_lacks_is_retired_and_named(load, offers):
    await load(SHOPIFY, retire_missing=True, force=True)
    report = await load(f"{PRICES}cap,Cap,Size,L,12\n", retire_missing=True)
    assert await offers("cap") == {"cap:L": (12, 0)}
    assert (report.retired_variants, "S: variant retired" in report.changes[0].details) == (1, True)


async def test_a_new_size_among_counted_ones_is_not_sold_without_limit(load, offers):
    await load(SHOPIFY)
    await load(f"{PRICES}cap,Cap,Size,M,11\n")
    assert (await offers("cap"))["cap:M"] == (11, 0)


async def test_a_product_that_gains_sizes_loses_its_plain_variant(load, offers):
    await load(TABLE)
    await load("SKU,Size,Price,Stock\nK1,1 L,40,2\n")
    assert await offers("K1") == {"K1:1 L": (40, 2)}


async def test_one_row_finds_a_variant_that_an_attribute_tells_apart(load, offers):
    await load("id,name,flavour,price\nt,Tea,Mint,4\nt,Tea,Peach,5\n")
    await load("id,flavour,price\nt,Peach,6\n")
    assert await offers("t") == {"t:Mint": (4, None), "t:Peach": (6, None)}


@pytest.mark.parametrize(
    ("update", "cause"),
    [
        ("id,stock\ncap,9\n", "one stock figure for variants that each have their own"),
        ("ID,SKU,Price\ncap,K1,9\n", "the id of 'cap', but a SKU of 'K1'"),
        ("SKU,Depot,Stock\nC-S,North,0\nC-S,South,8\n", "repeats the product of row 2"),
        ("SKU,Sale end\nC-S,2030-01-01\n", "no column for sale_price"),
        ("SKU,Price\nZ9,5\n", "'Z9' is new to the shop, so it needs a title"),
        ("Handle,Variant SKU,Variant Price\ncap,C-S,9\ncap,C-X,9\n", "goes by 'C-X'"),
    ],
)
async def test_a_row_that_fits_nothing_is_refused_with_its_cause(load, offers, update, cause):
    await load(SHOPIFY)
    await load(TABLE)
    with pytest.raises(InvalidError, match=cause):
        await load(update)
    assert await offers("cap") == {"cap:S": (10, 4), "cap:L": (12, 0)}


async def test_shopifys_json_updates_the_variants_of_its_csv(load, offers, buy):
    await load(SHOPIFY)
    await buy("cap", 3, "cap:S")
    variants = [
        {"id": 1, "option1": "S", "price": "9.00", "available": True},
        {"id": 2, "option1": "L", "price": "12.00", "available": False},
    ]
    cap = {"handle": "cap", "title": "Cap", "options": [{"name": "Size"}], "variants": variants}
    await load(json.dumps({"products": [cap]}))
    assert await offers("cap") == {"cap:S": (9, 1), "cap:L": (12, 0)}


async def test_a_store_with_several_locations_has_its_stock_in_a_second_file(
    shop, load, offers, tmp_path
):
    products = (
        "Handle,Title,Option1 Name,Option1 Value,Variant Inventory Tracker,"
        "Variant Inventory Policy,Variant Price\nhat,Hat,Size,S,shopify,deny,20\n"
    )
    report = await load(products, "products.csv")
    assert "Products > Inventory" in report.notes[0]
    stock = tmp_path / "inventory.csv"
    stock.write_text("Handle,Title,Option1 Name,Option1 Value,COO,A,B\nhat,Hat,Size,S,,2,3\n")
    await import_files(shop.database.url, [stock, tmp_path / "products.csv"])
    await load(products)
    assert await offers("hat") == {"hat:S": (20, 5)}


async def test_the_report_names_what_changed_and_what_the_file_leaves_out(shop, load):
    await load(SHOPIFY, retire_missing=True, force=True)
    await load(TABLE)
    report = await load(f"{PRICES}cap,Cap,Size,L,11\npot,Pot,,,7\n")
    assert [(c.kind, c.title, c.details) for c in report.changes] == [
        ("added", "Pot", []),
        ("changed", "Cap", ["L: price $12.00 to $11.00"]),
        ("left_out", "Kettle", []),
    ]
    assert report.on_sale == (await shop.search.price_range([])).count == 3


async def test_a_column_is_private_until_it_is_accepted_and_can_be_withdrawn(shop, load):
    table = "id,name,price,Wick,EK\nc,Candle,5,Cotton,1.20\n"
    for options, private, shown in [
        ({}, ["Wick", "EK"], {}),
        ({"show": ["Wick"]}, ["EK"], {"Wick": ["Cotton"]}),
        ({}, ["EK"], {"Wick": ["Cotton"]}),
        ({"mapping": {"ignore": "Wick"}}, ["EK"], {}),
        ({}, ["Wick", "EK"], {}),
    ]:
        assert (await load(table, **options)).private_columns == private
        assert (await shop.products.get("c")).attributes == shown


async def test_a_product_is_hidden_even_if_its_row_cannot_be_read(shop, load):
    await load(TABLE)
    await load("SKU,Price,Status\nK1,lots,draft\n")
    with pytest.raises(NotFoundError):
        await shop.products.get("K1")


async def test_a_picture_that_cannot_be_found_erases_none(shop, load):
    await load(TABLE)
    report = await load("SKU,Image\nK1,elsewhere/k.jpg\n")
    assert (report.missing_images, report.changed) == (1, 0)


@pytest.mark.parametrize(
    ("update", "prices"),
    [
        ("SKU,Price\nT,8\n", [8, 8, 8]),
        ("SKU,Color,Price\nT,Red,8\nT,Blue,7\n", [8, 8, 7]),
        ("SKU,Color,Size,Price\nT,Red,XL,12\n", [9, 9, 9, 12]),
    ],
)
async def test_a_sku_in_a_merged_cell_is_that_of_the_whole_product(load, offers, update, prices):
    await load("SKU,Name,Color,Size,Price\nT,Top,Red,S,9\n,,Red,M,9\n,,Blue,M,9\n")
    await load(update)
    assert [price for price, _ in (await offers("T")).values()] == prices


WOO = "ID,Type,SKU,Name,Published,Regular price"


@pytest.mark.parametrize(
    ("hiding", "other", "showing"),
    [
        ("id,name,status\n1,Belt,draft", "id,status\n1,in stock", "id,status\n1,active"),
        ("id,name,hidden\n1,Belt,yes", "id,price,hidden\n1,5,", "id,hidden\n1,no"),
        ("id,name,status\n1,Belt,draft", f"{WOO}\n1,simple,,Belt,,5", f"{WOO}\n1,simple,,Belt,1,5"),
        (
            f"{WOO},Visibility in catalog\n1,simple,,Belt,1,5,hidden",
            f"{WOO}\n1,simple,,Belt,1,6",
            f"{WOO},Visibility in catalog\n1,simple,,Belt,1,5,visible",
        ),
        (
            "Handle,Title,Variant Price,Published,Status\n1,Belt,5,TRUE,draft",
            "Handle,Variant Price,Published\n1,6,TRUE",
            "Handle,Variant Price,Status\n1,6,active",
        ),
    ],
)
async def test_only_a_clear_word_in_the_column_that_hid_it_publishes(load, hiding, other, showing):
    reports = [await load(f"{content}\n") for content in (hiding, other, showing)]
    assert [report.added for report in reports] == [0, 0, 1]
    assert reports[2].changes[0].details[0].startswith("was unpublished; its price is ")


@pytest.mark.parametrize(
    "update",
    [
        SHOPIFY.replace("cap,", "hat,"),
        "id,item_group_id,title,size,price\nC-S,G,Cap,S,10.00 USD\nC-L,G,Cap,L,12.00 USD\n",
    ],
)
async def test_the_same_skus_under_another_id_are_the_same_product(load, offers, buy, update):
    await load(SHOPIFY)
    await buy("cap", 3, "cap:S")
    assert (await load(update)).added == 0
    assert await offers("cap") == {"cap:S": (10, 1), "cap:L": (12, 0)}


@pytest.mark.parametrize(
    ("update", "after"),
    [
        ("ID,Type,Name,Regular price,Parent\n3,variation,Coat - M,95,J\n", [(90, 4), (95, 4)]),
        ("sku,product_online,name,description,price\nJ-M,1,Coat-M,,95\n", [(90, 4), (95, 4)]),
        ("SKU,Stock\nJ,6\n", [(90, 6), (90, 6)]),
    ],
)
async def test_a_variants_or_a_parents_row_may_come_alone(shop, load, offers, update, after):
    await load(
        "ID,Type,SKU,Name,Description,Stock,Regular price,Parent,"
        'Attribute 1 name,Attribute 1 value(s)\n1,variable,J,Coat,Warm,4,,,Size,"S, M"\n'
        "2,variation,J-S,Coat,,parent,90,J,Size,S\n3,variation,J-M,Coat,,parent,90,J,Size,M\n"
    )
    before = await listing(shop, "1")
    await load(update)
    assert (list((await offers("1")).values()), await listing(shop, "1")) == (after, before)


@pytest.mark.parametrize(
    ("update", "returns"),
    [("SKU,Name,Price\nK1,Kettle,5\n", False), ("SKU,Status\nK1,active\n", True), (TABLE, True)],
)
async def test_a_price_list_brings_no_retired_product_back(shop, load, update, returns):
    await load(TABLE)
    await load(SHOPIFY, retire_missing=True, force=True)
    with nullcontext() if returns else pytest.raises(InvalidError, match="it is retired"):
        await load(update)
    assert bool(await shop.products.by_ids(["K1"])) == returns
