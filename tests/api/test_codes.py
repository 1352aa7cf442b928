"""SKUs, barcodes and model numbers, in chat and in the search routes."""

import pytest

from shop.importing.importer import import_files
from shop.infra.settings import Settings
from shop.recommend.matching import read_query
from shop.shop import open_shop
from shopgraph.evaluation.scratch import in_process, new_database, stock
from tests.catalog import write_catalog
from tests.support import named, reply, shown


def product(product_id, title, price="20.00", **fields):
    return {"id": product_id, "title": title, "price": price, "currency": "USD", **fields}


def shirt(size, color, barcode):
    sku = f"RS-6620-{size}-{color[:3].upper()}"
    options = {"Size": size, "Color": color}
    stock = {"S": 7, "M": 9}[size]
    return {"id": size + color, "sku": sku, "barcode": barcode, "options": options, "stock": stock}


SHIRTS = [
    shirt("S", "Green", "4006381000017"),
    shirt("M", "Green", "4006381000024"),
    shirt("M", "Black", "4006381000031"),
]
PRODUCTS = [
    product("hook", "Wall Hook", sku="CD-5678", barcode="036000291452"),
    product("rail", "Rail for CD-5678", sku="RL-1", description="Takes a CD-5678. Buy CD-5678."),
    product("pump", "Bilge Pump", sku="918273P4"),
    product("latch", "Gate Latch", sku="LT.0820-45"),
    product("rivet", "Pop Rivet", sku="00492"),
    product("valve", "Ball Valve", sku="KV-BRS310-SML", stock=0),
    product("fuse", "Blade Fuse", attributes={"MPN": "PF77RED"}),
    product("wire", "Copper Wire", sku="4827"),
    product("first", "Cork Mat", sku="B1-23"),
    product("second", "Felt Mat", sku="B12-3"),
    product("phones", "Orla QN-2000ZR7 Wireless Headphones", "240.00"),
    product("case", "QN-2000ZR7 Carrying Case", sku="CASE-ZR7"),
    product("drill", "Torvik HD 18V-55 Drill", "140.00"),
    product("soda", "Red Heron Lemonade"),
    product("shirt", "Ridge Shirt", variants=SHIRTS),
    product("coat", "Storm Jacket", "90.00"),
    product("parka", "Polar Jacket", "190.00"),
    product("100", "Linen Napkin"),
    product("1042", "Oak Tray", sku="1042"),
    product("10", "Tin Cup", sku="SIZE-10"),
    product("box", "Money Box", sku="SAVE15"),
    product("spf50", "Sun Hat", description="Rated SPF 30."),
    product("peg", "Tent Peg", sku="X-2"),
]
OWNERS = {
    "CD-5678": "hook",
    "cd5678": "hook",
    "cd 5678": "hook",
    "ＣＤ－５６７８": "hook",
    "036000291452": "hook",
    "36000291452": "hook",
    "0036000291452": "hook",
    "0 36000 29145 2": "hook",
    "918273p4": "pump",
    "918273": "pump",
    "LT.0820-45": "latch",
    "0820-45": "latch",
    "00492": "rivet",
    "KV-BRS310-SML": "valve",
    "brs310": "valve",
    "pf77red": "fuse",
    "4827": "wire",
    "B1-23": "first",
    "B12-3": "second",
    "qn2000zr7": "phones",
    "zr7": "phones",
    "zr7 case": "case",
    "RS-6620": "shirt",
    "4006381000031": "shirt",
    "SKU 100": "100",
}


@pytest.fixture(scope="module")
async def stocked(postgres, tmp_path_factory):
    settings = await new_database(postgres, Settings())
    await stock(settings, [write_catalog(tmp_path_factory.mktemp("codes") / "p.jsonl", PRODUCTS)])
    return settings


@pytest.fixture(scope="module")
async def http(stocked):
    async with in_process(stocked) as (http, _):
        yield http


async def search(http, query, **more):
    response = await http.post("/api/search/text", json={"query": query, **more})
    return response.json()


async def ids_found(http, query, **more):
    return [item["id"] for item in (await search(http, query, **more))["items"]]


async def chat(http, *messages):
    """A new shopper's last turn, and their cart after it."""
    guest = (await http.post("/api/shoppers")).json()
    headers, thread = {"Authorization": f"Bearer {guest['token']}"}, {}
    for message in messages:
        response = await http.post(
            "/api/chat", json={"message": message, **thread}, headers=headers
        )
        events = response.json()["events"]
        thread = {"thread_id": events[0]["thread_id"]}
    cart = (await http.get("/api/cart", headers=headers)).json()
    return events, {line["variant_id"]: line["quantity"] for line in cart["lines"]}


def criteria(events):
    return [c for card in named(events, "criteria_card") for c in card["criteria"]]


@pytest.mark.parametrize(("code", "owner"), OWNERS.items())
async def test_a_code_finds_its_owner_first(http, code, owner):
    events, _ = await chat(http, code)
    assert shown(events)[:1] == [owner]
    assert (await ids_found(http, code))[0] == owner
    assert (await ids_found(http, code, only_related=True))[0] == owner


async def test_the_search_box_lists_the_owner_then_mentions_and_nothing_else(http):
    found = await search(http, "CD-5678", only_related=True)
    assert [item["id"] for item in found["items"]] == ["hook", "rail"]
    assert not found["is_guess"]
    assert await ids_found(http, "zr7", only_related=True) == ["phones", "case"]


async def test_two_words_of_a_title_may_be_typed_as_one(http):
    assert await ids_found(http, "redheron", only_related=True) == ["soda"]
    assert shown((await chat(http, "redheron"))[0]) == ["soda"]


async def test_filters_hold_for_an_owner_too(http):
    assert "phones" not in await ids_found(http, "qn2000zr7", filters={"max_price": 100})


@pytest.mark.parametrize("query", ["jacket under 100", "jacket 1042", "jacket size 10", "100"])
async def test_a_number_in_a_search_is_no_code(http, query):
    assert (await ids_found(http, query, only_related=True))[:1] in ([], ["coat"], ["parka"])


@pytest.mark.parametrize(
    "messages",
    [
        ["do you have SKU CD-5678?"],
        ["有没有 CD-5678"],
        ["有没有货号CD-5678"],
        ["I need a spare, the part number is CD-5678"],
        ["jackets over 150", "CD-5678"],
        ["jackets over 150", "do you have cd5678?"],
    ],
)
async def test_chat_searches_by_the_code_alone(http, messages):
    events, _ = await chat(http, *messages)
    assert shown(events) == ["hook"]
    assert [c["label"].upper().replace("-", "") for c in criteria(events)] == ["CD5678"]


async def test_the_next_search_does_not_keep_the_code(http):
    events, _ = await chat(http, "CD-5678", "show me jackets")
    assert set(shown(events)) == {"coat", "parka"}


@pytest.mark.parametrize(
    ("messages", "cart"),
    [
        (["add 2 of RS-6620-M-BLA"], {"MBlack": 2}),
        (["add 4006381000017"], {"SGreen": 1}),
        (["把两个CD-5678加入购物车"], {"hook": 2}),
        (["add RS-6620-M-GRE in S"], {"SGreen": 1}),
        (["rs6620mbla", "add it"], {"MBlack": 1}),
        (["add 3 of 4827"], {"wire": 3}),
        (["add CD-5678 and 00492"], {"hook": 1, "rivet": 1}),
        (["add CD-5678 and use code SAVE15"], {"hook": 1}),
        (["add RS-6620-M-BLA and RS-6620-S-GRE", "remove RS-6620-M-BLA"], {"SGreen": 1}),
        (["CD-5678", "add 2 of them"], {"hook": 2}),
        (["add the Storm Jacket x2"], {"coat": 2}),
        (["don't add CD-5678"], {}),
        (["add 918273"], {}),
        (["add 918273", "yes"], {"pump": 1}),
    ],
)
async def test_a_code_names_what_goes_in_the_cart(http, messages, cart):
    assert (await chat(http, *messages))[1] == cart


async def test_a_question_on_a_variants_code_is_about_that_variant(http):
    events, _ = await chat(http, "is RS-6620-S-GRE in stock?")
    assert "7" in reply(events)


@pytest.mark.parametrize("message", ["do you have SKU ZZ-9999?", "LT.0820-46", "5000000000019"])
async def test_an_unknown_code_is_repeated_as_typed(http, message):
    events, _ = await chat(http, message)
    assert not shown(events)
    assert message.split()[-1].rstrip("?") in reply(events)


async def test_a_model_number_beside_its_kind_is_no_price(http):
    events, _ = await chat(http, "18V-55 drill")
    assert shown(events) == ["drill"]
    assert all(criterion["facet"] != "price" for criterion in criteria(events))


@pytest.mark.parametrize(
    "messages",
    [
        ["jackets", "under 100"],
        ["jackets", "100"],
        ["jackets", "under 1042"],
        ["jackets", "$4827"],
        ["jackets", "size 10"],
        ["jackets", "SIZE 10"],
        ["order #1042"],
        ["where is my order 4827?"],
        ["use code SAVE15"],
        ["I have a discount code", "save15"],
    ],
)
async def test_amounts_orders_and_coupons_are_no_codes(http, messages):
    events, cart = await chat(http, *messages)
    assert set(shown(events)) <= {"coat", "parka"}
    assert all(criterion["facet"] != "product" for criterion in criteria(events))
    assert not cart


@pytest.mark.parametrize("message", ["SPF 50", "at least SPF50", "SPF50以上"])
async def test_a_rating_is_no_code(http, message):
    events, _ = await chat(http, "hats", message)
    assert all(criterion["facet"] != "product" for criterion in criteria(events))


async def test_at_the_till_a_coupon_comes_before_a_sku_that_spells_it(http, stocked):
    at_the_till = "add CD-5678", "check out", "SAVE15"
    assert shown((await chat(http, *at_the_till))[0]) == ["box"]
    async with open_shop(stocked) as shop:
        await shop.database.execute("INSERT INTO coupons (code, percent) VALUES ('SAVE15', 15)")
    [confirmation] = named((await chat(http, *at_the_till))[0], "confirmation")
    assert confirmation["quote"]["total"]["amount"] == "17.00"


async def test_the_index_follows_imports(empty, tmp_path):
    async def owners_after(*products):
        await stock(empty, [write_catalog(tmp_path / "p.jsonl", products)])
        async with open_shop(empty) as shop:
            return [(await read_query(shop, code)).owners.keys() for code in ("AA-11", "BB-22")]

    assert await owners_after(product("a", "Awl", sku="AA-11")) == [{"a"}, set()]
    moved = product("a", "Awl", sku="BB-22"), product("b", "Bit", sku="AA-11")
    assert await owners_after(*moved) == [{"b"}, {"a"}]


async def test_a_shop_from_before_the_index_gets_it_at_the_next_start(empty, tmp_path):
    await stock(empty, [write_catalog(tmp_path / "p.jsonl", PRODUCTS)])
    async with open_shop(empty) as shop:
        await shop.database.execute("DELETE FROM product_codes")
        await shop.database.execute("UPDATE catalog SET index_version = '4:earlier'")
    async with open_shop(empty) as shop:
        assert list((await read_query(shop, "4006381000031")).owners) == ["shirt"]


EXPORTS = {
    "table": "Name,SKU,EAN,MPN,Price\nAwl,AW-100,0012345000058,M77-X,5",
    "shopify": "Handle,Title,Variant SKU,Variant Barcode,Google Shopping / MPN,Variant Price\n"
    "awl,Awl,AW-100,'0012345000058,M77-X,5",
    "woocommerce": 'ID,Type,SKU,"GTIN, UPC, EAN, or ISBN",Name,Published,Regular price,'
    "Attribute 1 name,Attribute 1 value(s),Attribute 1 visible\n"
    "7,simple,AW-100,0012345000058,Awl,1,5,MPN,M77-X,1",
    "google": "id,title,link,image_link,availability,gtin,mpn,price\n"
    "AW-100,Awl,,,in stock,0012345000058,M77-X,5 USD",
    "magento": "sku,product_type,name,product_online,price,additional_attributes\n"
    'AW-100,simple,Awl,1,5,"ean=0012345000058,mpn=M77-X"',
}


@pytest.mark.parametrize("export", EXPORTS.values(), ids=EXPORTS)
async def test_each_format_keeps_its_codes(empty, tmp_path, export):
    (file := tmp_path / "products.csv").write_text(export)
    async with open_shop(empty) as shop:
        await import_files(shop.database.url, [file])
        for code in ("aw100", "12345000058", "m77x"):
            assert len((await read_query(shop, code)).owners) == 1, code
        [variant] = await shop.database.rows("SELECT barcode FROM variants")
        assert variant["barcode"] == "0012345000058"
