import json

import pytest

from shop.infra.errors import InvalidError

OLD = (
    "Handle,Title,Body (HTML),Vendor,Type,Tags,Published,Status,Option1 Name,Option1 Value,"
    "Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,"
    "Variant Price,Image Src,Cost per item\n"
)
NEW = (
    "URL handle,Title,Description,Vendor,Type,Tags,Published on online store,Status,Option1 name,"
    "Option1 value,SKU,Inventory tracker,Inventory quantity,Continue selling when out of stock,"
    "Price,Product image URL,Cost per item\n"
)
TEE = (
    'tee,Tee,<p>Soft &amp; light</p>,Alder,Tops,"cotton, _badge",TRUE,active,'
    "Size,S,X,shopify,3,deny,20.00,https://a.example/1.jpg,4\n"
)
LARGE = "tee,,,,,,,,,L,X,shopify,0,continue,22.00,,\n"
MEDIUM = "tee,,,,,,,,,M,,shopify,,deny,21.00,,\n"
PICTURE = "tee,,,,,,,,,,,,,,,https://a.example/2.jpg,\n"
MUG = "mug,Mug,,,,,true,active,Title,Default Title,0042,,0,deny,9.50,,\n"


@pytest.mark.parametrize("headers", [OLD, NEW], ids=["old", "new"])
def test_both_generations_of_headers_give_the_same_products(read, headers):
    reading = read(headers + TEE + MUG + MEDIUM + LARGE + PICTURE)
    tee, mug = reading.products.values()
    assert reading.format == "shopify"
    assert (tee.description, tee.brand, tee.categories) == ("Soft & light", "Alder", ["Tops"])
    assert tee.attributes == {"Tags": ["cotton"]}
    assert tee.images == ["https://a.example/1.jpg", "https://a.example/2.jpg"]
    assert [variant.options for variant in tee.variants] == [{"Size": size} for size in "SML"]
    assert (mug.variants[0].options, mug.codes) == ({}, ["0042"])
    # No quantity, backorders and no tracker all leave stock uncounted.
    assert reading.offers == {
        "tee:S": (20, 3),
        "tee:M": (21, None),
        "tee:L": (22, None),
        "mug": (9.5, None),
    }


def test_variant_ids_depend_on_neither_skus_nor_the_order_of_rows(read):
    shuffled = OLD + LARGE.replace("X", "Y") + TEE + MEDIUM
    assert read(OLD + TEE + MEDIUM + LARGE).offers == read(shuffled).offers


@pytest.mark.parametrize("state", ["FALSE,active", "true,draft", "true,archived"])
def test_unpublished_products_are_hidden(read, state):
    reading = read(OLD + MUG.replace("true,active", state))
    assert (reading.products, reading.unpublished) == ({}, ["mug"])


def test_one_bad_variant_skips_its_product_and_names_the_row(read):
    reading = read(OLD + TEE + MUG + MEDIUM.replace("21.00", "2l.00"))
    assert (list(reading.products), reading.skips) == (["mug"], ["row 4: '2l.00' is not a price"])


@pytest.mark.parametrize(
    "export",
    [
        "Location,Committed (not editable),Available (not editable),On hand (current)\n"
        "tee,Tee,Size,S,X,,,Shop,1,2,3\ntee,Tee,Size,S,X,,,Depot,0,5,5\n"
        "tee,Tee,Size,M,Y,,,Shop,not stocked,not stocked,not stocked\n",
        "Shop,Depot\ntee,Tee,Size,S,X,,,2,5\ntee,Tee,Size,M,Y,,,not stocked,-1\n",
    ],
    ids=["a row for each", "a column for each"],
)
def test_an_inventory_export_adds_up_its_locations(read, export):
    reading = read(f"Handle,Title,Option1 Name,Option1 Value,SKU,HS Code,COO,{export}")
    assert reading.format == "shopify-inventory"
    assert reading.offers == {"tee:S": (None, 7), "tee:M": (None, 0)}


def test_metafields_are_attributes_if_they_are_known_to_describe(read):
    names = ["Fabric", "Supplier", "Related"]
    headers = ",".join(f"{name} (product.metafields.custom.x)" for name in names)
    reading = read(f"Handle,Title,Variant Price,{headers}\ntee,Tee,5,wool; silk,Acme,gid://x/1\n")
    assert reading.products["tee"].attributes == {"Fabric": ["wool", "silk"]}
    assert reading.report.private_columns == ["Supplier", "Related"]


PRODUCTS_JSON = json.dumps(
    {
        "products": [
            {
                "id": 71,
                "handle": "tee",
                "title": "T恤",
                "body_html": "<ul><li>Soft</li><li>Light</li></ul>",
                "options": [{"name": "Size"}],
                "images": [{"id": 5, "src": "https://a.example/1.jpg"}],
                "variants": [
                    {"id": 9007199254740993, "option1": "S", "price": "20.00", "available": True},
                    {"id": 2, "option1": "M", "price": "21.00", "available": False, "sku": None},
                    {"id": 3, "option1": "L", "price": 22, "inventory_quantity": 4, "image_id": 5},
                ],
            },
            {"handle": "draft", "title": "Draft", "published_at": None},
            {"handle": "odd", "title": "Odd", "variants": [{"id": 4, "price": "free"}]},
        ]
    },
    indent=1,
    ensure_ascii=False,
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_products_json_keeps_shopifys_variant_ids(read, encoding):
    reading = read(PRODUCTS_JSON.encode(encoding))
    [tee] = reading.products.values()
    assert (tee.id, tee.title, tee.description) == ("tee", "T恤", "Soft\nLight")
    assert reading.offers == {"9007199254740993": (20, None), "2": (21, 0), "3": (22, 4)}
    assert (tee.variants[2].options, tee.variants[2].image) == ({"Size": "L"}, tee.images[0])
    assert reading.unpublished == ["draft"]
    assert reading.skips[0].startswith("product 3: variants.0.price")


def test_products_json_that_is_cut_short_is_refused(read):
    with pytest.raises(InvalidError, match="incomplete JSON"):
        read(PRODUCTS_JSON[:-40])
