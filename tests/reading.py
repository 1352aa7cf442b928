"""The keyless reader, with no shop or database behind it."""

from functools import cache

from agent_graph.acts import kind_of
from agent_graph.understanding.classifier.model import INTENTS, Classifier, classifier_language
from agent_graph.understanding.keyless.requests import read_requests
from agent_graph.understanding.slots.tagger import spans_of
from shop.infra.settings import Settings
from shop.search.embeddings import OnnxEmbeddings
from shop.search.encoders import ENCODERS


@cache
def _classifier(language):
    return Classifier(language, OnnxEmbeddings(ENCODERS[language], Settings().cache))


def classifier_for(message, spans):
    return _classifier(classifier_language(message, spans))


def read(message, situation):
    spans = spans_of(message, situation.vocabulary)
    return read_requests(message, spans, situation, classifier_for(message, spans))


def acts_of(message, situation):
    """With a tentative question for the documents replaced by what it falls back on."""
    acts = read(message, situation).acts
    return [a for act in acts for a in (act.otherwise if kind_of(act) != act.act else [act])]


def believing(monkeypatch, **shares):
    """Makes the classifier give these probabilities, whatever it is shown."""
    rest = dict.fromkeys(set(INTENTS) - set(shares), 1e-6)
    monkeypatch.setattr(Classifier, "probabilities", lambda *_: shares | rest)


def doubting(monkeypatch, intent):
    """Makes this intent the likeliest, but too unlikely for the write gate."""
    rivals = dict.fromkeys(("goes_with", "compare", "decide", "like", "chitchat"), 0.13)
    believing(monkeypatch, **{intent: 0.35}, **rivals)
