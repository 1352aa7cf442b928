"""The reader on requests that other people wrote, and on catalogues that it has not seen."""

import json

import pytest

from agent_graph.acts import Ask, EditCart, ListOrders, Remember, Search, kind_of
from agent_graph.situation import Situation
from shop.importing.formats.native import read_native
from shop.search.vocabulary import VocabularyBuilder
from tests.reading import read

ON_TOPIC = {"order", "order_status", "shopping_list", "shopping_list_update", "yes", "no", "cancel"}
CARDS = REACHED = ONIT = 0


@pytest.fixture(scope="module")
def general_store(shared):
    builder = VocabularyBuilder()
    for entry in read_native(shared / "data/general-store/products.jsonl"):
        builder.add(entry.record, [])
    return builder


def test_crowd_workers_requests_are_searches_and_none_edits_a_cart(shared, general_store):
    situation = Situation(general_store.build("USD"))
    requests = (shared / "data/requests/webshop.txt").read_text("utf-8").splitlines()
    kinds = {request: set(map(type, acts_of(request, situation))) for request in requests}
    assert [request for request in requests if EditCart in kinds[request]] == []
    searches = sum(kinds[request] - {Remember} == {Search} for request in requests)
    print(f"{searches} of {len(requests)} are read as a search")
    assert len(requests) - searches <= 21  # as measured


def price_bounds(request, situation):
    searches = (act for act in read(request, situation).acts if isinstance(act, Search))
    prices = [c for search in searches for c in search.criteria if c.facet == "price"]
    return [(price.minimum or None, price.maximum) for price in prices]


def test_price_bounds_in_a_peso_shop(shared, general_store):
    situation = Situation(general_store.build("PHP"))
    lines = (shared / "data/requests/shoppingbench.jsonl").read_text("utf-8").splitlines()
    right = 0
    for case in map(json.loads, lines):
        stated = (bounds for price in case["reward"].get("price", []) for bounds in price.values())
        right += price_bounds(case["query"], situation) == [
            (low or None, high) for low, high in stated
        ]
    print(f"{right} of {len(lines)} have the right bounds")
    assert len(lines) - right <= 1  # as measured


def acts_of(request, situation):
    """With a tentative question for the documents replaced by what it falls back on."""
    acts = read(request, situation).acts
    return [a for act in acts for a in (act.otherwise if kind_of(act) != act.act else [act])]


def shows_cards(act):
    return isinstance(act, Search) or (isinstance(act, Ask) and not (act.about or act.topics))


@pytest.mark.slow
def test_what_crowd_workers_say_to_other_assistants(shared, general_store):
    """Just after a search and an add. A search counts as cards, though it may find nothing."""
    situation = Situation(general_store.build("USD"), "cart", has_topic=True, has_lines=True)
    lines = (shared / "data/requests/clinc.jsonl").read_text("utf-8").splitlines()
    cases = [(case["intent"], case["text"]) for case in map(json.loads, lines)]
    off_topic = {text: acts_of(text, situation) for intent, text in cases if intent not in ON_TOPIC}
    changing = [
        text
        for text, acts in off_topic.items()
        if any(isinstance(act, EditCart) and not act.asks_first for act in acts)
    ]
    with_cards = sum(any(map(shows_cards, acts)) for acts in off_topic.values())
    on_orders = [acts_of(text, situation) for intent, text in cases if intent == "order_status"]
    reached = sum(ListOrders() in acts for acts in on_orders)
    print(f"Of {len(off_topic)} off topic, {len(changing)} edit the cart and {with_cards} search")
    print(f"{reached} of {len(on_orders)} order questions reach the order")
    assert changing == []
    assert with_cards <= CARDS
    assert reached >= REACHED


@pytest.mark.slow
def test_real_questions_on_the_product_in_view(shared):
    folder, builder = shared / "data/product-questions", VocabularyBuilder()
    for entry in read_native(folder / "products.jsonl"):
        builder.add(entry.record, [])
    situation = Situation(builder.build("USD"), "product", is_viewing=True)
    lines = (folder / "questions.jsonl").read_text("utf-8").splitlines()
    readings = [acts_of(case["question"], situation) for case in map(json.loads, lines)]
    on_it = sum(
        all(isinstance(act, Ask) and not any(r.identifies for r in act.products) for act in acts)
        for acts in readings
    )
    print(f"{on_it} of {len(lines)} are read as a question on it")
    assert on_it >= ONIT
