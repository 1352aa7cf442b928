"""Sales, new arrivals, complements and substitutes, and how a search is worded."""

import pytest

from agent_graph.replies.goods import GoodsNamer
from agent_graph.replies.voice import Voice
from shop.catalog.promotions import promotion_named
from shop.importing.importer import import_files
from shop.recommend.complements import complementary_kinds
from shop.recommend.search_box import find_related
from shop.search.criteria import Criterion
from shop.search.vocabulary import Vocabulary
from tests.catalog import PRODUCTS, write_catalog


@pytest.fixture
def change(shop, tmp_path):
    async def change(**fields):
        products = [each | fields[each["id"]] for each in PRODUCTS if each["id"] in fields]
        await import_files(shop.database.url, [write_catalog(tmp_path / "new.jsonl", products)])

    return change


async def test_what_is_on_sale_and_what_is_new(talk, change):
    assert (await talk.say("what's on sale?")).reply == "Nothing is on sale at the moment."
    await change(
        dusk={"former_price": "70.00", "added_on": "2024-05-02"},
        noon={"added_on": "2024-06-01"},
        dawn={"added_on": "2020-01-01"},
        biker={"attributes": {"Tags": ["AW15", "SALE"]}},
    )
    turn = await talk.say("有什么打折的")
    assert turn.event("product_card")["product"]["former_price"]["amount"] == "70.00"
    assert (await talk.say("show me jackets on sale")).shown == ["biker"]
    assert (await talk.say("what's new?")).shown == ["noon", "dusk"]


async def test_cross_sells_go_with_a_product_unless_they_are_of_its_kind(talk, change):
    await change(harbor={"goes_with": ["biker", "trail", "gone", "unknown"]})
    assert (await talk.say("what goes with the Harbor Jacket?")).shown == ["trail"]


async def test_a_cheaper_alternative_is_of_the_same_kind(talk):
    turn = await talk.say("tell me about the Noon Watch", "something similar but cheaper")
    assert sorted(turn.shown) == ["dawn", "dusk"]


async def test_what_is_sold_out_comes_with_what_to_get_instead(talk):
    reply = (await talk.say("add the Harbor Jacket in red, size L")).reply
    assert "You can have the Harbor Jacket (L) in Black." in reply
    assert "You can have the Harbor Jacket (Red) in S or M." in reply
    assert "The closest we have in stock" in (await talk.say("add the Midnight Watch")).reply
    assert sorted((await talk.say("yes")).shown) == ["dawn", "dusk", "noon"]
    assert await talk.cart() == {}
    assert "The closest we have" in (await talk.say("is the Midnight Watch in stock?")).reply


async def test_the_overview_names_departments_and_their_goods(talk):
    assert "Gear (Watches, Shoes)" in (await talk.say("what do you sell?")).reply


async def test_the_search_box_guesses_only_within_the_kind(shop):
    products, is_guess, _ = await find_related(shop, "red watch", [], 10)
    assert (is_guess, {product.categories[0] for product in products}) == (True, {"Gear/Watches"})


def word(facet, label, **more):
    return Criterion(facet=facet, values=[label], label=label, **more)


@pytest.mark.parametrize(
    ("said", "criteria", "phrase"),
    [
        (
            "a waterproof jacket under 100 that packs easily",
            [
                Criterion(facet="price", maximum=100),
                word("kind", "jacket"),
                word("feature", "waterproof"),
                word("feature", "easily", strength="preferred"),
            ],
            "waterproof jackets under $100.00",
        ),
        (
            "a scarf for my mum, no wool",
            [
                word("kind", "scarf"),
                word("feature", "wool", excluded=True),
                Criterion(facet="audience", values=["women"], label="mum", strength="preferred"),
            ],
            "scarves without wool",
        ),
        (
            "boots for hiking",
            [word("kind", "boots"), word("feature", "hiking")],
            "boots for hiking",
        ),
        ("a T-shirt", [word("kind", "t shirt")], "t-shirts"),
    ],
)
def test_goods_are_named_as_a_person_would(said, criteria, phrase):
    assert GoodsNamer(Voice("en"), Vocabulary(), said).phrase(criteria) == phrase


def test_only_a_whole_label_names_a_promotion():
    labels = ["Women Sale", "new-arrivals", "特价专区", "New Balance", "Not for sale", "Wholesale"]
    assert list(map(promotion_named, labels)) == ["sale", "new", "sale", None, None, None]


def test_no_kind_is_listed_as_its_own_complement():
    assert [kind for kind, others in complementary_kinds().items() if kind in others] == []
