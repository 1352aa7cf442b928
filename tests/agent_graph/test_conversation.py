"""What the graph says and remembers, beyond the state that the dialogue files check."""

import random
from dataclasses import replace

import pytest

from agent_graph.acts import EditCart
from agent_graph.language import grammar
from agent_graph.situation import Situation
from agent_graph.skills import Skills
from agent_graph.state import Memory
from shop.infra.errors import SetupError
from tests.reading import read
from tests.support import named


async def test_passing_over_one_product_does_not_renumber_the_next(talk):
    await talk.say("watches, cheapest first", "not the first one. add the second")
    assert await talk.cart() == {"dusk": 1}


async def test_a_question_of_small_words_is_still_about_the_product(talk):
    await talk.say("Dawn Watch")
    answers = {
        "how much is it?": "$43.00",
        "how heavy is it?": "30 g",
        "what is it made of?": "plastic",
    }
    for question, answer in answers.items():
        assert answer in (await talk.say(question)).reply


async def test_it_does_not_reach_back_past_what_is_not_sold(talk):
    await talk.say("mug", "lawn mower", "add it")
    assert await talk.cart() == {}


@pytest.mark.parametrize("message", ["add that one in red", "就它了，红色的"])
async def test_a_colour_that_the_pick_lacks_does_not_bring_another_product(talk, message):
    turn = await talk.say("jackets", "tell me about the Biker Jacket", message)
    assert (await talk.cart(), turn.question) == ({}, None)
    assert "Biker Jacket" in turn.reply


async def test_the_other_one_is_not_the_one_that_was_picked(talk):
    await talk.say("watches, cheapest first", "compare the first two")
    picked = (await talk.say("which should I get?")).event("final_decision")["product_id"]
    await talk.say("no I prefer the other one", "add it")
    assert set(await talk.cart()) == {"dawn", "dusk"} - {picked}


async def test_one_product_is_compared_with_the_rest_of_its_list(talk):
    turn = await talk.say("watches", "why is the Noon Watch more expensive?")
    assert {p["id"] for p in turn.event("compare_card")["products"]} == {"noon", "dawn", "dusk"}


async def test_a_first_message_may_ask_for_others_like_a_named_product(talk):
    assert set((await talk.say("anything similar to the Dawn Watch?")).shown) == {"dusk", "noon"}


async def test_an_impossible_budget_names_the_block_and_offers_the_way_out(talk):
    turn = await talk.say("watches under $3")
    assert (turn.shown, turn.event("criteria_card")["criteria"][-1]["label"]) == ([], "under $3.00")
    assert "under $3.00" in turn.reply
    assert "The cheapest is $43.00" in turn.reply
    assert (await talk.say("yes")).shown == ["dawn", "dusk", "noon"]


async def test_what_is_not_sold_or_sold_out_is_said_so(talk):
    assert "I can't find lawn mowers" in (await talk.say("any lawn mowers?")).reply
    assert "sold out" in (await talk.say("a red jacket in L")).reply
    assert "is sold out" in (await talk.say("add the Midnight Watch")).reply


async def test_too_many_adds_nothing_and_says_how_many_there_are(talk):
    assert "only 3 in stock" in (await talk.say("add 5 Dusk Watches")).reply
    assert await talk.cart() == {}
    await talk.say("ok, just 2")
    assert await talk.cart() == {"dusk": 2}


async def test_a_swap_that_cannot_be_made_leaves_the_old_line(talk):
    turn = await talk.say("add a red Harbor Jacket in M", "make it L")
    assert (await talk.cart(), named(turn.events, "cart_action")) == ({"harbor-M-Red": 1}, [])


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how much is the Dusk Watch?", "$55.00"),
        (
            "is the Noon Watch waterproof?",
            "No. The listing for the Noon Watch marks it as not waterproof.",
        ),
        ("does the Dusk Watch have an alarm?", "Two of them"),
        ("is the Dawn Watch waterproof?", "doesn't mention"),
        ("any complaints about the Dawn Watch?", "1 of 3 reviews"),
        ("does the Harbor Jacket come in green?", "It comes in Red and Black"),
        ("晨光手表多重", "30 g"),
    ],
)
async def test_questions_are_answered_from_the_listing(talk, question, answer):
    assert answer in (await talk.say(question)).reply


async def test_the_decision_follows_the_score_and_the_shoppers_feedback(talk):
    turn = await talk.say("watches under 60", "which should I get?")
    decision = turn.event("final_decision")
    assert [score["product_id"] for score in decision["scores"]] == ["dusk", "dawn"]
    assert "Dawn Watch costs less ($43.00" in decision["not_for"]
    await talk.shop.feedback.record(talk.actor.shopper_id, "dusk", "dislike")
    await talk.shop.feedback.record(talk.actor.shopper_id, "dawn", "like")
    decision = (await talk.say("which should I get?")).event("final_decision")
    assert (decision["product_id"], decision["confidence"]) == ("dawn", "high")
    await talk.say("add it")
    assert await talk.cart() == {"dawn": 1}


async def test_an_allergy_outlasts_the_thread_is_shown_and_can_be_forgotten(talk):
    await talk.say("I'm allergic to nuts")
    talk.new_thread()
    turn = await talk.say("granola")
    assert turn.shown == ["plain"]
    used = [
        c["label"] for c in turn.event("criteria_card")["criteria"] if c["source"] == "remembered"
    ]
    assert used == ["no nuts"]
    assert "allergic to nuts" in (await talk.say("what do you know about me?")).reply
    assert len((await talk.say("forget my allergies", "granola")).shown) == 2


async def test_a_remembered_size_filters_but_is_never_put_in_the_cart(talk):
    await talk.say("I wear S")
    talk.new_thread()
    assert (await talk.say("jackets")).shown == ["harbor"]
    assert (await talk.say("add it")).question["options"] == ["S", "M", "L"]
    assert len((await talk.say("show me jackets in any size")).shown) == 2


async def test_a_chosen_language_outlasts_the_thread(talk):
    await talk.say("please reply in Chinese")
    talk.new_thread()
    assert "为您找到" in (await talk.say("show me watches")).reply


async def test_the_summary_recalls_what_has_left_the_message_window(talk):
    turn = await talk.say("granola", "add the Dawn Watch", *["thanks"] * 6, "give me a recap")
    assert "granola; Added 1 × Dawn Watch" in turn.reply


async def test_a_merchants_own_skill_is_chosen_named_and_heeded(talk, tmp_path):
    (tmp_path / "watches").mkdir()
    skill = "---\nname: watches\ndescription: x\ntriggers: [watch]\nrows: [weight]\n"
    (tmp_path / "watches/SKILL.md").write_text(
        skill + "cautions: [{en: Mind the strap.}]\n---\nAdvice."
    )
    talk.context = replace(talk.context, skills=Skills(tmp_path))
    turn = await talk.say("推荐手表")
    assert "watches" in turn.event("thinking")["skills"]
    assert "Mind the strap." in turn.reply
    table = (await talk.say("compare them")).event("compare_card")
    assert [row["name"] for row in table["rows"][:2]] == ["price", "weight"]


def test_a_faulty_skill_is_named_at_start(tmp_path):
    (tmp_path / "bad").mkdir()
    (tmp_path / "bad/SKILL.md").write_text("---\nname: bad\ndescription: x\ntrigers: [a]\n---\n")
    with pytest.raises(SetupError, match=r"bad/SKILL\.md: triggers: Field required"):
        Skills(tmp_path)


async def test_no_message_without_a_cart_act_changes_the_cart_and_none_orders(talk):
    """Seeded babble, with no yes in it, against a live cart and an open quote."""
    chance = random.Random(0)
    vocabulary = talk.shop.vocabulary.last_read
    words = sorted(key for key in grammar() if "yes" not in grammar()[key])
    words += [
        "the first",
        "it",
        "add",
        "remove",
        "watch",
        "Dawn Watch",
        "Harbor Jacket",
        "red",
        "2",
    ] * 40
    edits = 0
    for round_ in range(300):
        if round_ % 6 == 0:
            talk.new_thread()
            await talk.say("add the Speckled Mug", "watches", *["check out"] * (round_ % 12 == 0))
        message = " ".join(chance.choices(words, k=chance.randint(1, 6)))
        state, before = await talk.state(), await talk.cart()
        memory = Memory(**state["memory"])
        situation = Situation(
            vocabulary, memory.subject, memory.topic.kind is not None, bool(memory.lines)
        )
        may_edit = any(isinstance(act, EditCart) for act in read(message, situation).acts)
        may_edit |= (state["question"] or {}).get("act", {}).get("act") == "edit_cart"
        await talk.say(message)
        changed = await talk.cart() != before
        assert may_edit or not changed, message
        edits += changed
    assert edits > 0
    assert await talk.orders() == []


async def test_an_exclusion_is_not_given_up_to_find_something(talk):
    assert (await talk.say("jackets, no leather", "men's jackets")).shown == []


async def test_only_a_superlative_singles_out_the_first_card(talk):
    assert (await talk.say("cheap watches", "add it")).question
    talk.new_thread()
    await talk.say("the most expensive watch", "add it")
    assert await talk.cart() == {"noon": 1}


async def test_a_superlative_answers_which_one(talk):
    await talk.say("cheap watches", "add it", "the most expensive watch")
    assert await talk.cart() == {"noon": 1}


@pytest.mark.parametrize(
    ("messages", "cart"),
    [
        (["Dawn Watch", "add it and the Speckled Mug"], {"dawn": 1, "mug": 1}),
        (
            ["Dawn Watch", "add it, then add the Harbor Jacket", "M, red"],
            {"dawn": 1, "harbor-M-Red": 1},
        ),
        (
            ["add the Dawn Watch", "remove it", "put it back and add the Harbor Jacket", "M, red"],
            {"dawn": 1, "harbor-M-Red": 1},
        ),
        (["add the Dawn Watch", "remove it", "put it back", "put it back"], {"dawn": 1}),
        (["add 3 Speckled Mugs", "remove 0 mugs"], {"mug": 3}),
        (["add 3 Speckled Mugs", "that's more than I need"], {"mug": 3}),
        (["add 3 Speckled Mugs", "that's more than I need, remove two"], {"mug": 1}),
        (["add 3 Speckled Mugs", "太多了，改成两个"], {"mug": 2}),
        (["watches, cheapest first", "第一个来一套"], {"dawn": 1}),
    ],
)
async def test_each_edit_lands_on_what_was_meant(talk, messages, cart):
    await talk.say(*messages)
    assert await talk.cart() == cart


async def test_an_answer_on_what_is_in_food_says_to_check_the_label(talk):
    assert "check the label" in (await talk.say("does the Crunch Granola have nuts?")).reply
    assert "check the label" not in (await talk.say("how much is it?")).reply
