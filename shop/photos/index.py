"""The vector index of product pictures, for one image model."""

import asyncio
import logging
from collections import Counter
from collections.abc import Sequence
from typing import Self

from pgvector.psycopg import register_vector_async
from PIL import Image

from shop.inference.extra import HOW_TO_INSTALL, has_models_extra
from shop.infra.database.pool import Database
from shop.infra.database.schema import exclusive
from shop.infra.errors import SetupError
from shop.infra.fetching import Fetcher
from shop.infra.progress import Progress, no_progress
from shop.infra.settings import Settings
from shop.photos.encoders import Encoder, load_encoder
from shop.photos.indexing import index_due_pictures
from shop.photos.nearest import nearest_products
from shop.photos.pictures import Pictures
from shop.photos.sources import Sources
from shop.search.conditions import Condition
from shop.search.index import digest

PHOTO_LOCK = 0x5E0B_0010

log = logging.getLogger(__name__)


class PhotoIndex:
    def __init__(self, database: Database, settings: Settings, encoder: Encoder) -> None:
        self.model = settings.photo_model
        # Below this similarity to a photo, a product does not look like it.
        self.min_similarity = encoder.min_similarity
        table = f"photos_{digest(encoder.recipe)[:12]}"
        self.pictures = Pictures(database, table, settings.allow_private_links)
        self._database = database
        self._allow_private = settings.allow_private_links
        self._encoder = encoder

    @classmethod
    async def open(cls, database: Database, settings: Settings, encoder: Encoder) -> Self:
        index = cls(database, settings, encoder)
        await index.pictures.create(encoder.dimensions)
        return index

    async def embed(self, image: Image.Image) -> list[float]:
        return await asyncio.to_thread(self._encoder.embed, image)

    async def embed_words(self, text: str) -> list[float] | None:
        """Returns None unless the model also encodes text."""
        if not self._encoder.encodes_text:
            return None
        return await asyncio.to_thread(self._encoder.embed_words, text)

    async def nearest(
        self, vector: Sequence[float], conditions: Sequence[Condition], limit: int
    ) -> list[tuple[int, float]]:
        """Product keys with the similarity of their best picture, best first."""
        table = self.pictures.table
        return await nearest_products(self._database, table, vector, conditions, limit)

    async def count_missing(self) -> int:
        """The pictures that `catch_up` would try now."""
        return await self.pictures.count_due()

    async def failures(self) -> Counter[str]:
        """How many pictures are left out, by cause."""
        return await self.pictures.failures()

    async def catch_up(self, progress: Progress = no_progress) -> Counter[str]:
        """Embed the pictures that are new, and return `failures`. Safe to cut off at any point."""
        async with (
            exclusive(self._database.url, PHOTO_LOCK) as connection,
            Fetcher(self._allow_private) as fetcher,
        ):
            await register_vector_async(connection)
            if not await self.pictures.is_current():
                await self.pictures.sync_with_catalog(connection)
            sources = Sources(self._database, fetcher)
            await index_due_pictures(connection, self.pictures, sources, self._encoder, progress)
            # Built last: for a first load that is several times quicker than growing it.
            await self.pictures.build_index(connection)
        return await self.failures()


async def open_photos(database: Database, settings: Settings) -> PhotoIndex | str:
    """The index, or the reason why photo search is off."""
    how = "To turn it on, set SHOPGRAPH_PHOTO_MODEL to a model's name or folder and restart."
    if settings.photo_model == "off":
        return f"Photo search is off. {how}"
    if not has_models_extra():
        return f"Photo search needs the `models` extra: {HOW_TO_INSTALL}, and restart."
    try:
        encoder = await asyncio.to_thread(load_encoder, settings.photo_model, settings.cache)
    except SetupError as error:
        log.warning(reason := f"{error}. Photo search is off. {how}")
        return reason
    return await PhotoIndex.open(database, settings, encoder)
