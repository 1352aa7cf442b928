"""The reader alone, by kind of phrasing."""

from string import Formatter
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent_graph.acts import EditCart, Reading, Search
from agent_graph.language import FOLDER, grammar, languages, read_language
from agent_graph.roles import Claim, Role
from agent_graph.situation import Situation
from agent_graph.understanding.slots.answers import is_wholly_yes
from agent_graph.understanding.slots.tagger import spans_of
from shop.catalog.records import ProductRecord
from shop.search.vocabulary import VocabularyBuilder
from shop.text.phrases import read_word_file
from shop.text.safe import storable
from tests.catalog import PRODUCTS
from tests.reading import acts_of

builder = VocabularyBuilder()
for record in map(ProductRecord.model_validate, PRODUCTS):
    builder.add(record, [variant.options for variant in record.variants])
VOCABULARY = builder.build("USD")
SUBJECTS = ["nothing", "list", "product", "cart", "order"]


def acts(message, subject="list"):
    return acts_of(message, Situation(VOCABULARY, subject, has_topic=subject != "nothing"))


def criteria(message):
    [search] = acts(message, "nothing")
    assert isinstance(search, Search)
    return search.criteria


@pytest.mark.parametrize(
    ("budget", "low", "high"),
    [
        ("under $60", None, 60),
        ("no more than fifty bucks", None, 50),
        ("I don't want to spend over 1.5k", None, 1500),
        ("half a grand tops", None, 500),
        ("at least 1,200", 1200, None),
        ("between one hundred and two hundred", 100, 200),
        ("$50-$80", 50, 80),
        ("1-2k", 1000, 2000),
        ("around 100", 80, 120),
        ("over 20 but under $50", 20, 50),
        ("两百以内", None, 200),
        ("预算一千五", None, 1500),
        ("预算2万", None, 20000),
        ("100元以上", 100, None),
        ("不要超过３００块", None, 300),
        ("三四百", 300, 400),
        ("两到三千", 2000, 3000),
        ("两百多", 200, 300),
        ("两百以上的不考虑", None, 200),
    ],
)
def test_budgets(budget, low, high):
    [price] = [c for c in criteria(f"watches, {budget}") if c.facet == "price"]
    assert (price.minimum, price.maximum) == (low, high)


@pytest.mark.parametrize(
    ("message", "facet", "bound"),
    [
        ("a watch under 2000 grams", "measure", 2000),
        ("两公斤以内的手表", "measure", 2000),
        ("a watch under 2 pounds", "measure", 907.2),
        ("a lamp with at least 800 lumens", "measure", 800),
        ("watches rated 4 or more", "rating", 4),
        ("四星以上的手表", "rating", 4),
    ],
)
def test_figures_that_are_no_prices(message, facet, bound):
    _, figure = criteria(message)
    assert (figure.facet, float(figure.maximum or figure.minimum)) == (facet, bound)


@pytest.mark.parametrize(
    ("message", "ruled_out"),
    [
        ("a jacket, not black", ["black"]),
        ("a jacket that is neither red nor black", ["red", "black"]),
        ("jackets in anything but red", ["red"]),
        ("a jacket, not black, red", ["black"]),
        ("a jacket, not black and waterproof", ["black"]),
        ("no leather jackets", ["leather"]),
        ("granola without nuts, soy or gluten", ["nuts", "soy", "gluten"]),
        ("nut and dairy free granola", ["nut", "dairy"]),
        ("a jacket, but wool is dear so none of that", ["wool"]),
        ("不要含酒精的防晒霜", ["酒精"]),
        ("外套，除了黑色都行", ["黑色"]),
        ("外套，红色和黑色的都不要", ["红色", "黑色"]),
        ("不锈钢的无线耳机", []),
    ],
)
def test_the_scope_of_negation(message, ruled_out):
    found = criteria(message)
    assert [c.label for c in found if c.excluded] == ruled_out
    assert [c.excluded for c in found if c.facet == "kind"] == [False]


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("a tailored jacket", "jacket"),
        ("laptop bag", "bag"),
        ("a case for my headphones", "case"),
        ("shirt", "shirt"),
        ("a cleanser that can remove blackheads", "cleanser"),
        ("a chocolate gift basket", "chocolate"),
        ("能去掉黑头的洗面奶", "洗面奶"),
        ("比较宽松的衬衫", "衬衫"),
        ("加湿器", "加湿器"),
        ("藍牙耳機", "耳机"),
        ("洗面乃", "洗面奶"),
        ("HEADPHNOES", "headphones"),
        ("do you sell ukuleles?", "ukuleles"),
        ("Off on a trip next month, so I need shoes", "shoes"),
    ],
)
def test_what_is_asked_for(message, kind):
    assert [c.label for c in criteria(message) if c.facet == "kind"] == [kind]


@pytest.mark.parametrize(
    ("message", "edits"),
    [
        ("add the third", [("add", 3, None)]),
        ("把第3个加入购物车", [("add", 3, None)]),
        ("第二个来两件", [("add", 2, 2)]),
        ("add the first two", [("add", 1, None), ("add", 2, None)]),
        ("add the first in a 7", [("add", 1, None)]),
        ("2nd one x4 please", [("add", 2, 4)]),
        ("add the first, no wait, the second", [("add", 2, None)]),
        ("add the first, not the second", [("add", 1, None)]),
        ("the last looks good, add it", [("add", -1, None)]),
        ("remove the first and add three of the second", [("remove", 1, None), ("add", 2, 3)]),
        ("删掉第一个加第二个", [("remove", 1, None), ("add", 2, None)]),
    ],
)
def test_positions_and_quantities(message, edits):
    [act] = acts(message)
    assert [(edit.verb, edit.item.position, edit.quantity) for edit in act.edits] == edits


@pytest.mark.parametrize("subject", SUBJECTS)
@pytest.mark.parametrize(
    "message",
    [
        "don't order yet",
        "how do I check out?",
        "should I add the first one?",
        "what if I added two?",
        "add the second if it's waterproof",
        "I might add it later",
        "add it to my wishlist",
        "add the first... actually no",
        "I need it by Friday",
        "take a look at the second",
        "2 seconds please",
        "先不要下单",
        "怎么结算？",
        "谁让你删了",
        "差点儿就把第一个删了",
        "刚才加没加进去",
        "降价了我就买第二个",
        "my sister keeps telling me to remove it",
        "别删掉第一个",
        "等发了工资再下单",
        "要第二个那种但是便宜点的",
    ],
)
def test_questions_negations_and_hypotheticals_write_nothing(message, subject):
    assert not Reading(acts=acts(message, subject)).writes


@pytest.mark.parametrize(
    ("message", "is_yes"),
    [
        ("Yes please!", True),
        ("ok, place the order", True),
        ("好的，确认下单", True),
        ("yes?", False),
        ("is it ok", False),
        ("can I confirm it", False),
        ("ok, my orders", False),
        ("good to know", False),
        ("好的，我的订单", False),
        ("yes, but in blue", False),
        ("yes if it ships today", False),
        ("ok wait", False),
        ("sure, maybe", False),
        ("好的，不过先别下单", False),
        ("可以吗", False),
        ("check out", False),
    ],
)
def test_only_a_whole_yes_is_one(message, is_yes):
    assert is_wholly_yes(spans_of(message, VOCABULARY)) == is_yes


WORDS = sorted({*grammar(), *(key for key, _ in VOCABULARY.names), "0", "2", "1,000", "9" * 30})
babble = st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)


@settings(max_examples=600)
@given(
    babble | babble.map(lambda text: text.replace(" ", "")) | st.text(), st.sampled_from(SUBJECTS)
)
def test_no_text_crashes_the_reader(message, subject):
    reading = Reading(acts=acts(storable(message), subject))
    assert reading.acts
    assert Reading.model_validate_json(reading.model_dump_json()) == reading


commands = st.tuples(
    st.sampled_from(["add", "remove", "buy", "take out", "order", "swap"]),
    st.sampled_from(["it", "the first one", "both", "two Dawn Watches", "everything", "#2"]),
    st.sampled_from(["", " now", " from my cart", " and check out", " or remove the last"]),
).map(lambda words: "{} {}{}".format(*words))
chinese_commands = st.tuples(
    st.sampled_from(["第一个", "它", "晨光手表", "这两个"]),
    st.sampled_from(["加入购物车", "删掉", "买了"]),
).map(lambda words: "把{}{}".format(*words))
FRAMES = [
    "don't {}",
    "please do not {}",
    "should I {}?",
    "what happens if I {}",
    "maybe I'll {}",
    "did you {}",
]
CHINESE_FRAMES = ["别{}", "先不要{}", "如果{}会怎样", "要不要{}呢", "我可能会{}", "怎么{}"]


@settings(max_examples=400)
@given(
    st.builds(str.format, st.sampled_from(FRAMES), commands)
    | st.builds(str.format, st.sampled_from(CHINESE_FRAMES), chinese_commands),
    st.sampled_from(SUBJECTS),
)
def test_no_command_survives_being_denied_asked_or_supposed(message, subject):
    edits = [act for act in acts(message, subject) if isinstance(act, EditCart)]
    assert all(edit.asks_first for edit in edits)


@pytest.mark.parametrize(
    ("message", "sort"),
    [
        ("the least expensive watch", "price_asc"),
        ("which watch costs the most?", "price_desc"),
        ("watches by price, highest first", "price_desc"),
        ("the lightest watch", "least"),
        ("续航最长的耳机", "most"),
    ],
)
def test_orders_and_superlatives(message, sort):
    assert [search.sort for search in acts(message)] == [sort]


def test_no_reply_is_worded_in_two_files():
    names = [
        name for path in (FOLDER / "replies/en").glob("*.yaml") for name in read_word_file(path)
    ]
    assert len(names) == len(set(names))


def test_every_language_has_every_reply_with_the_same_facts():
    def facts(language):
        fields = Formatter().parse
        return {
            key: {f[1] for f in fields(text)} - {None} for key, text in language.replies.items()
        }

    assert all(facts(language) == facts(languages()["en"]) for language in languages().values())


def test_every_role_has_words_and_is_used():
    paths = (path for path in FOLDER.parent.rglob("*.py") if path.name != "roles.py")
    code = "".join(path.read_text("utf-8") for path in paths if "analyst" not in path.parts)
    assert {role for each in languages().values() for role in each.words} == set(get_args(Role))
    assert {role for each in languages().values() for role in each.claims} == set(get_args(Claim))
    assert [role for role in get_args(Role) + get_args(Claim) if f'"{role}"' not in code] == []


@pytest.mark.parametrize("role", ["bound_after", "denial_after"])
def test_a_language_file_with_an_unknown_role_is_refused(role, tmp_path):
    misspelt = role.replace("after", "afer")
    text = (FOLDER / "en.yaml").read_text("utf-8").replace(f" {role}:", f" {misspelt}:")
    (path := tmp_path / "xx.yaml").write_text(text, "utf-8")
    with pytest.raises(ValueError, match=f"xx.yaml lists unknown roles: {misspelt}$"):
        read_language(path)


@pytest.mark.parametrize(
    ("message", "allergens"),
    [
        ("I'm allergic to granola", ["granola"]),
        ("she is allergic to papaya, buckwheat and raw celery", ["papaya", "buckwheat", "celery"]),
        ("I'm allergic to almonds, granola please", ["almonds"]),
        ("allergic to leather jackets", ["leather"]),
        ("我对麦片过敏", ["麦片"]),
        ("给孩子买麦片他花生过敏", ["花生"]),
    ],
)
def test_an_allergen_may_be_a_kind_of_goods_or_unknown_to_the_shop(message, allergens):
    assert [each.value for each in acts(message, "nothing")[0].preferences] == allergens
