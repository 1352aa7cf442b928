"""Watches cost $43, $55 and $120, jackets $75 and $210, and granola $6.10, or $9.50 with nuts."""

from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis
from hypothesis import strategies as st

from agent_graph.nodes.plan.fit import count_of, violates
from agent_graph.nodes.plan.needs import Needs, needs_of
from agent_graph.plan import Need
from agent_graph.replies.voice import Voice
from agent_graph.skills import Skills
from agent_graph.understanding.slots.lists import goods_in
from agent_graph.understanding.slots.party import people_in
from agent_graph.understanding.slots.tagger import spans_of
from shop.accounts.shoppers import add_guest
from shop.infra.idempotency import Actor
from shop.search.criteria import Criterion
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import has_han, key_of
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.agent_graph.conftest import Conversation
from tests.catalog import PRODUCTS
from tests.support import collect, named, set_variant

PLAN = "put together a watch, a jacket and some granola"


def planned(turn):
    return [item["product"]["id"] for item in named(turn.events, "plan_card")[-1]["items"]]


async def test_it_picks_the_best_set_and_says_what_it_cannot_meet(talk):
    assert planned(await talk.say(f"{PLAN} under $500"))[0] == "dusk"
    turn = await talk.say("put together a watch, a jacket, a tent and headphones under $120")
    assert planned(turn) == ["dawn", "harbor"]  # the better watch would leave no room
    unmet = {need["need"]: need["lack"] for need in turn.event("plan_card")["unmet"]}
    assert unmet == {"Tent": "not_sold", "Headphones": "over_budget"}
    assert "$299.00" in turn.reply


async def test_a_remembered_allergy_holds(talk):
    await talk.say("I'm allergic to nuts", PLAN)
    assert "plain" in planned(await talk.say("show me the plan"))
    assert not named((await talk.say("swap the granola")).events, "plan_card")


async def test_an_edit_makes_room_but_pushes_nothing_out(talk):
    assert planned(await talk.say("put together a watch and a jacket under $135"))[0] == "dusk"
    assert planned(await talk.say("add granola"))[:2] == ["dawn", "harbor"]
    refused = await talk.say("add a sunscreen")
    assert "no room" in refused.reply
    assert len(planned(await talk.say("show me the plan"))) == 3


async def test_what_has_sold_out_since_is_replaced(talk, shop):
    await talk.say(PLAN)
    await set_variant(shop, "dusk", stock=0)
    assert planned(await talk.say("show me the plan"))[0] == "dawn"


@pytest.mark.parametrize("asking", [PLAN, "帮我配齐手表、夹克和麦片"])
async def test_each_button_makes_its_edit(talk, asking):
    async def press(turn, place, edit):
        return await talk.say(turn.event("plan_card")["items"][place]["edits"][edit])

    turn = await talk.say(asking)
    watch, jacket, granola = planned(turn)
    turn = await press(turn, 1, "up")
    assert planned(turn) == [jacket, watch, granola]
    turn = await press(turn, 1, "cheaper")
    assert planned(turn) == [jacket, "dawn", granola]
    turn = await press(turn, 2, "swap")
    assert planned(turn)[2] != granola
    turn = await press(turn, 0, "drop")
    assert len(planned(turn)) == 2
    assert await talk.cart() == {}
    await talk.say("jackets", turn.event("plan_card")["to_cart"])
    assert set(await talk.cart()) == set(planned(turn))


async def test_only_a_command_fills_the_cart(talk):
    assert "no plan" in (await talk.say("watches", "add the plan to my cart")).reply
    await talk.say("put together a watch and a mug")
    for message in (
        "don't add the plan to my cart",
        "maybe I'll take it all",
        "did you add the plan to my cart?",
        "what if I add them?",
        "先别把方案加入购物车",
    ):
        await talk.say(message)
        assert await talk.cart() == {}, message


async def test_it_outlasts_a_restart_and_goes_into_the_cart_in_one_step(settings):
    async with in_process(settings) as (http, _):
        client = await ShopClient.guest(http)
        await collect(client.say("put together a watch and a jacket under $120"))
    async with in_process(settings) as (client.http, _):
        await collect(client.say("add it all to my cart"))
        for asked, answer in (("size", "M"), ("color", "Red")):
            assert asked in client.pending["question"]
            assert (await client.call("GET", "/api/cart"))["lines"] == []
            events = await collect(client.answer({"text": answer}))
    [added] = named(events, "cart_action")
    assert [line["variant_id"] for line in added["cart"]["lines"]] == ["dawn", "harbor-M-Red"]


def test_every_need_of_the_built_in_skills_keeps_its_words_and_has_a_chinese_name():
    phrases = {p for _, recipe in Skills().recipes for p in recipe.essential + recipe.optional}
    for phrase in phrases:
        [need] = needs_of(Needs(essential=[phrase]), Vocabulary())
        labels = " ".join(criterion.label for criterion in need.criteria).replace("/", "or")
        assert sorted(key_of(labels).split()) == sorted(key_of(phrase.split("|")[0]).split())
        names = [need.names.get("zh") or Voice("zh").term(w) for w in need.kind.label.split(" / ")]
        assert all(map(has_han, names)), phrase


@pytest.mark.parametrize(
    ("message", "people"),
    [
        ("camping with my husband and three kids", 5),
        ("gear for me, my wife and our son", 3),
        ("my partner and I are off to the hills", 2),
        ("2 adults and 2 children", 4),
        ("a kit for two, $300", 2),
        ("the three of us", 3),
        ("我们一家四口", 4),
        ("带老婆和两个孩子去露营", 4),
        ("两大一小", 3),
        ("a kit for two days, for $15.", None),
        ("a hamper for my mum and dad", None),
        ("a four-person tent, with my wife's stove", None),
        ("给老婆和孩子买，我三天后出发", None),
    ],
)
def test_the_people_are_counted(message, people):
    assert people_in(message) == people


@pytest.mark.parametrize(
    ("message", "quantities"),
    [
        ("a three day tent, four sleeping bags and towels x3", {"sleeping bags": 4, "towels": 3}),
        ("两把椅子，杯子要四个", {"椅子": 2, "杯子": 4}),
        ("a 20 litre backpack, a 2 person tent and mugs for 15 dollars", {}),
    ],
)
def test_only_a_count_of_goods_is_a_quantity(message, quantities):
    assert goods_in(spans_of(message, Vocabulary()), Vocabulary()).quantities == quantities


@pytest.mark.parametrize(
    ("title", "people", "count"),
    [("Four-Person Tent", 4, 1), ("Dome, sleeps 2", 5, 3), ("双人帐篷", 4, 2), ("Dome", 4, 1)],
)
async def test_there_are_tents_enough_for_everyone(shop, title, people, count):
    product = await shop.products.get("mug")
    product.title = title
    tent = Need(criteria=[Criterion(facet="kind", values=["tent"])], use="shared")
    assert count_of(tent, product, people) == count


async def test_quantities_are_priced_edited_and_put_in_the_cart(talk):
    def mugs(turn):
        _, item = turn.event("plan_card")["items"]
        assert Decimal(item["price"]["amount"]) == item["quantity"] * PRICES["mug"]
        return item["quantity"]

    assert mugs(await talk.say("put together a watch and mugs for three people")) == 3
    assert mugs(await talk.say("add two more mugs")) == 5
    assert mugs(await talk.say("change the mugs in the plan to 2")) == 2
    await talk.say("add the plan to my cart")
    assert await talk.cart() == {"dusk": 1, "mug": 2}


async def test_goods_that_are_added_by_name_keep_their_quantity(talk):
    await talk.say("put together a watch and mugs for three people", "add the mugs to my cart")
    assert await talk.cart() == {"mug": 3}


@pytest.mark.parametrize(
    "messages",
    [
        ["we already have watches and granola, drop those. How long does delivery take?"],
        ["I only need the jacket"],
        ["drop everything except the jacket"],
        ["show me mugs", "remove the watch and the granola"],
    ],
)
async def test_several_things_leave_the_plan_at_once(talk, messages):
    assert len(planned(await talk.say(PLAN, *messages))) == 1


@pytest.mark.parametrize("added", ["a mug", "a canoe"])
async def test_edits_in_a_row_show_one_card(talk, added):
    turn = await talk.say(PLAN, f"drop the watch and add {added}")
    assert len(named(turn.events, "plan_card")) == 1


async def test_a_size_for_everything_holds_where_it_can_and_no_other_is_added(talk):
    await talk.say("put together a leather jacket and a mug")
    turn = await talk.say("add the plan to my cart, small in everything")
    assert "Biker Jacket in size S" in turn.reply
    assert await talk.cart() == {"mug": 1}
    turn = await talk.say("add the plan to my cart in large, except the mug")
    assert "Biker Jacket (L" in turn.reply
    assert "Mug" not in turn.reply


async def test_goods_are_known_by_the_end_of_their_name(talk):
    turn = await talk.say("put together a watch, a mug and headphones", "drop the phones")
    assert "sony" not in planned(turn)


async def test_what_is_rented_is_left_off(talk):
    turn = await talk.say("put together a camping kit, we are renting the tent")
    assert "tent" not in turn.reply


async def test_a_list_that_was_asked_for_keeps_the_budget(talk):
    assert (
        "list what you need" in (await talk.say("put together a kit for $60")).question["question"]
    )
    turn = await talk.resume({"text": "a watch and some granola"})
    assert planned(turn)[0] == "dawn"
    assert Decimal(turn.event("plan_card")["budget"]["amount"]) == 60


async def test_a_shop_that_has_nothing_for_the_purpose_says_so(talk):
    turn = await talk.say("put together a starter kit for a new puppy")
    assert "no dog food" in turn.reply
    assert not named(turn.events, "plan_card")


async def test_goods_in_a_reason_do_not_take_the_new_budget(talk):
    turn = await talk.say(PLAN, "My car died. Make the plan $130.")
    assert Decimal(turn.event("plan_card")["budget"]["amount"]) == 130


GOODS = ["a watch", "a jacket", "shoes", "a sunscreen", "granola", "a mug", "headphones"]
CONTAINING = {"leather": {"noon", "biker"}, "alcohol": {"fresh"}, "nuts": {"crunch"}}
PRICES = {product["id"]: Decimal(product["price"] or 0) for product in PRODUCTS}
BUDGETS = st.integers(11, 500)
EDITS = st.one_of(
    st.tuples(st.just("make the budget ${}"), BUDGETS),
    st.tuples(st.just("no {}"), st.sampled_from(list(CONTAINING))),
    st.tuples(st.just("add {}"), st.sampled_from(GOODS)),
    st.tuples(st.just("add the {} to the plan"), st.sampled_from(["Noon Watch", "Biker Jacket"])),
    st.tuples(st.sampled_from(["swap item {}", "make item {} pricier"]), st.integers(1, 3)),
)


@hypothesis(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(GOODS), min_size=2, unique=True),
    BUDGETS,
    st.sets(st.sampled_from(list(CONTAINING))),
    st.lists(EDITS, max_size=4),
)
async def test_no_plan_exceeds_its_budget_or_breaks_an_exclusion(shop, goods, budget, bans, edits):
    talk = Conversation(shop, Actor(await add_guest(shop.database), may_approve=True))
    asking = f"put together {', '.join(goods)}, under ${budget}"
    first = await talk.say(asking + "".join(f", no {ban}" for ban in sorted(bans)))
    assert named(first.events, "plan_card")
    for words, value in [("show me the plan", None), *edits]:
        budget = value if "budget" in words else budget
        bans = bans | {value} if words == "no {}" else bans
        await talk.say(words.format(value))
        ids = planned(await talk.say("show me the plan"))
        assert sum(map(PRICES.get, ids)) <= budget
        assert not any(CONTAINING[ban].intersection(ids) for ban in bans)
        assert len(set(ids)) == len(ids)
    assert await talk.cart() == {}


async def test_a_request_for_a_plan_is_no_answer_to_an_open_question(talk):
    turn = await talk.say(
        "add the Harbor Jacket", "put together a watch and a mug for a 3-day trip"
    )
    assert turn.event("plan_card")
    assert await talk.cart() == {}


async def test_a_pack_of_so_many_is_no_plan(talk):
    assert "plan" not in (await talk.say("a six pack of easy to prepare coffee")).path


@pytest.mark.parametrize(
    ("title", "kind", "is_refused"),
    [
        ("Enamel Coffee Pot", "coffee", True),
        ("Nordic Lounge Chair", "sofa", True),
        ("Copper Pour-Over Kettle", "pour-over", True),
        ("Sport Earbuds", "headphones", False),
        ("House Coffee Blend", "coffee", False),
        ("Dark Chocolate Bar", "chocolate", False),
    ],
)
async def test_goods_that_are_only_filed_with_a_need_do_not_meet_it(shop, title, kind, is_refused):
    product = await shop.products.get("mug")
    product.title, product.categories = title, [f"Pantry/{kind}"]
    assert violates(product, Decimal(1), Criterion(facet="kind", values=[kind])) == is_refused
