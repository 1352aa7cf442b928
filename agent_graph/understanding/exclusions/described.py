"""Tells which family a message rules out without naming it, as in "nothing with a face"."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from agent_graph.understanding.classifier.features import Features, with_names_masked
from agent_graph.understanding.classifier.model import Classifier
from agent_graph.understanding.classifier.weights import Weights, softmax
from agent_graph.understanding.exclusions.candidates import STEM, Candidate, clauses_of
from agent_graph.understanding.exclusions.model import FOLDER
from agent_graph.understanding.exclusions.stances import Stated
from agent_graph.understanding.slots.spans import Span, text_of
from shop.text.ingredients.families import ingredients

NO_FAMILY = "none"
LEAST = 0.45  # of a family
MOST_DOUBT = 0.2  # the chance of no family, above which it is not remembered
SHORTEST = 2  # spans of a description
MOST_CLAUSES = 8


def described_file(language: str) -> Path:
    return FOLDER / "weights" / f"{language}-described.npz"


@cache
def _model(language: str) -> tuple[list[str], Weights]:
    with np.load(described_file(language)) as stored:
        arrays = dict(stored)
    return arrays.pop("families").tolist(), Weights(**arrays)


def wording_of(spans: Sequence[Span]) -> Features:
    stems = [word[:STEM] for span in spans for word in span.key.split()]
    return dict.fromkeys(["bias", *stems, *map(" ".join, pairwise(stems))], 1)


def described_in(
    spans: Sequence[Span], named: Sequence[Candidate], classifier: Classifier
) -> Iterator[Stated]:
    """Of the clauses that name no ingredient. It takes an encoder, since it goes by meaning."""
    if not (encoder := classifier.encoder):
        return
    families, learned = _model(classifier.language)
    taken = {span for each in named if each.is_known for span in spans[each.start : each.end]}
    taken |= set(spans).difference(with_names_masked(spans))
    for clause in clauses_of(spans)[:MOST_CLAUSES]:
        own = spans[clause.start : clause.stop]
        if len(own) < SHORTEST or not taken.isdisjoint(own):
            continue
        shares = softmax(
            learned.logits(wording_of(own)) + encoder.vector(text_of(own)) @ learned.vector
        )
        if shares.max() >= LEAST and (name := families[shares.argmax()]) != NO_FAMILY:
            family = ingredients()[name]
            yield Stated(
                own,
                family.name_in(classifier.language),
                "diet" if shares[families.index(NO_FAMILY)] <= MOST_DOUBT else "now",
                Candidate(clause.start, clause.stop, "ingredient", family),
                is_sure=False,
            )
