"""Decides which passages answer a question: by topic, sentence and the products' scorer."""

import asyncio
import json
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from shop.answers.overlap import in_english
from shop.answers.scorer import LONGEST_QUESTION, AnswerScorer, Signals
from shop.documents.passages import SECTION_GAP, statements_of
from shop.documents.topics.model import NO_TOPIC, Array, hashed_features, topic_model
from shop.search.embeddings import OnnxEmbeddings, Vector
from shop.search.encoders import ENCODERS, Encoders, encoder_language

WEIGHTS = Path(__file__).with_name("ranking.json")
SHORTLIST = 6  # passages that the scorer reads
MOST_STATEMENTS = 8  # of a passage, that tell its topics


class Text(NamedTuple):
    """A passage as the models read it."""

    heading: str
    statements: tuple[str, ...]

    @classmethod
    def of(cls, title: str, section: str, lead: str, quote: str) -> "Text":
        heading = section.rpartition(SECTION_GAP)[2] or title
        return cls(heading, tuple(statements_of(quote, lead)))

    @property
    def whole(self) -> str:
        return f"{self.heading}: {' '.join(self.statements)}"

    @property
    def headed(self) -> list[str]:
        return [f"{self.heading}: {statement}" for statement in self.statements]


class _Meaning(NamedTuple):
    topics: Array
    vector: Vector | None


def regression_name(signals: Signals) -> str:
    """There is a regression for each set of models that may be at hand."""
    return next((name for name in ("logit", "cosine") if name in signals), "words")


@cache
def _weights() -> dict[str, Signals]:
    return dict(json.loads(WEIGHTS.read_bytes()))


def log_odds(signals: Signals) -> float:
    """Of this passage being the answer, against there being none."""
    return sum(weight * signals[n] for n, weight in _weights()[regression_name(signals)].items())


@lru_cache(maxsize=4096)
def _meaning(text: str, encoder: OnnxEmbeddings | None, language: str) -> _Meaning:
    is_readable = language != "en" or encoder_language(text) == "en"
    vector = encoder.embed(text) if encoder and is_readable else None
    return _Meaning(topic_model().chances(text, vector, language), vector)


class PassageRanker:
    def __init__(self, encoders: Encoders, scorer: AnswerScorer) -> None:
        self._encoders = encoders
        self._scorer = scorer

    async def topics(self, question: str) -> Array:
        """The probability of each topic."""
        language = encoder_language(question)
        encoder = await self._encoders.get(ENCODERS[language])
        text = question[:LONGEST_QUESTION]
        return (await asyncio.to_thread(_meaning, text, encoder, language)).topics

    async def signals(
        self, question: str, passages: Sequence[Text], language: str
    ) -> dict[int, Signals]:
        """What is measured of the likeliest passages, by index, with the encoder of `language`."""
        if not passages:
            return {}
        question, asked = question[:LONGEST_QUESTION], await self.topics(question)
        encoder = await self._encoders.get(ENCODERS[language])

        best = await asyncio.to_thread(_shortlist, question, asked, passages, encoder, language)
        texts = [passages[index].whole for index in best]
        if language == "en" and encoder:
            texts = await asyncio.to_thread(lambda: list(map(in_english, texts)))
        scored = await self._scorer.signals(question, texts)
        return {index: best[index] | scored[place] for place, index in enumerate(best)}


def _shortlist(
    question: str,
    asked: Array,
    passages: Sequence[Text],
    encoder: OnnxEmbeddings | None,
    language: str,
) -> dict[int, Signals]:
    vector = _meaning(question, encoder, language).vector
    found, promise = [], []
    for passage, wording in zip(passages, _shared_wording(question, passages), strict=True):
        meanings = [_meaning(s, encoder, language) for s in passage.headed[:MOST_STATEMENTS]]
        signals = _by_topic(asked, np.max([meaning.topics for meaning in meanings], axis=0))
        found.append(signals | {"wording": wording})
        vectors = [meaning.vector for meaning in meanings if meaning.vector is not None]
        cosines = [] if vector is None else [float(vector @ other) for other in vectors]
        promise.append(signals["policy"] + wording + max(cosines, default=0))
    best = sorted(range(len(found)), key=lambda index: -promise[index])[:SHORTLIST]
    closest = [_closest_statement(vector, passages[index], encoder, language) for index in best]
    for place, index in enumerate(best):
        rival = max([*closest[:place], *closest[place + 1 :]], default=closest[place])
        # One that stands out from the rest is likelier an answer than one of several on a subject.
        found[index] |= {"statement": closest[place], "lead": max(closest[place] - rival, 0)}
    return {index: found[index] for index in best}


def _closest_statement(
    question: Vector | None, passage: Text, encoder: OnnxEmbeddings | None, language: str
) -> float:
    """A passage on several subjects is like no question. Its heading may help, or mislead."""
    if question is None:
        return 0
    cosines = []
    for texts in (passage.statements, passage.headed):
        vectors = (_meaning(text, encoder, language).vector for text in texts[:MOST_STATEMENTS])
        cosines.append(max((float(question @ v) for v in vectors if v is not None), default=0))
    return float(np.mean(cosines))


def _shared_wording(question: str, passages: Sequence[Text]) -> list[float]:
    """The share of the question's features in each passage. A rare one counts for more."""
    features = hashed_features(question)
    has = np.array([np.isin(features, hashed_features(passage.whole)) for passage in passages])
    weights = topic_model().rarities(features) / np.sqrt(has.sum(axis=0).clip(min=1))
    return list((has @ weights / (weights.sum() or 1)).tolist())


def _by_topic(asked: Array, stated: Array) -> Signals:
    model = topic_model()
    none, shared = model.names.index(NO_TOPIC), asked * stated
    shared[none] = 0
    return {
        "bias": 1,
        "policy": float(shared[model.is_policy].sum() ** 0.5),
        "policy_squared": float(shared[model.is_policy].sum()),  # so that its gain can level off
        # That both are about cleaning says less than that both are about refunds.
        "care": float(shared[~model.is_policy].sum() ** 0.5),
        # The surer the question's topic, the less a passage on another can answer it.
        "sureness": float(asked[model.is_policy].max()),
        "no_topic": float(asked[none]),
    }
