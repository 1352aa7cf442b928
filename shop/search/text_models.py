"""Which text model answers. A new one takes over once it has embedded the whole catalogue."""

import asyncio
import logging
from contextlib import suppress

from shop.infra.database.pool import Database
from shop.infra.errors import SetupError
from shop.infra.progress import Progress, no_progress
from shop.infra.settings import Settings
from shop.search.embeddings import Embeddings, EndpointEmbeddings
from shop.search.encoders import ENGLISH, MULTILINGUAL, shared_encoder
from shop.search.vectors import TextModel, VectorIndex
from shop.search.vocabulary import VocabularyCache

HOW_TO_CHOOSE = "SHOPGRAPH_TEXT_MODEL chooses the model, by its name or folder."
KEYWORDS_GO_ON = "Search by keywords goes on."

log = logging.getLogger(__name__)


class TextModels:
    def __init__(self, database: Database, settings: Settings, vocabulary: VocabularyCache) -> None:
        self.serving: VectorIndex | None = None
        self.wanted: TextModel | None = None
        self.fault: str | None = None  # why the wanted model is not serving, or is behind
        self._database = database
        self._settings = settings
        self._vocabulary = vocabulary
        self._index: VectorIndex | None = None  # of the wanted model
        self._is_fetching = False  # the wanted model, when it was last asked for
        self._choosing = asyncio.Lock()

    @property
    def serves_wanted_model(self) -> bool:
        return self.serving is self._index

    async def start(self) -> None:
        """Serve from the last complete index, if that spares the wait for a new model."""
        last, wanted = await self._last_completed(), await self._model_wanted()
        if last and wanted and last != wanted:
            self.serving = await self._open(last)
        if not self.serving:
            await self.select_model()

    async def select_model(self, *, retry: bool = False) -> None:
        """Load the model that the settings and the catalogue's language now call for.

        One that is not on the disk is fetched in the background, for a later call to load.
        """
        async with self._choosing:
            wanted = await self._model_wanted()
            if wanted is None:
                self.fault = f"The text model is off, so search uses keywords only. {HOW_TO_CHOOSE}"
            elif wanted != self.wanted or self._is_fetching or (retry and not self._index):
                self.wanted, self._index = wanted, await self._open(wanted)
            if not (self.serves_wanted_model or await self._old_model_is_better()):
                self.serving = self._index

    async def wait_for_model(self) -> None:
        """As `select_model`, but returns only once the model is loaded or has failed."""
        await self.select_model(retry=True)
        while self._is_fetching and self.wanted:
            with suppress(SetupError):  # `select_model` reports it
                await shared_encoder(self.wanted.name, self._settings.cache).ready()
            await self.select_model()

    async def count_missing(self) -> int:
        """How many products the wanted model has yet to embed."""
        if self._index:
            return await self._index.count_missing()
        is_coming = self._is_fetching or not self.fault
        return self._vocabulary.last_read.product_count if is_coming else 0

    async def catch_up(self, progress: Progress = no_progress) -> None:
        await self.wait_for_model()
        if index := self._index:
            try:
                await index.catch_up(progress)
                self.fault = None
            except SetupError as error:
                self._report(error)
            await self.select_model()

    async def _old_model_is_better(self) -> bool:
        if self._index is None:
            # English vectors of Chinese listings are noise.
            return self._vocabulary.last_read.is_english
        return self.serving is not None and await self._last_completed() != self.wanted

    async def _model_wanted(self) -> TextModel | None:
        name, is_english = self._settings.text_model, (await self._vocabulary.current()).is_english
        if name == "auto":
            return TextModel(ENGLISH if is_english else MULTILINGUAL)
        return None if name == "off" else TextModel(name, bool(self._settings.embeddings_url))

    async def _last_completed(self) -> TextModel | None:
        row = await self._database.row(
            """SELECT model AS name, is_remote FROM vector_indexes
            WHERE completed_at IS NOT NULL ORDER BY completed_at DESC LIMIT 1"""
        )
        return TextModel(**row) if row else None

    async def _open(self, model: TextModel) -> VectorIndex | None:
        """Returns None if the model is being fetched or cannot be had, and sets `fault`."""
        try:
            loaded = await self._load(model)
            index = await VectorIndex.open(self._database, model, loaded) if loaded else None
        except SetupError as error:
            self._is_fetching = False
            self._report(error)
            return None
        self._is_fetching = index is None
        self.fault = None if index else f"{model.name} is being downloaded. {KEYWORDS_GO_ON}"
        return index

    async def _load(self, model: TextModel) -> Embeddings | None:
        if model.is_remote:
            return await asyncio.to_thread(self.endpoint, model)
        encoder = shared_encoder(model.name, self._settings.cache)
        embeddings = await encoder.get()
        if encoder.fault:
            raise SetupError(encoder.fault)
        return embeddings

    def endpoint(self, model: TextModel) -> Embeddings:
        """Raises `SetupError` if none is set."""
        url, key = self._settings.embeddings_url, self._settings.embeddings_key
        if not url:
            raise SetupError(f"{model.name} was served by an endpoint that is no longer set")
        return EndpointEmbeddings(model.name, str(url), key.get_secret_value() if key else None)

    def _report(self, error: SetupError) -> None:
        fault = f"{error}. {KEYWORDS_GO_ON} {HOW_TO_CHOOSE}"
        if fault != self.fault:
            log.warning(fault)
        self.fault = fault
