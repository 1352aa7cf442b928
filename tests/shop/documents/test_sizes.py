import pytest

from shop.documents.readers.formats import read
from shop.documents.sizes.fitting import fits_for
from shop.documents.sizes.guide import charts_of
from shop.documents.sizes.stated import sizes_in, with_size
from shop.search.vocabulary import Vocabulary

GUIDE = """# Fit guide

## Men's shirts

| | S | M | L |
|---|---|---|---|
| Chest (in) | 34-36 | 38-40 | 42-44 |
| Waist (in) | 28-30 | 32-34 | 36-38 |

## Women's footwear

| UK | EUR | U.S. | CM |
|---|---|---|---|
| 4 | 37 | 6 | 23 |
| 4½ | 37.5 | 6½ | 23.5 |
| 6 | 39 | 8 | 24.5 |

## Kids' shoes

| Size | US | Foot length (mm) |
|---|---|---|
| 24 | 8 | 150 |
| 25 | 9 | 157 |

## Trousers

S fits a 76 cm waist, M 81 and L 86.

## Delivery

| Parcel | UK | US |
|---|---|---|
| Small | £3 | $12 |
| Large | 2 days | 12 days |
"""
CONTENT = read("guide.md", GUIDE.encode())
CHARTS = list(
    charts_of({"document_id": "d", "version": 1, "title": "Fit guide", **CONTENT.model_dump()})
)


@pytest.mark.parametrize(
    ("message", "sizes"),
    [
        ("my chest is 99 cm", [["M"]]),
        ("a shirt for a 41 inch chest", [["M", "L"]]),
        ("chest 35, waist 33", [["M"]]),
        ("trousers, 32in waist", [["M"]]),
        ("I'm a US 8", [["6"]]),
        ("i wear a 6 and a half in the us", [["4½"]]),
        ("my feet are about 24.5cm", [["6"]]),
        ("脚长235毫米穿多大", [["4½"]]),
        ("美码7的靴子", [["4½", "6"]]),
        ("my toddler is a US 8", [["24"]]),
        ("I'm a US 6, and my sister is a US 8", [["4"], ["6"]]),
        ("I'm a US 8, so UK 6", [["6"]]),
        ("men's boots in US 8", []),
        ("a ring in US 8", []),
        ("my chest is 150 cm", []),
        ("I'm a US 12", []),
    ],
)
def test_a_size_is_found_in_the_chart_for_those_goods(message, sizes):
    assert [fit.sizes for fit in fits_for(message, CHARTS, [], Vocabulary())] == sizes


@pytest.mark.parametrize(
    "message",
    [
        "send us 8 mugs",
        "get the kids and us 8 mugs",
        "under US$8",
        "a UK 3 pin plug",
        "is the US 8 days away?",
        "a 6 foot cable",
    ],
)
def test_other_figures_are_no_sizes(message):
    assert sizes_in(message) == []


def test_the_shops_size_takes_the_place_of_the_stated_one():
    assert (
        with_size("Add the Fern in US men's 9, please", "42") == "Add the Fern in size 42, please"
    )
    assert with_size("要美码9的", "42") == "要42码的"
