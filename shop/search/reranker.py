"""A cross-encoder, which reads the query and a listing together."""

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path

from shop.inference.loading import load_model
from shop.inference.tasks import Task
from shop.infra.errors import SetupError
from shop.infra.settings import Settings
from shop.search.tokenizer import InputEncoder

DEFAULT_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
RERANK_DEPTH = 30

log = logging.getLogger(__name__)


class Reranker:
    def __init__(self, model: str, cache: Path) -> None:
        self.model = model
        self._model = load_model(model, Task.CROSS_ENCODER, cache)
        self._tokens = InputEncoder(self._model)

    async def logits(self, query: str, passages: Sequence[str]) -> list[float]:
        return await asyncio.gather(*(asyncio.to_thread(self._logit, query, p) for p in passages))

    def _logit(self, query: str, passage: str) -> float:
        return float(self._model.run(**self._tokens.encode(query, passage))[0, -1])


async def open_reranker(settings: Settings) -> Reranker | str:
    """The reranker, or the reason why it is off."""
    how = "To turn it on, set SHOPGRAPH_RERANKER to `on`, or to a model's name or folder."
    if settings.reranker == "off":
        return f"The reranker is off. {how}"
    model = DEFAULT_MODEL if settings.reranker == "on" else settings.reranker
    try:
        return await asyncio.to_thread(Reranker, model, settings.cache)
    except SetupError as error:
        log.warning(reason := f"{error}. The reranker is off.")
        return reason
