"""The local text models, by name. A process loads each one once."""

import asyncio
from functools import cache
from pathlib import Path

from shop.inference.lazy import LazyModel
from shop.inference.tasks import Task
from shop.infra.errors import SetupError
from shop.infra.settings import Settings
from shop.search.embeddings import OnnxEmbeddings, Vector
from shop.text.atoms import has_han

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENCODERS = {"en": ENGLISH, "zh": MULTILINGUAL}


def encoder_language(text: str) -> str:
    """Which of `ENCODERS` reads this message."""
    return "zh" if has_han(text) else "en"


@cache
def shared_encoder(name: str, cache_folder: Path) -> LazyModel[OnnxEmbeddings]:
    return LazyModel(name, Task.TEXT, cache_folder, OnnxEmbeddings)


class Encoders:
    """Sentence vectors from a model of the caller's choice, whichever one search uses."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    async def get(self, model: str) -> OnnxEmbeddings | None:
        """Returns None at once if the model is off, is being fetched, or cannot be had."""
        if self._settings.text_model == "off":
            return None
        return await shared_encoder(model, self._settings.cache).get()

    async def embed(self, model: str, text: str) -> Vector | None:
        encoder = await self.get(model)
        return await asyncio.to_thread(encoder.vector, text) if encoder else None

    async def ready(self, model: str) -> OnnxEmbeddings:
        """Waits for the fetch. Raises `SetupError` if the model is off or cannot be had."""
        if self._settings.text_model == "off":
            raise SetupError(f"The model {model} is off, since SHOPGRAPH_TEXT_MODEL is `off`")
        return await shared_encoder(model, self._settings.cache).ready()
