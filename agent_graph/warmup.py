"""Loads all that is otherwise loaded on first use, so that no turn waits for a file."""

from decimal import Decimal
from itertools import product

from agent_graph.language import languages
from agent_graph.understanding.classifier.weights import weights
from agent_graph.understanding.slots.tagger import spans_of
from shop.documents.index import analysis_version
from shop.documents.terms import terms_in
from shop.infra.money import Money, smallest_unit
from shop.search.encoders import ENCODERS
from shop.search.query import parse_query
from shop.search.vocabulary import Vocabulary
from shop.text.dictionaries import load_dictionaries

SAMPLE = "a mistyepd word, 一个错别子"


def warm_up() -> None:
    load_dictionaries()
    analysis_version()
    smallest_unit("USD")
    spans_of(SAMPLE, Vocabulary())
    for language, with_vector in product(ENCODERS, (True, False)):
        weights("intents", language, with_vector=with_vector)
        weights("labels", language, with_vector=False)
    parse_query(SAMPLE, Vocabulary())
    terms_in(SAMPLE)
    for code in languages():
        Money(amount=Decimal(1), currency="USD").format(code)
