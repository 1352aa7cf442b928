import pytest

from shop.importing.importer import import_files
from tests.catalog import product, write_catalog

SHARED = "Visit our store in town.\n"
LISTINGS = [
    (
        "Alder Backpack",
        "Backpacks",
        60,
        "Weight: 2 lbs, 8 oz. Volume: 35 L. Padded for long hikes.",
    ),
    ("Birch Backpack", "Backpacks", 40, "It weighs 450 g. An 18 litre bag. The zips snag easily."),
    ("Cedar Backpack", "Backpacks", 50, "Carries up to 900 g of ice. It weighs 1.6 kg."),
    ("Dune Shirt", "Shirts", 20, "60% cotton, 40% polyester. Lining: 100% silk."),
    ("Elm Shirt", "Shirts", 30, "Cut for summer. 100% organic cotton."),
]


@pytest.fixture
async def talk(talk, tmp_path):
    products = [
        product(
            title.split()[0], title, kind, price, SHARED + text, attributes={"Tags": [f"AW{price}"]}
        )
        for title, kind, price, text in LISTINGS
    ]
    await import_files(talk.shop.database.url, [write_catalog(tmp_path / "p.jsonl", products)])
    await talk.shop.vocabulary.current()
    return talk


async def test_facts_in_descriptions_filter_and_sort(talk):
    for message, shown in {
        "backpacks under 1 kg": ["Birch"],
        "a backpack of at least 30 litres": ["Alder"],
        "show me the lightest backpack": ["Birch", "Alder", "Cedar"],
        "100% cotton shirts": ["Elm"],
    }.items():
        talk.new_thread()
        assert (await talk.say(message)).shown == shown, message
