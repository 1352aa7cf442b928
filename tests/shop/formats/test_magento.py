import pytest

HEADERS = (
    "sku,store_view_code,product_type,name,product_online,visibility,categories,price,qty,"
    "additional_attributes,configurable_variations\n"
)
CHILDREN = (
    "T-S,,simple,Tee-S,1,Not Visible Individually,,20.000000,3.0000,size=S,\n"
    "T-M,,simple,Tee-M,2,Not Visible Individually,,20.000000,3.0000,size=M,\n"
    "lost,,simple,Lost,1,Not Visible Individually,,1,1,,\n"
)
TEE = (
    'T,,configurable,Tee,1,"Catalog, Search","Root/Men/Tops, Tees,Root",99,0,'
    '"has_options=1,cost=4,manufacturer=Alder,care=Wash cold, dry flat,material=Wool|Silk",'
    '"sku=T-S,size=S|sku=T-M,size=M"\n'
)


def test_simple_products_become_the_variants_of_their_parent(read):
    reading = read(HEADERS + CHILDREN + TEE + "T,de,configurable,Hemd,,,,,,,\n")
    [tee] = reading.products.values()
    assert (reading.format, reading.unpublished) == ("magento", ["lost"])
    assert (tee.title, tee.brand, tee.categories) == ("Tee", "Alder", ["Men/Tops, Tees"])
    assert tee.attributes == {"care": ["Wash cold, dry flat"], "material": ["Wool", "Silk"]}
    assert (reading.offers, tee.variants[0].options) == ({"T-S": (20, 3)}, {"size": "S"})


def test_a_product_is_known_by_all_its_skus(read):
    assert read(HEADERS + TEE + CHILDREN).products["T"].codes == ["T", "T-S", "T-M"]


def test_a_variation_with_variations_is_reported(read):
    rows = "A,1,A,1,sku=B\nB,1,B,1,sku=C\nC,1,C,1,\n"
    reading = read(f"sku,product_online,name,price,configurable_variations\n{rows}")
    assert reading.skips == ["row 4: its parent 'B' is itself a variation"]


def test_a_parent_without_its_variations_is_skipped(read):
    assert read(HEADERS + TEE).skips == ["row 2: its variation 'T-S' is not in the file"]


@pytest.mark.parametrize(
    ("cells", "stock"),
    [("1,0,1,0,1", 5), ("1,0,0,0,1", None), ("0,1,1,0,1", 0), ("1,1,1,2,0", None), (",,,,", 5)],
)
def test_stock(read, cells, stock):
    headers = (
        "sku,product_online,name,price,qty,is_in_stock,manage_stock,use_config_manage_stock,"
        "allow_backorders,use_config_backorders\n"
    )
    assert read(f"{headers}a,1,A,1,5,{cells}\n").stocks == [stock]


@pytest.mark.parametrize(
    ("dates", "price"),
    [(",", 8), ("1/2/20,", 8), ("7/24/15,8/1/15", 10), ("2099-01-01 0:00:00,", 10)],
)
def test_a_special_price_holds_between_its_dates(read, dates, price):
    headers = "sku,product_online,name,price,special_price"
    dated = f"{headers},special_price_from_date,special_price_to_date\n"
    assert read(f"{dated}a,1,A,10,8,{dates}\n").prices == [price]
