"""A request is told from the story around it. None of these is among the training examples."""

import pytest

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
