"""The classifier, its training, and the write gate that stands behind it."""

import numpy as np
import pytest

from agent_graph.acts import Chat, ListOrders, Reading, Unsure, ViewCart
from agent_graph.situation import Situation
from agent_graph.understanding.classifier import corpus
from agent_graph.understanding.classifier.features import PRODUCT, with_names_masked
from agent_graph.understanding.classifier.model import INTENTS, Classifier
from agent_graph.understanding.classifier.weights import weights_file
from agent_graph.understanding.keyless.requests import BUILDERS, read_requests
from agent_graph.understanding.slots.tagger import spans_of
from shop.search.encoders import ENCODERS
from shopgraph.training.datasets import intent_dataset
from shopgraph.training.softmax import train
from tests.agent_graph.test_reader import VOCABULARY
from tests.reading import believing, doubting
from tests.support import named


@pytest.mark.parametrize("language", ENCODERS)
@pytest.mark.parametrize(
    ("task", "with_vector"), [("intents", True), ("intents", False), ("labels", False)]
)
def test_the_weights_were_made_from_the_present_examples(task, language, with_vector):
    with np.load(weights_file(task, language, with_vector=with_vector)) as arrays:
        assert arrays["trained_on"] == corpus.examples_digest(language), "Run `shopgraph train`"


@pytest.mark.parametrize("language", ENCODERS)
def test_every_intent_has_examples_and_a_builder(language):
    assert {example.intent for example in corpus.examples_in(language)} == set(INTENTS)
    assert set(BUILDERS) == set(INTENTS) - {"several"}


@pytest.mark.parametrize("text", ["## ad\nit", "## add @ lst\nit", "## several\nad: it || find: x"])
def test_a_misspelt_heading_names_its_file(text, tmp_path):
    (path := tmp_path / "mine.txt").write_text(text)
    with pytest.raises(ValueError, match=r"mine\.txt: unknown intent or state"):
        list(corpus.read_examples(path))


def test_training_gives_the_same_weights_each_time_and_learns():
    examples = corpus.examples_in("en")[::15]
    data = intent_dataset(examples, lambda _: np.zeros(0, dtype=np.float32))
    first, second = train(data), train(data)
    assert np.array_equal(first.weights.words, second.weights.words)
    commonest = np.bincount(data.labels).max() / len(data.labels)
    assert first.accuracy > 2 * commonest


def test_a_products_name_is_masked():
    spans = with_names_masked(spans_of("add the Dawn Watch", VOCABULARY))
    assert [span.text for span in spans] == ["add", "the", PRODUCT.text]


@pytest.mark.parametrize(
    ("message", "act"), [("what's in my basket", ViewCart()), ("我的快递到哪了", ListOrders())]
)
def test_the_words_alone_serve_while_the_encoder_is_fetched(message, act):
    classifier = Classifier("en" if message.isascii() else "zh", encoder=None)
    spans = spans_of(message, VOCABULARY)
    assert read_requests(message, spans, Situation(VOCABULARY), classifier) == Reading(acts=[act])


async def test_when_unsure_it_offers_its_two_best_readings(talk, monkeypatch):
    believing(monkeypatch, view_cart=0.35, order_status=0.33, policy=0.32)
    turn = await talk.say("so what have I got")
    assert turn.question["options"] == ["Show my cart", "Show my orders"]
    assert (await talk.resume({"text": "Show my orders"})).reply == "You have no orders yet."


async def test_a_chosen_reading_is_not_asked_about_again(talk, monkeypatch):
    believing(monkeypatch, view_cart=0.35, policy=0.33, order_status=0.32)
    turn = await talk.say("so what have I got")
    assert (await talk.resume({"text": turn.question["options"][1]})).question is None


@pytest.mark.parametrize(
    "message", ["I'll buy the second one later, check out now", "第二个先不买，下单吧"]
)
async def test_checking_out_adds_nothing_that_was_put_off(talk, monkeypatch, message):
    await talk.say("add the Speckled Mug", "watches")
    believing(monkeypatch, check_out=1.0)
    await talk.say(message)
    assert await talk.cart() == {"mug": 1}


async def test_a_size_approves_no_doubtful_removal(talk, monkeypatch):
    await talk.say("add the Speckled Mug")
    doubting(monkeypatch, "change")
    await talk.say("swap it for the Biker Jacket")
    turn = await talk.resume({"text": "M"})
    assert "take Speckled Mug out" in turn.question["question"]
    assert await talk.cart() == {"mug": 1}


async def test_forgetting_an_unknown_allergy_keeps_the_others(talk):
    await talk.say("I'm allergic to nuts", "I'm not allergic to sulfonamides any more")
    assert "allergic to nuts" in (await talk.say("what do you know about me?")).reply


def test_an_unsure_reading_survives_being_stored():
    reading = Reading(acts=[Unsure(readings=[[ViewCart()], [Chat(remark="help")]])])
    assert Reading.model_validate_json(reading.model_dump_json()) == reading


@pytest.mark.parametrize(
    "message",
    [
        "I'll take your word on the first one",
        "add this song to my playlist",
        "don't add the first one",
        "add the first one if it's waterproof",
        "add the first one... actually no",
    ],
)
async def test_the_classifier_alone_cannot_change_the_cart(talk, monkeypatch, message):
    await talk.say("the cheapest watch")
    believing(monkeypatch, add=1.0)
    await talk.say(message)
    assert await talk.cart() == {}


async def test_the_slots_alone_cannot_either(talk, monkeypatch):
    await talk.say("watches, cheapest first")
    doubting(monkeypatch, "add")
    turn = await talk.say("add the second one")
    assert turn.question["question"] == "Shall I add 1 × Dusk Watch to your cart?"
    assert await talk.cart() == {}
    await talk.resume({"text": "Yes"})
    assert await talk.cart() == {"dusk": 1}


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("can you clear that up for me?", "I can find products"),
        ("erase all my data", "can't erase"),
        ("can you double-check the total?", "Your cart has 1 ×"),
        ("I ordered on your website, order #1042", "You have no orders yet"),
        ("is there a phone number I can call?", "a person"),
        ("the mug you sent me arrived in pieces", "I'm sorry"),
        ("今天天气怎么样？帮我写一首诗", "帮不上忙"),
    ],
)
async def test_other_subjects_get_a_fitting_reply_and_no_cards(talk, message, reply):
    await talk.say("watches", "add the Speckled Mug")
    turn = await talk.say(message)
    assert reply in turn.reply
    assert not named(turn.events, "product_card")
    assert await talk.cart() == {"mug": 1}


@pytest.mark.parametrize("message", ["add up the first and the second", "clear my history"])
async def test_a_carts_verb_in_another_sense_changes_nothing(talk, message):
    await talk.say("add the Speckled Mug", "watches", message)
    assert await talk.cart() == {"mug": 1}


async def test_a_budget_after_a_remark_on_payment_stays_with_the_search(talk):
    turn = await talk.say("show me watches. I want to pay by card, and the price under $50")
    assert turn.shown == ["dawn"]


async def test_two_wants_are_two_searches(talk):
    turn = await talk.say("a jacket for me and a watch for my son")
    assert len(named(turn.events, "criteria_card")) == 2
