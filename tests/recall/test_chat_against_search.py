"""Chat finds what plain search finds, and says what it could not do."""

from statistics import fmean

import pytest

from shop.infra.settings import Settings
from shopgraph.evaluation.scratch import in_process, new_database, stock
from tests.recall.shops import chat, read_shop, recall, search, write_products

BOUTIQUE, GROCER = read_shop("boutique"), read_shop("grocer")


async def stocked(postgres, shop, folder):
    settings = await new_database(postgres, Settings(text_model="auto"))
    await stock(settings, [write_products(shop, folder / "products.jsonl")])
    return in_process(settings)


@pytest.fixture(scope="module")
async def boutique(postgres, tmp_path_factory):
    async with await stocked(postgres, BOUTIQUE, tmp_path_factory.mktemp("en")) as (http, _):
        yield http


@pytest.fixture(scope="module")
async def grocer(postgres, tmp_path_factory):
    async with await stocked(postgres, GROCER, tmp_path_factory.mktemp("zh")) as (http, _):
        yield http


async def test_chat_recalls_nearly_all_that_plain_search_does(boutique, grocer):
    for http, shop in ((boutique, BOUTIQUE), (grocer, GROCER)):
        by_chat, by_search = {}, {}
        for query, fitting in shop["queries"].items():
            by_chat[query] = recall((await chat(http, query)).shown, fitting.split())
            by_search[query] = recall(await search(http, query), fitting.split())
        lost = [query for query in by_chat if by_chat[query] < by_search[query]]
        print(f"chat {fmean(by_chat.values()):.0%}, search {fmean(by_search.values()):.0%}")
        # Sentence vectors differ a little between processors, which can tip a close reading.
        assert len(set(lost) - set(shop["lost"])) <= 1, lost


async def test_what_the_shop_lacks_brings_no_cards(boutique, grocer):
    for http, shop in ((boutique, BOUTIQUE), (grocer, GROCER)):
        for query in shop["unsold"]:
            answer = await chat(http, query)
            assert answer.shown == [], query
            assert "in our range" in answer.reply or "店里没有找到" in answer.reply


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["white shirt"], "oxford camp poplin whiteshirt silkshirt"),
        (["linen dresses?"], "linendress amalfi sunday isla"),
        (["mens jeans 32"], "slim straight"),
        (["sunscreen", "at least SPF 50"], "spf60"),
        (["coats", "it has to be waterproof"], "parka mac shell"),
        (["coats", "only water resistant ones"], "parka mac shell trucker"),
        (["I have a leather jacket and I need a skirt"], "pleat"),
        (["a red dress and black boots"], "slip chelsea"),
    ],
)
async def test_a_condition_is_tested_against_the_whole_listing(boutique, messages, expected):
    assert set((await chat(boutique, *messages)).shown) == set(expected.split())


async def test_a_figure_joined_to_its_scale_is_a_limit(grocer):
    assert set((await chat(grocer, "防晒霜，SPF50以上")).shown) == {"sunjp", "suncn"}


async def test_an_exclusion_holds_for_more_of_the_list(boutique):
    answer = await chat(boutique, "show me coats", "no wool", "show me more")
    assert answer.shown
    assert not any("wool" in str(BOUTIQUE["products"][id_]).lower() for id_ in answer.shown)


async def test_a_word_of_taste_hides_no_coat_and_is_not_claimed_for_all(boutique):
    answer = await chat(boutique, "warm winter coat, women's")
    assert {"oslo", "wrapcoat"} <= set(answer.shown)
    assert "Not all of these mention" in answer.reply


async def test_a_story_ranks_the_goods_and_its_nouns_do_not_filter(boutique):
    answer = await chat(
        boutique, "I keep getting soaked on my walk to work, I need some kind of coat"
    )
    assert [c["facet"] for c in answer.criteria[0] if c["strength"] != "hint"] == ["stock", "kind"]
    assert answer.shown[0] in ("shell", "mac", "parka")


@pytest.mark.parametrize(
    "message", ["a jacket for me and boots for my son", "boots for my son and a jacket for me"]
)
async def test_each_want_keeps_its_own_conditions(boutique, message):
    answer = await chat(boutique, message)
    labels = {frozenset(c["label"] for c in s if c["facet"] != "stock") for s in answer.criteria}
    assert labels == {frozenset(["jacket"]), frozenset(["boots", "son"])}
    assert "puddle" in answer.shown


async def test_two_bare_nouns_share_their_conditions(boutique):
    assert len((await chat(boutique, "show me linen dresses and shirts")).criteria) == 1


@pytest.mark.parametrize("message", ["Juniper Tea Dress", "do you have the juniper dress"])
async def test_a_product_asked_for_by_name_is_shown_as_sold_out(boutique, message):
    answer = await chat(boutique, message)
    assert answer.shown[0] == "juniper"
    assert answer.reply.startswith("Juniper Tea Dress is sold out. The closest we have in stock:")


async def test_a_condition_that_no_listing_speaks_of_is_said(boutique, grocer):
    for http, messages, condition in (
        (boutique, ["coats without epaulettes"], "without epaulettes"),
        (boutique, ["serum, no korean brands"], "no korean brands"),
        (boutique, ["sweaters", "it has to be mothproof"], "mothproof"),
        (grocer, ["防晒霜", "不要日系品牌"], "不要日系品牌"),
    ):
        answer = await chat(http, *messages)
        assert answer.shown
        assert f"“{condition}”" in answer.reply


async def test_goods_under_another_name_are_shown_as_the_closest(grocer):
    answer = await chat(grocer, "电饭锅")
    assert answer.shown[0] == "cooker"
    assert "没有找到标为“电饭锅”" in answer.reply
