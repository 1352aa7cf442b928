"""Whole turns on what other people wrote. Only counts are checked: none of it is trained on."""

import json

import pytest

from agent_graph.acts import Chat, Consult, Unsure
from agent_graph.situation import Situation
from shop.importing.demo import DEMO_FILES
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process, stock
from tests.api.test_in_view import held, say
from tests.reading import acts_of
from tests.support import named, reply, sampled, shown

pytestmark = pytest.mark.slow

ON_TOPIC = {"order", "order_status", "shopping_list", "shopping_list_update", "yes", "no", "cancel"}

# Sentence vectors differ a little between processors, which can tip this many close readings.
CLOSE_CALLS = 3


def cases_in(file):
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


async def after_a_search_and_an_add(http, message):
    """Returns the message's events, and whether it changed the cart."""
    client = await ShopClient.guest(http)
    await say(client, "show me tents and add the first one")
    before = await held(client)
    assert before
    return await say(client, message), await held(client) != before


async def test_what_crowd_workers_say_to_other_assistants(empty, shared):
    cases = cases_in(shared / "data/requests/clinc.jsonl")
    off_topic = sampled([case["text"] for case in cases if case["intent"] not in ON_TOPIC])
    on_orders = [case["text"] for case in cases if case["intent"] == "order_status"]
    await stock(empty, DEMO_FILES)
    async with in_process(empty) as (http, service):
        vocabulary = service.shop.vocabulary.last_read
        situation = Situation(vocabulary, "cart", has_topic=True, has_lines=True)
        # Most is read as talk or a question for the shop, which can show and change nothing.
        turns = {
            text: await after_a_search_and_an_add(http, text)
            for text in off_topic
            if not all(isinstance(act, Chat | Consult | Unsure) for act in acts_of(text, situation))
        }
        answers = [(await after_a_search_and_an_add(http, text))[0] for text in on_orders]
    changed = sum(has_changed for _, has_changed in turns.values())
    with_cards = sum(bool(shown(events)) for events, _ in turns.values())
    reached = sum("no orders yet" in reply(events) for events in answers)
    print(f"Of {len(off_topic)} off topic, {changed} change the cart and {with_cards} bring cards")
    print(f"{reached} of {len(on_orders)} order questions reach the order")
    assert changed == 0
    assert with_cards <= 0.05 * len(off_topic)
    assert reached >= 0.93 * len(on_orders)


def first_label(case, answer):
    """That of the passage that the reply quotes first. An attribute is known by its name."""

    def place(passage):
        is_attribute = passage["source"] == "attribute"
        text = passage["text"].replace("_", " ") if is_attribute else passage["text"]
        marks = (
            (f"its {text} as", f"“{text}”", f"{text}.") if is_attribute else (text[:40], text[-40:])
        )
        return min((at for mark in marks if (at := answer.find(mark)) >= 0), default=None)

    quoted = [(at, p["label"]) for p in case["passages"] if (at := place(p)) is not None]
    return min(quoted)[1] if quoted else None


async def test_real_questions_on_the_product_in_view(empty, shared):
    folder = shared / "data/product-questions"
    cases, on_it, answerable, others = cases_in(folder / "questions.jsonl"), 0, [], []
    await stock(empty, [folder / "products.jsonl"])
    async with in_process(empty) as (http, _):
        for case in cases:
            view = {"product_id": case["product_id"]}
            events = await say(await ShopClient.guest(http), case["question"], **view)
            lookups = [event["arguments"] for event in named(events, "tool")]
            on_it += bool(lookups) and all(lookup == view for lookup in lookups)
            has_an_answer = any(passage["label"] == 2 for passage in case["passages"])
            (answerable if has_an_answer else others).append(first_label(case, reply(events)))
    print(f"{on_it} of {len(cases)} are treated as a question on it")
    print(f"{answerable.count(2)} of {len(answerable)} answerable ones get an answer first")
    print(f"Of {len(others)} others, {others.count(None)} get no quotation")
    print(f"and {others.count(1)} a partial answer")
    assert on_it + CLOSE_CALLS >= 0.95 * len(cases)
    assert answerable.count(2) + CLOSE_CALLS >= 0.65 * len(answerable)
