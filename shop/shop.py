"""The shop's parts, wired together."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from shop.cart import Carts
from shop.catalog.products import Products
from shop.catalog.upkeep import renew_index
from shop.catalog.vocabulary import VocabularyCache
from shop.checkout import Checkout
from shop.database.pool import Database
from shop.database.startup import migrated_database
from shop.errors import SetupError
from shop.feedback import Feedback
from shop.ledger import Ledger
from shop.orders import Orders
from shop.progress import Progress, no_progress
from shop.search.embeddings import OnnxEmbeddings
from shop.search.engine import Search
from shop.search.vectors import VectorIndex
from shop.settings import Settings

log = logging.getLogger(__name__)


class Shop:
    def __init__(self, database: Database, settings: Settings, vectors: VectorIndex | str) -> None:
        """`vectors` is the vector index, or the reason why there is none."""
        self.database = database
        self.settings = settings
        self.vectors = None if isinstance(vectors, str) else vectors
        self.why_no_vectors = vectors if isinstance(vectors, str) else None
        self.ledger = Ledger(database)
        self.products = Products(database)
        self.vocabulary = VocabularyCache(database)
        self.search = Search(database, self.vectors)
        self.carts = Carts(database, self.ledger)
        self.checkout = Checkout(database, self.ledger, timedelta(seconds=settings.quote_seconds))
        self.orders = Orders(database, self.ledger)
        self.feedback = Feedback(database)

    async def embed_products(self, progress: Progress = no_progress) -> None:
        if self.vectors:
            await self.vectors.catch_up(progress)


@asynccontextmanager
async def open_shop(settings: Settings) -> AsyncIterator[Shop]:
    async with migrated_database(settings) as url:
        database = Database(url, settings.pool_size)
        async with database.pool:
            await renew_index(database)
            shop = Shop(database, settings, await _open_vectors(database, settings.text_model))
            await shop.vocabulary.current()
            yield shop


async def _open_vectors(database: Database, model: str) -> VectorIndex | str:
    how = "To turn vectors on, set SHOPGRAPH_TEXT_MODEL to a model's name or folder and restart."
    if model == "off":
        return f"The text model is off, so search uses keywords only. {how}"
    try:
        embeddings = await asyncio.to_thread(OnnxEmbeddings, model)
    except SetupError as error:
        log.warning(reason := f"{error}. Search uses keywords only. {how}")
        return reason
    return await VectorIndex.open(database, model, embeddings)
