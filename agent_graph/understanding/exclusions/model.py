"""A softmax over the words around a mention, and their sentence vector: how is it meant?"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

import numpy as np

from agent_graph.understanding.classifier.model import Classifier
from agent_graph.understanding.classifier.weights import Weights, softmax
from agent_graph.understanding.exclusions.candidates import (
    Candidate,
    candidates_in,
    contexts_of,
    passages_of,
)
from agent_graph.understanding.slots.spans import Span

FOLDER = Path(__file__).parent

# `examples/README.md` defines them.
Stance = Literal["wanted", "asked", "now", "reaction", "diet", "withdrawn"]
STANCES: tuple[Stance, ...] = get_args(Stance)


class Mention(NamedTuple):
    candidate: Candidate
    stances: dict[Stance, float]

    def probability(self, *stances: Stance) -> float:
        return sum(self.stances[stance] for stance in stances)


def weights_file(language: str, *, with_vector: bool) -> Path:
    return FOLDER / "weights" / f"{language}-{'vector' if with_vector else 'words'}.npz"


@cache
def _weights(language: str, *, with_vector: bool) -> Weights:
    with np.load(weights_file(language, with_vector=with_vector)) as arrays:
        return Weights(**arrays)


def mentions_in(spans: Sequence[Span], classifier: Classifier) -> list[Mention]:
    candidates, encoder, mentions = candidates_in(spans), classifier.encoder, []
    learned = _weights(classifier.language, with_vector=encoder is not None)
    contexts, passages = contexts_of(spans, candidates), passages_of(spans, candidates)
    for candidate, context, passage in zip(candidates, contexts, passages, strict=True):
        logits = learned.logits(context)
        if encoder and candidate.is_known:  # it cannot tell which of many nouns is meant
            logits += encoder.vector(passage) @ learned.vector
        shares = map(float, softmax(logits))
        mentions.append(Mention(candidate, dict(zip(STANCES, shares, strict=True))))
    return mentions
