"""Chooses the passages that tell why a product suits a request, for its card."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import NamedTuple

from shop.answers.overlap import shared_words
from shop.answers.phrases import has_phrase
from shop.catalog.products import Product
from shop.recommend.prose import Prose
from shop.search.criteria import Criterion
from shop.search.facts import described_facts
from shop.search.measures import SHARE, amounts_in
from shop.search.passages import (
    GOOD_RATING,
    Passage,
    facts,
    faqs,
    most_relevant,
    reviews_of,
    says,
    sentences,
    title_of,
)
from shop.text.facts.cues import usual_name

MOST_FACTS = 2
MOST_EMBEDDED = 3  # sentences of one product, since each takes milliseconds
DOUBTFUL = (
    0.5  # the odds of a drawback from which another sentence is taken, since that costs little
)
FULL_SENTENCE = 30  # bytes; a shorter one, such as "True twin", explains little
OPENING = 0.05  # added to the first one's cosine, since it tends to give the main selling point


class Request(NamedTuple):
    criteria: Sequence[Criterion] = ()
    sorted_by: Sequence[str] = ()
    story: str = ""  # the shopper's words, if they say more than the criteria do


def evidence_for(product: Product, request: Request, prose: Prose) -> list[Passage]:
    """Up to two facts that were asked for, and the passage of prose that is nearest the request."""
    wanted = [c for c in request.criteria if c.facet in ("feature", "option") and not c.excluded]
    topics = [criterion.wordings() for criterion in wanted]
    wordings = tuple(chain.from_iterable(topics))
    stated = [*_measured(product, request, prose.language), *facts(product, wordings)]
    found = list({passage.id: passage for passage in stated}.values())[:MOST_FACTS]
    own = [
        passage
        for passage in prose.own_sentences(product)
        if passage not in found and not prose.by_words.is_drawback(product, passage, DOUBTFUL)
    ]
    own.sort(key=lambda passage: len(passage.text.encode()) < FULL_SENTENCE)
    features = [criterion.wordings() for criterion in wanted if criterion.facet == "feature"]
    naming = _most_naming(own, features)
    if not (naming or found) and (told := _from_others(product, features, prose.language)):
        return told
    unexplained = [] if found or naming else [c.label for c in wanted if c.facet == "feature"]
    found += _nearest_first(naming or own, request.story or " ".join(unexplained), prose)[:1]
    return found or list(islice(facts(product), MOST_FACTS)) or [title_of(product)]


def _measured(product: Product, request: Request, language: str) -> list[Passage]:
    """The attributes and sentences that give an amount which was asked for or sorted by."""
    measures = [criterion for criterion in request.criteria if criterion.facet == "measure"]
    subjects = [*request.sorted_by, *(value for measure in measures for value in measure.values)]
    if not (measures or subjects):
        return []
    names = {usual_name(subject) for subject in subjects}
    names |= {"material" for measure in measures if measure.name == SHARE}

    def is_asked_for(name: str, value: str) -> bool:
        return says(usual_name(name), names) or any(
            dimension == c.name and (c.minimum or 0) <= amount <= (c.maximum or amount)
            for dimension, amount in amounts_in(value)
            for c in measures
            if not c.values
        )

    described = described_facts(product, language).values()
    sources = {fact.sentence for fact in described if is_asked_for(fact.name, fact.value)}
    in_prose = [passage for passage in sentences(product, language) if passage.text in sources]
    return in_prose[:1] or [p for p in facts(product) if is_asked_for(p.name, p.text)]


def _most_naming(passages: Sequence[Passage], topics: Sequence[Sequence[str]]) -> list[Passage]:
    """Those that name any of the topics, with the ones that name most first."""
    counts = [(sum(has_phrase(p.text, topic) for topic in topics), p) for p in passages]
    return [passage for count, passage in sorted(counts, key=lambda pair: -pair[0]) if count]


def _from_others(product: Product, topics: Sequence[Sequence[str]], language: str) -> list[Passage]:
    if not topics:
        return []
    praise = [r for r in reviews_of(product, language) if (r.rating or 0) >= GOOD_RATING]
    return most_relevant([*faqs(product, language), *praise], topics)[:1]


def _nearest_first(own: Sequence[Passage], said: str, prose: Prose) -> Sequence[Passage]:
    if not said or len(own) < 2:
        return own
    shares = shared_words(said, [passage.text for passage in own])

    def nearness(index: int) -> float:
        return prose.similarity(said, own[index].text) + shares[index] / 2 + OPENING * (index == 0)

    likeliest = sorted(range(len(own)), key=lambda index: -shares[index])[:MOST_EMBEDDED]
    return [own[index] for index in sorted(likeliest, key=nearness, reverse=True)]
