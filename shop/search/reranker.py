"""A cross-encoder, which reads the query and a listing together."""

import asyncio
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from shop.inference.lazy import LazyModel
from shop.inference.loading import load_model
from shop.inference.tasks import Task
from shop.infra.settings import Settings
from shop.search.tokenizer import InputEncoder

DEFAULT_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
RERANK_DEPTH = 30
RECENT_PAIRS = 256


class Reranker:
    def __init__(self, model: str, cache: Path) -> None:
        self._model = load_model(model, Task.CROSS_ENCODER, cache)
        self._tokens = InputEncoder(self._model)
        # A listing is read again if the documents have no answer either.
        self._logit = lru_cache(RECENT_PAIRS)(self._read)

    async def logits(self, query: str, passages: Sequence[str]) -> list[float]:
        return await asyncio.gather(*(asyncio.to_thread(self._logit, query, p) for p in passages))

    def _read(self, query: str, passage: str) -> float:
        return float(self._model.run(**self._tokens.encode(query, passage))[0, -1])


@cache
def shared_reranker(name: str, cache_folder: Path) -> LazyModel[Reranker]:
    """Search and the choice of answers use one copy."""
    return LazyModel(name, Task.CROSS_ENCODER, cache_folder, Reranker)


async def open_reranker(settings: Settings) -> LazyModel[Reranker] | str:
    """The reranker, which may still be downloading, or the reason why it is off."""
    how = "To turn it on, set SHOPGRAPH_RERANKER to `on`, or to a model's name or folder."
    if settings.reranker == "off":
        return f"The reranker is off. {how}"
    name = DEFAULT_MODEL if settings.reranker == "on" else settings.reranker
    reranker = shared_reranker(name, settings.cache)
    await reranker.get()
    return reranker
