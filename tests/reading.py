"""The keyless reader, with no shop or database behind it."""

from functools import cache

from agent_graph.understanding.classifier.model import Classifier
from agent_graph.understanding.keyless.requests import read_requests
from agent_graph.understanding.slots.tagger import spans_of
from shop.infra.settings import Settings
from shop.search.embeddings import OnnxEmbeddings
from shop.search.encoders import ENCODERS, encoder_language


@cache
def _classifier(language):
    return Classifier(language, OnnxEmbeddings(ENCODERS[language], Settings().cache))


def classifier_for(message):
    return _classifier(encoder_language(message))


def read(message, situation):
    spans = spans_of(message, situation.vocabulary)
    return read_requests(message, spans, situation, classifier_for(message))
