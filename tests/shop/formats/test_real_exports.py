"""Each export's products, prices and options, against a count that is made independently."""

import csv
import re
from collections import Counter
from decimal import Decimal

import pytest

from shop.catalog.prices import PRICE_NOW
from shop.importing.importer import import_files
from shop.shop import open_shop


def rows_of(file):
    with file.open(encoding="utf-8-sig", newline="") as text:
        return list(csv.DictReader(text))


def shopify(file):
    rows = rows_of(file)
    published = {row["Handle"] for row in rows if row["Published"] == "true"}
    for row in rows:
        if row["Handle"] in published and row["Variant Price"]:
            values = {row[f"Option{n} Value"] for n in "123"} - {"", "Default Title"}
            yield row["Handle"], row["Variant Price"], values


def magento(file):
    for row in rows_of(file):
        if row["product_type"] == "simple":
            parent, *values = row["sku"].split("-")
            yield parent, row["price"], values


def woocommerce(file):
    rows = rows_of(file)
    ids = {row["SKU"]: row["ID"] for row in rows}
    for row in rows:
        price = row["Sale price"] or row["Regular price"]
        if row["Type"] == "variation":
            for second in (row["Attribute 2 value(s)"] or "Small Medium Large").split():
                yield ids[row["Parent"]], price, [row["Attribute 1 value(s)"], second]
        elif row["Type"] != "variable" and row["Visibility in catalog"] == "visible":
            yield row["ID"], None if row["Type"] in ("grouped", "external") else price, []


def google_csv(file):
    return ((row["id"], row["price"].split()[0], []) for row in rows_of(file))


def google_xml(file):
    for item in file.read_text("utf-8").split("<item>")[1:]:
        prices = re.findall(r"price>([\d.]+) EUR", item)
        yield re.search("<g:id>(.*)</g:id>", item)[1], prices[-1], []


@pytest.mark.parametrize(
    ("name", "expected", "products", "variants", "currency"),
    [
        ("shopify-small.csv", shopify, 20, 23, "USD"),
        ("shopify-snow.csv", shopify, 277, 618, "USD"),
        ("magento.csv", magento, 147, 1847, "USD"),
        ("woocommerce.csv", woocommerce, 14, 27, "USD"),
        ("google-feed.csv", google_csv, 107, 107, "EUR"),
        ("google-feed.xml", google_xml, 42, 42, "EUR"),
    ],
)
async def test_an_export_loads_whole(shared, empty, name, expected, products, variants, currency):
    file = shared / "data/exports" / name
    async with open_shop(empty.model_copy(update={"text_model": "off"})) as shop:
        report = await import_files(shop.database.url, [file])
        stored = await shop.database.rows(
            f"""SELECT p.id, {PRICE_NOW} AS price, options
            FROM variants v JOIN products p ON p.key = v.product"""
        )
    assert (report.products, report.variants) == (products, variants)
    assert (report.currency, report.skipped) == (currency, 0)
    assert Counter(
        (v["id"], v["price"], frozenset(v["options"].values())) for v in stored
    ) == Counter(
        (product, price and Decimal(price), frozenset(values))
        for product, price, values in expected(file)
    )
