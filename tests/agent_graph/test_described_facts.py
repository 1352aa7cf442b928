"""A shop whose listings have only prose and internal tags, as most real exports do."""

import pytest

from shop.importing.importer import import_files
from tests.catalog import product, variants, write_catalog
from tests.support import named

SHARED = "Visit our store in town.\n"
LISTINGS = [
    ("Alder Backpack", 60, "Padded for long hikes. Weight: 2 lbs, 8 oz. Volume: 35 L."),
    ("Birch Backpack", 40, "It weighs 450 g. An 18 litre bag. It is not waterproof."),
    ("Cedar Backpack", 50, "Carries up to 900 g of ice. It weighs 1.6 kg."),
    ("Dune Shirt", 20, "60% cotton, 40% polyester. Lining: 100% silk."),
    ("Elm Shirt", 30, "Cut for summer. 100% organic cotton."),
    ("Ivy Tent", 80, "Sleeps 2."),
    ("Juniper Tent", 200, "A four-person dome."),
    ("Fir Boots", 50, "A plain pair for town."),
    ("Gum Boots", 90, "Sewn in our own workshop. A wool lining keeps your feet warm."),
    ("Holly Boots", 40, "A narrow pair for town."),
]
VARIANTS = {
    "Fir": variants("Fir", ["41", "42"], ["Black"], **{"42_Black": 0}),
    "Gum": variants("Gum", ["41", "42"], ["Black"]),
    "Holly": variants("Holly", ["40", "41"], ["Black"]),
}


@pytest.fixture
async def talk(talk, tmp_path):
    products = []
    for title, price, text in LISTINGS:
        name, kind = title.split()
        more = {"attributes": {"Tags": [f"AW{price}"]}, "variants": VARIANTS.get(name, [])}
        products.append(product(name, title, kind, price, SHARED + text, **more))
    await import_files(talk.shop.database.url, [write_catalog(tmp_path / "p.jsonl", products)])
    await talk.shop.vocabulary.current()
    return talk


async def test_facts_filter_and_sort_and_are_the_reason(talk):
    for message, shown, reason in [
        ("backpacks under 1 kg", ["Birch"], "It weighs 450 g."),
        ("a backpack of at least 30 litres", ["Alder"], "Volume: 35 L."),
        ("show me the lightest backpack", ["Birch", "Alder", "Cedar"], "It weighs 450 g."),
        ("100% cotton shirts", ["Elm"], "100% organic cotton."),
        ("warm boots", ["Gum"], "A wool lining keeps your feet warm."),
    ]:
        talk.new_thread()
        turn = await talk.say(message)
        reasons = [card["reason"] for card in named(turn.events, "product_card")]
        assert turn.shown[: 1 if "warm" in message else None] == shown, message
        assert reasons[0].startswith(reason), message
        assert not any("AW" in reason or "Visit" in reason for reason in reasons), message


async def test_a_comparison_tells_what_differs_and_answers_on_one_thing(talk):
    turn = await talk.say("compare the Alder Backpack and the Birch Backpack")
    rows = {row["name"]: row["values"] for row in turn.event("compare_card")["rows"]}
    assert rows.keys() == {"price", "weight", "capacity"}
    assert rows["weight"] == ["2 lbs, 8 oz", "450 g"]
    assert "Alder Backpack holds more (35 L against 18 litre): “Padded for long" in turn.reply
    assert "Birch Backpack costs less ($40.00 against $60.00) and weighs less" in turn.reply
    turn = await talk.say("which is lighter?")
    assert turn.reply == "The Birch Backpack weighs less (450 g against 2 lbs, 8 oz)."
    assert "Alder Backpack holds more" in (await talk.say("and which holds more?")).reply
    assert "Alder Backpack容量更大" in (await talk.say("哪个容量更大")).reply
    decision = (await talk.say("which should I get?")).event("final_decision")
    assert decision["product_id"] == "Birch"
    assert decision["not_for"] == "Worth knowing: “It is not waterproof.”"


async def test_a_pick_heeds_the_need_and_the_size(talk):
    await talk.say("boots")
    assert "listings, the Gum Boots: “A wool" in (await talk.say("which is warmer?")).reply
    decision = (await talk.say("I need warm feet, so which should I get?")).event("final_decision")
    assert (decision["product_id"], "A wool lining" in decision["why"]) == ("Gum", True)
    talk.new_thread()
    turn = await talk.say("boots", "I'm a size 42; which would you go for?")
    decision = turn.event("final_decision")
    assert [score["product_id"] for score in decision["scores"]] == ["Gum"]
    assert "in stock in size 42" in decision["why"]
    assert decision["not_for"] == ""
    talk.new_thread()
    turn = await talk.say("tents", "there are 4 of us, which should I get?")
    assert turn.event("final_decision")["product_id"] == "Juniper"
