"""The reader on requests that other people wrote, and on catalogues that it has not seen."""

import json

import pytest

from agent_graph.acts import EditCart, Remember, Search
from agent_graph.situation import Situation
from shop.importing.formats.native import read_native
from shop.search.vocabulary import VocabularyBuilder
from tests.reading import acts_of
from tests.support import sampled


@pytest.fixture(scope="module")
def general_store(shared):
    builder = VocabularyBuilder()
    for entry in read_native(shared / "data/general-store/products.jsonl"):
        builder.add(entry.record, [])
    return builder


@pytest.mark.slow
def test_crowd_workers_requests_are_searches_and_none_edits_a_cart(shared, general_store):
    situation = Situation(general_store.build("USD"))
    requests = sampled((shared / "data/requests/webshop.txt").read_text("utf-8").splitlines())
    kinds = {request: set(map(type, acts_of(request, situation))) for request in requests}
    assert [request for request in requests if EditCart in kinds[request]] == []
    searches = sum(kinds[request] - {Remember} == {Search} for request in requests)
    print(f"{searches} of {len(requests)} are read as a search")
    assert len(requests) - searches <= 2 + len(requests) // 700  # 4 of 2,891 as measured


def price_bounds(request, situation):
    searches = (act for act in acts_of(request, situation) if isinstance(act, Search))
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
