"""The probability that a passage answers a question, from whichever models can be had."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import exp
from pathlib import Path
from typing import NamedTuple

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

Signals = dict[str, float]


class Scored(NamedTuple):
    index: int  # type: ignore[assignment]  # of the passage
    score: float


def regression_name(language: str, signals: Mapping[str, float]) -> str:
    """There is a logistic regression for each language and each set of signals."""
    return " ".join([language, *signals])


def language_of(question: str, passages: Sequence[str]) -> str:
    """A Chinese name in one of many English passages does not call for another encoder."""
    is_chinese = 2 * sum(map(has_han, passages)) > len(passages)
    return "zh" if is_chinese else encoder_language(question)


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS.read_bytes()))


def probability(language: str, signals: Signals) -> float:
    weights = _weights()[regression_name(language, signals)]
    return 1 / (1 + exp(-weights["bias"] - sum(weights[n] * v for n, v in signals.items())))


@lru_cache(maxsize=4096)
def _vector(encoder: OnnxEmbeddings, passage: str) -> Vector:
    return encoder.embed(passage)


def _cosines(encoder: OnnxEmbeddings, question: str, passages: Sequence[str]) -> list[float]:
    return [float(encoder.vector(question) @ _vector(encoder, text)) for text in passages]


class AnswerScorer:
    def __init__(self, settings: Settings) -> None:
        self._encoders = Encoders(settings)
        self._is_off = settings.text_model == "off"
        self._cross_encoder = shared_reranker(DEFAULT_MODEL, settings.cache)

    async def ready(self) -> None:
        """Waits for the cross-encoder's download. Raises `SetupError` if it cannot be had."""
        if not self._is_off:
            await self._cross_encoder.ready()

    async def rank(self, question: str, passages: Sequence[str]) -> list[Scored]:
        """The likeliest answers, best first. It never waits for a download."""
        language, found = language_of(question, passages), await self.signals(question, passages)
        scored = (Scored(index, probability(language, signals)) for index, signals in found.items())
        return sorted(scored, key=lambda passage: -passage.score)

    async def signals(self, question: str, passages: Sequence[str]) -> dict[int, Signals]:
        """What is measured of each passage on the shortlist, by its index."""
        question, language = question[:LONGEST_QUESTION], language_of(question, passages)
        found = [{"words": share} for share in shared_words(question, passages)]
        encoder = await self._encoders.get(ENCODERS[language])
        if encoder:
            cosines = await asyncio.to_thread(_cosines, encoder, question, passages)
            found = [s | {"cosine": cosine} for s, cosine in zip(found, cosines, strict=True)]
        order = sorted(range(len(found)), key=lambda index: -probability(language, found[index]))
        best = {index: found[index] for index in order[:SHORTLIST]}
        english = {index: passages[index] for index in best if not has_han(passages[index])}
        if encoder and english and (reader := await self._cross_encoder.get()):
            for index, logit in (await _read(reader, question, english)).items():
                best[index]["logit"] = logit
        return best


async def _read(reader: Reranker, question: str, passages: Mapping[int, str]) -> dict[int, float]:
    """The cross-encoder knows only English."""
    logits = await reader.logits(in_english(question), list(passages.values()))
    return dict(zip(passages, logits, strict=True))
