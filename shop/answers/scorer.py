"""The probability that a passage answers a question, from whichever models can be had."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import exp
from pathlib import Path
from typing import NamedTuple

from shop.answers.aspects import aspects_asked
from shop.answers.overlap import in_english, shared_words
from shop.infra.settings import Settings
from shop.search.embeddings import OnnxEmbeddings, Vector
from shop.search.encoders import ENCODERS, Encoders, encoder_language
from shop.search.reranker import DEFAULT_MODEL, Reranker, shared_reranker
from shop.text.atoms import has_han

WEIGHTS = Path(__file__).with_name("weights.json")
ANSWERS = 0.4  # from this score up, a passage is given as the answer
SHORTLIST = 12  # how many passages the cross-encoder reads
LONGEST_QUESTION = 400
MODEL_SIGNALS = ("cosine", "logit")

Signals = dict[str, float]


class Scored(NamedTuple):
    index: int  # type: ignore[assignment]  # of the passage
    score: float


def regression_name(kind: str, signals: Mapping[str, float]) -> str:
    """There is a logistic regression for each kind of passages and each set of models."""
    return " ".join([kind, *(name for name in MODEL_SIGNALS if name in signals)])


def language_of(question: str, passages: Sequence[str]) -> str:
    """A Chinese name in one of many English passages does not call for another encoder."""
    is_chinese = 2 * sum(map(has_han, passages)) > len(passages)
    return "zh" if is_chinese else encoder_language(question)


@cache
def regressions() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS.read_bytes()))


def probability(kind: str, signals: Signals) -> float:
    weights = regressions()[regression_name(kind, signals)]
    total = sum(weights.get(name, 0) * value for name, value in signals.items())
    return 1 / (1 + exp(-weights["bias"] - total))


def ranked(kind: str, found: Mapping[int, Signals]) -> list[Scored]:
    scored = (Scored(index, probability(kind, signals)) for index, signals in found.items())
    return sorted(scored, key=lambda passage: -passage.score)


def _without_models(question: str, passages: Sequence[str]) -> list[Signals]:
    aspects = aspects_asked(question)
    return [
        {
            "words": share,
            "aspect": float(any(aspect.is_told_in(passage) for aspect in aspects)),
        }
        for passage, share in zip(passages, shared_words(question, passages), strict=True)
    ]


@lru_cache(maxsize=4096)
def cached_vector(encoder: OnnxEmbeddings, passage: str) -> Vector:
    return encoder.embed(passage)


def _cosines(encoder: OnnxEmbeddings, text: str, others: Sequence[str]) -> list[float]:
    return [float(cached_vector(encoder, text) @ cached_vector(encoder, other)) for other in others]


class AnswerScorer:
    def __init__(self, settings: Settings) -> None:
        self._encoders = Encoders(settings)
        self._is_off = settings.text_model == "off"
        self._cross_encoder = shared_reranker(DEFAULT_MODEL, settings.cache)

    async def ready(self) -> None:
        """Waits for the cross-encoder's download. Raises `SetupError` if it cannot be had."""
        if not self._is_off:
            await self._cross_encoder.ready()

    async def cosines(self, language: str, text: str, others: Sequence[str]) -> list[float]:
        """How like it each of the others is. Empty while the encoder cannot be had."""
        encoder = await self._encoders.get(ENCODERS[language])
        return await asyncio.to_thread(_cosines, encoder, text, others) if encoder else []

    async def signals(self, question: str, passages: Sequence[str]) -> dict[int, Signals]:
        """What is measured of each passage on the shortlist, by its index."""
        question, language = question[:LONGEST_QUESTION], language_of(question, passages)
        found = _without_models(question, passages)
        if cosines := await self.cosines(language, question, passages):
            found = [s | {"cosine": cosine} for s, cosine in zip(found, cosines, strict=True)]
        order = sorted(range(len(found)), key=lambda index: -probability(language, found[index]))
        best = {index: found[index] for index in order[:SHORTLIST]}
        english = {index: passages[index] for index in best if not has_han(passages[index])}
        if cosines and english and (reader := await self._cross_encoder.get()):
            for index, logit in (await _read(reader, question, english)).items():
                best[index]["logit"] = logit
        return best


async def _read(reader: Reranker, question: str, passages: Mapping[int, str]) -> dict[int, float]:
    """The cross-encoder knows only English."""
    logits = await reader.logits(in_english(question), list(passages.values()))
    return dict(zip(passages, logits, strict=True))
