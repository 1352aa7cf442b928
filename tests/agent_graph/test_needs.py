"""A need that names no goods leads to the goods that help."""

import numpy as np
import pytest

from agent_graph.acts import Search
from agent_graph.nodes import intent
from agent_graph.nodes.retrieval.overview import category_name
from agent_graph.nodes.retrieval.requests import request_for
from agent_graph.nodes.retrieval.topics import next_topic
from agent_graph.replies.voice import Voice
from agent_graph.situation import Situation
from agent_graph.state import Topic
from agent_graph.storage import set_up_storage
from agent_graph.understanding.keyless.request import Request
from agent_graph.understanding.keyless.searches import find_or_need
from agent_graph.understanding.slots.tagger import spans_of
from shop.infra.settings import Settings
from shop.recommend.matching import SearchRequest, find
from shop.recommend.needs.model import KindClassifier, needs_model
from shop.search.criteria import Criterion
from shop.search.encoders import ENCODERS
from shop.search.engine import Allowed
from shop.search.vocabulary import Vocabulary
from shop.shop import open_shop
from shopgraph.evaluation.scratch import new_database, stock
from shopgraph.training.needs import examples_digest, train_needs
from tests.catalog import product, variants, write_catalog

COLD = "my hands are freezing on the morning bus"
HUNGRY = "I get hungry between meals and need something to nibble"
GLOVES = {f"gloves-{number}" for number in range(7)}
PRODUCTS = [
    *(
        product(f"gloves-{n}", f"{name} Gloves", "Clothing", f"{20 + 10 * n}.00", "Warmly lined.")
        for n, name in enumerate(["Wool", "Fleece", "Suede", "Alpine", "Polar", "City", "Tweed"])
    ),
    product(
        "mittens",
        "Padded Mittens",
        "Clothing",
        "95.00",
        "For deep winter.",
        variants=variants("mittens", ["M"], ["Black"]),
    ),
    product("warmer", "Pocket Hand Warmers", "Outdoors", "35.00", "They give heat for hours."),
    product("grinder", "Hand Coffee Grinder", "Kitchen", "8.00", "For the morning cup."),
    product("bicycle", "Touring Bicycle", "Outdoors", "400.00", "A steel frame and wide tyres."),
    product("nutty", "Crunchy Cereal Bars", "Food", "4.00", "A snack baked with almonds."),
    product("oaty", "Oat Cereal Bars", "Food", "4.00", "A snack. Ingredients: oats, honey."),
    product("chamomile", "Chamomile Tea", "Food", "5.00", "Twenty bags."),
    product("mug", "Stoneware Mug", "Kitchen", "12.00", "Holds 350 ml."),
    product("trumpet", "Student Trumpet", "Music", "200.00", "A favourite with our customers."),
    product("mask", "Halloween Mask", "Seasonal", "9.00", "A favourite with our customers."),
    product("theremin", "Aether Theremin", "Music", "300.00", "Play eerie tones without touch."),
]


@pytest.fixture(scope="module")
async def stocked(postgres, tmp_path_factory):
    settings = await new_database(postgres, Settings())
    await stock(settings, [write_catalog(tmp_path_factory.mktemp("needs") / "p.jsonl", PRODUCTS)])
    await set_up_storage(settings.database_url.get_secret_value())
    return settings


@pytest.fixture
async def shop(stocked):
    async with open_shop(stocked) as shop:
        yield shop


@pytest.fixture
def tell(talk, monkeypatch):
    """Says a message that is read as a need, whatever the reader would make of it."""

    async def tell(said, *criteria):
        async def understand(*_):
            return [Search(said=said, is_need=True, criteria=list(criteria))], None

        with monkeypatch.context() as patch:
            patch.setattr(intent, "understand", understand)
            return await talk.say(said)

    return tell


def kinds_on(turn):
    criteria = turn.event("criteria_card")["criteria"]
    return {c["label"]: c["source"] for c in criteria if c["facet"] == "kind"}


def test_the_weights_were_made_from_the_present_examples():
    assert needs_model().trained_on == examples_digest(), "run `shopgraph train`"


async def test_training_is_reproducible_and_learns_its_examples(shop, tmp_path):
    (tmp_path / "kinds.txt").write_text(
        "## umbrella | 雨伞\nit is pouring\nI got wet\n下雨了\n淋湿了\n"
        "## pillow | 枕头\nmy neck is stiff\nI sleep badly\n落枕了\n睡不好\n",
        "utf-8",
    )
    first, second = tmp_path / "first.npz", tmp_path / "second.npz"
    for path in (first, second):
        await train_needs(shop.encoders, tmp_path, path)
    assert first.read_bytes() == second.read_bytes()
    classifier = KindClassifier.from_arrays(np.load(first), "en_")
    for kind, text in enumerate(["heavy rain today", "I wake with a sore neck"]):
        vector = await shop.encoders.embed(ENCODERS["en"], text)
        assert classifier.logits(text, vector).argmax() == kind


async def test_a_need_gets_the_kinds_that_help_in_turns(tell):
    turn = await tell(COLD)
    assert "warmer" in turn.shown[:2]
    assert set(turn.shown) - {"warmer"} <= {*GLOVES, "mittens"}
    assert len(turn.shown) == 5
    assert kinds_on(turn) == {"gloves": "inferred", "hand warmers": "inferred"}
    assert all(words in turn.reply for words in ("I'd suggest", "gloves", "hand warmers"))


async def test_a_chinese_need_finds_english_listings(shop, tell):
    await shop.encoders.ready(ENCODERS["zh"])
    turn = await tell("早上等车手冻得发僵")
    assert GLOVES & set(turn.shown[:3])
    assert "手套" in turn.reply


async def test_a_chinese_catalogue_is_tied_to_the_same_kinds(empty, tmp_path):
    titles = {"gloves": "加绒保暖手套", "grinder": "手摇磨豆机", "pan": "不粘煎锅"}
    products = [product(id_, title, "百货", "10.00") for id_, title in titles.items()]
    settings = empty.model_copy(update={"text_model": "auto"})
    await stock(settings, [write_catalog(tmp_path / "products.jsonl", products)])
    async with open_shop(settings) as shop:
        for need in (COLD, "早上等车手冻得发僵"):
            findings = await find(shop, SearchRequest(criteria=[], need=need))
            assert [found.id for found in findings.products] == ["gloves"]


async def test_follow_ups_keep_the_need(talk, tell):
    first = await tell(COLD)
    more = await talk.say("show me more")
    assert {*first.shown, *more.shown} == {*GLOVES, "mittens", "warmer"}
    assert not {*first.shown} & {*more.shown}
    assert "That's all" in (await talk.say("show me more")).reply
    assert (await talk.say("in black")).shown == ["mittens"]
    await tell(COLD)
    assert {*(await talk.say("under $36")).shown} == {"gloves-0", "gloves-1", "warmer"}
    assert (await talk.say("coffee grinders")).shown == ["grinder"]


async def test_a_budget_that_rules_out_what_helps_is_named(tell):
    turn = await tell(COLD, Criterion(facet="price", maximum=10))
    assert turn.shown == []
    assert all(words in turn.reply for words in ("gloves", "The cheapest is $20.00"))


async def test_an_allergy_holds_for_a_need(talk, tell):
    assert "nutty" in (await tell(HUNGRY)).shown
    await talk.say("I'm allergic to nuts")
    assert (await tell(HUNGRY)).shown == ["oaty"]


@pytest.mark.parametrize(
    ("said", "lacking"),
    [("my bicycle has a puncture", "puncture repair kit"), ("我的自行车爆胎了，得补一下", "补胎")],
)
async def test_a_puncture_gets_no_bicycle(shop, tell, said, lacking):
    await shop.encoders.ready(ENCODERS["zh"])
    turn = await tell(said)
    assert (turn.shown, turn.question) == ([], None)
    assert lacking in turn.reply


@pytest.mark.parametrize(
    ("said", "helps"),
    [
        pytest.param("I have terrible insomnia", "chamomile", id="an alternative"),
        pytest.param("my son is joining the school's brass band", "trumpet", id="a variety"),
        pytest.param("we want the house to look spooky on the 31st", "mask", id="a qualifier"),
    ],
)
async def test_goods_help_though_they_lack_the_name_of_the_likeliest_kind(tell, said, helps):
    turn = await tell(said)
    assert turn.shown[0] == helps
    assert "found no" not in turn.reply


@pytest.mark.parametrize(
    ("said", "of_need", "is_need"),
    [
        ("I get cold watching TV", 0.95, True),
        ("my pockets are full of keys and makeup", 0.7, True),
        ("my train leaves before dawn", 0.3, True),
        ("dress with pockets", 0.7, False),
        ("it is snowing, so I need a coat", 0.7, False),
        ("birthday candles", 0.6, False),
        ("something in silk", 0.7, False),
        ("dry skin", 0.6, True),
    ],
)
def test_goods_in_a_story_are_the_wish_only_if_a_search_is_likely(said, of_need, is_need):
    intents, situation = {"need": of_need, "find": 1 - of_need}, Situation(Vocabulary())
    request = Request(said, spans_of(said, situation.vocabulary), intents, situation)
    assert [search.is_need for search in find_or_need(request, "need")] == [is_need]


async def test_goods_of_an_unknown_kind_are_found_by_their_own_words(tell):
    assert (await tell("I want to make eerie tones without touching")).shown[0] == "theremin"


async def test_doubt_is_a_question_whose_answer_keeps_the_need(talk, tell, monkeypatch):
    monkeypatch.setattr("shop.recommend.needs.helpful.SURE", 10)
    turn = await tell(COLD)
    assert turn.shown == []
    assert {*turn.question["options"]} == {"gloves", "hand warmers", "I don't mind"}
    assert (await talk.resume({"text": "hand warmers"})).shown == ["warmer"]


@pytest.mark.parametrize(
    "said",
    ["a gift for my mum", "Hello! My uncle turns 50 on Friday and is impossible to shop for"],
)
async def test_a_gift_with_nothing_to_go_by_asks_what_they_enjoy(talk, tell, said):
    turn = await tell(said, Criterion(facet="price", maximum=100))
    assert "What do they enjoy?" in turn.question["question"]
    assert "grinder" in (await talk.resume({"text": "always brewing espresso"})).shown


async def test_a_gift_goes_by_the_person_and_keeps_its_budget(talk, tell):
    turn = await talk.say("a birthday gift for my wife under $45, her fingers are always icy")
    assert turn.shown
    assert set(turn.shown) <= {*GLOVES, "warmer"}
    assert "trumpet" not in (await tell("she would rather join a brass band")).shown


def test_a_category_is_put_into_chinese_word_by_word():
    assert category_name(Voice("zh"), "Snowboard Bindings") == "单板固定器"
    assert category_name(Voice("zh"), "Zorb Bindings") == "Zorb Bindings"


async def test_without_the_encoder_the_words_are_searched_for(shop, tell, monkeypatch):
    async def still_fetching(*_):
        return None

    monkeypatch.setattr(shop.encoders, "embed", still_fetching)
    turn = await tell(HUNGRY)
    assert {*turn.shown[:2]} == {"nutty", "oaty"}
    assert "closest" in turn.reply


async def test_the_approximate_index_finds_the_same_goods(shop, monkeypatch):
    async def too_many(conditions):
        return Allowed(conditions, 1001, None)

    request = SearchRequest(criteria=[Criterion(facet="price", maximum=36)], need=COLD)
    monkeypatch.setattr(shop.search, "allowed", too_many)
    found = (await find(shop, request)).products
    assert {each.id for each in found} == {"gloves-0", "gloves-1", "warmer"}


def test_a_need_ends_with_its_last_kind():
    kinds = [Criterion(facet="kind", values=[k], source="inferred") for k in ("gloves", "scarf")]
    topic = next_topic(Topic(need=COLD, criteria=kinds), Search(lifted=kinds[:1]))
    assert (topic.need, topic.criteria) == (COLD, kinds[1:])
    assert next_topic(topic, Search(lifted=kinds[1:])) == Topic()
    assert next_topic(topic, Search(relation="similar")) == Topic()


async def test_the_shoppers_words_rank_an_ordinary_search_and_filter_nothing(shop):
    gloves = Criterion(facet="kind", values=["gloves"])
    for said, first in [("gloves for the Arctic", "gloves-4"), ("gloves for downtown", "gloves-5")]:
        act = Search(criteria=[gloves], said=said, limit=10)
        found = (await find(shop, request_for(act, next_topic(Topic(), act), []))).products
        assert found[0].id == first
        assert {each.id for each in found} >= GLOVES


@pytest.mark.parametrize(("product_id", "expected"), [("chamomile", ["mug"]), ("gloves-0", [])])
async def test_what_goes_with_a_product_is_never_more_of_its_kind(shop, product_id, expected):
    findings = await find(shop, SearchRequest(criteria=[], goes_with=product_id))
    assert [product.id for product in findings.products] == expected
