"""A request is told from the story around it. None of these is among the training examples."""

import pytest

from agent_graph.acts import kind_of
from tests.agent_graph.test_reader import acts
from tests.support import named


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        ("looking for a watch for my uncle, he took up jogging at 64", {"watch"}),
        ("my running shoes are done. I do about 20k a week. what have you got?", {"shoes"}),
        ("my face gets red in winter. need a moisturiser", {"moisturiser"}),
        ("I have a leather jacket and I need a skirt", {"skirt"}),
        ("I'm 45 and my knees ache. a blue jacket under $80 please", {"jacket", "blue", "price"}),
        ("我爸今年七十了，家里沙发是红色的，想买块手表", {"手表"}),
    ],
)
def test_a_story_sets_no_filter(message, wanted):
    [search] = acts(message, "nothing")
    firm = [c for c in search.criteria if c.strength == "required"]
    assert {"price" if c.facet == "price" else c.label for c in firm} == wanted


@pytest.mark.parametrize(
    "message", ["the dusk sounds nice. is it in stock?", "is the 55 dollar one in stock?"]
)
async def test_a_question_may_name_its_product_in_passing(talk, message):
    turn = await talk.say("watches", message)
    assert turn.reply.startswith("Dusk Watch")


async def test_a_chatty_yes_accepts_an_offer(talk):
    turn = await talk.say("watches under $5", "ha, ok yes, show me the leather ones")
    assert named(turn.events, "product_card")


async def test_an_allergy_in_an_answer_is_remembered(talk):
    turn = await talk.say("add the Biker Jacket", "M please, and I'm allergic to nuts")
    assert "allergic to nuts" in turn.reply


@pytest.mark.parametrize(
    ("message", "excluded"),
    [
        ("need a watch, my phone is so big I cant carry it running", set()),
        ("it isn't for the office! a jacket would be nice, no leather though", {"leather"}),
        ("a jacket with no hood", {"hood"}),
        ("a jacket. I don't want anything with a hood", {"hood"}),
    ],
)
def test_a_negation_in_a_story_rules_nothing_out(message, excluded):
    [search] = acts(message, "nothing")
    assert {c.label for c in search.criteria if c.excluded} == excluded


@pytest.mark.parametrize(
    ("message", "kinds"),
    [
        (
            "Marvellous, I shall take that one. Will it stand up to rain?",
            ["edit_cart", "ask"],
        ),
        ("none of these. check out", ["check_out"]),
        ("A steel watch is no use at the pool. I'll look elsewhere, thanks.", ["chat"]),
    ],
)
def test_a_short_sentence_that_decides_is_not_outweighed(message, kinds):
    assert [kind_of(act) for act in acts(message, "product")] == kinds


async def test_a_yes_with_a_remark_accepts_the_offer_and_buys_nothing(talk):
    turn = await talk.say("watches", "under $5", "yes please, dearer is fine")
    assert turn.shown
    assert await talk.cart() == {}


async def test_a_rough_budget_admits_cheaper_goods_if_none_costs_that_much(talk):
    turn = await talk.say("a watch for around $900")
    assert turn.shown
    assert "between" not in turn.reply


async def test_a_size_blocks_nothing_that_is_listed_without_sizes(talk):
    turn = await talk.say("a watch in size 9")
    assert turn.shown
    assert "don't mention “size 9”" in turn.reply


async def test_a_line_that_is_named_with_a_number_is_recounted(talk):
    await talk.say("add the Dusk Watch and the Dawn Watch", "I need 2 of the Dusk Watch, not 1")
    assert sorted((await talk.cart()).values()) == [1, 2]


async def test_forgetting_what_was_never_added_stops_no_addition(talk):
    turn = await talk.say("watches", "forget the strap. put the Dusk Watch in my basket")
    if turn.question:
        await talk.say("yes")
    assert len(await talk.cart()) == 1


@pytest.mark.parametrize(
    "message",
    ["I'll skip the strap. Just the Dusk Watch, checkout please", "wait it said 55, why is it 60?"],
)
async def test_a_remark_on_a_line_of_the_cart_does_not_change_it(talk, message):
    await talk.say("watches", "add the Dusk Watch", message)
    assert list((await talk.cart()).values()) == [1]


def test_a_noun_of_a_story_is_not_taken_for_the_goods():
    said = "I mind the gate and stand in the wind all day. What's the warmest thing you have got?"
    [search] = acts(said, "nothing")
    assert search.is_need


def test_a_rough_ceiling_has_no_floor():
    [search] = acts("a watch, up to about $70", "nothing")
    assert [(c.minimum, c.maximum) for c in search.criteria if c.facet == "price"] == [(None, 70)]


def test_the_same_product_named_twice_is_added_once():
    [act] = acts("I'll go with the first one, the steel one")
    assert [edit.item.position for edit in act.edits] == [1]


async def test_a_question_may_give_a_bare_place(talk):
    listed = await talk.say("watches")
    await talk.say("ooh 2 is nice. how much is it?")
    assert (await talk.state())["memory"]["focus"] == [listed.shown[1]]


@pytest.mark.parametrize(
    "message",
    [
        "number 2 sounds right. is it waterproof?",
        "the Dusk Watch. do you have it in stock",
        "That's the one. So what would three of them cost altogether?",
        "这个要上发条的吧，停了怎么办。怀表有吗",
        "2 please. Can it get here by Friday?",
    ],
)
async def test_a_pick_with_no_verb_is_not_added_beside_a_question(talk, message):
    await talk.say("watches", "tell me about the Dusk Watch", message)
    assert await talk.cart() == {}


def test_a_farewell_does_not_cancel_a_request():
    assert acts("I need a jacket under 200. Thanks, bye", "nothing")[0].act == "search"


def test_a_pick_that_is_said_twice_keeps_its_quantity():
    [act] = acts("I'll take three of the first one. Add the first one to my cart")
    assert [edit.quantity for edit in act.edits] == [3]


@pytest.mark.parametrize(
    "message", ["add the Dusk Watch 12", "The Dusk Watch, steel is good for nights. Add it."]
)
async def test_no_more_than_one_is_added_unless_a_word_counts_them(talk, message):
    await talk.say("watches", message)
    assert sum((await talk.cart()).values()) <= 1


@pytest.mark.parametrize(
    "message", ["Plastic gear, good. Add 2 boxes.", "Good accessories. Add 2."]
)
async def test_a_product_that_was_neither_shown_nor_named_is_not_added_at_once(talk, message):
    await talk.say("granola", message)
    assert await talk.cart() == {}
