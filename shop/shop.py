"""The shop's parts, wired together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import TypeVar

from shop.accounts.agents import Agents
from shop.accounts.feedback import Feedback
from shop.answers.scorer import AnswerScorer
from shop.cart.carts import Carts
from shop.catalog.products import Products
from shop.checkout.backends import backend_for
from shop.checkout.checkout import Checkout
from shop.checkout.quotes import Quotes
from shop.documents.index import PassageIndex
from shop.documents.library import Library
from shop.documents.ranking import PassageRanker
from shop.documents.search import PassageSearch
from shop.documents.sizes.guide import SizeGuide
from shop.importing.startup import reindex_if_outdated, seed_demo
from shop.inference.lazy import LazyModel
from shop.infra.database.pool import Database
from shop.infra.database.startup import migrated_database
from shop.infra.errors import ConflictError
from shop.infra.idempotency import IdempotentWriter
from shop.infra.progress import Progress, no_progress
from shop.infra.settings import Settings
from shop.orders.orders import Orders
from shop.photos.index import PhotoIndex, open_photos
from shop.photos.uploads import Uploads
from shop.search.encoders import Encoders
from shop.search.engine import Search
from shop.search.ranking import Ranker
from shop.search.reranker import Reranker, open_reranker
from shop.search.text_models import TextModels
from shop.search.traces import Traces
from shop.search.vocabulary import VocabularyCache

Model = TypeVar("Model")


class Shop:
    def __init__(
        self,
        database: Database,
        settings: Settings,
        photos: PhotoIndex | str,
        reranker: LazyModel[Reranker] | str,
    ) -> None:
        """For a model that is off, `photos` or `reranker` is a sentence that says why."""
        self.database = database
        self.settings = settings
        self.photos = photos
        self.reranker = reranker
        self.idempotency = IdempotentWriter(database)
        self.products = Products(database)
        self.vocabulary = VocabularyCache(database)
        self.encoders = Encoders(settings)
        self.answers = AnswerScorer(settings)
        self.vectors = TextModels(database, settings, self.vocabulary)
        self.search = Search(database)
        self.ranker = Ranker(
            database, self.vocabulary, self.vectors, _none_if_off(photos), _none_if_off(reranker)
        )
        self.traces = Traces(database)
        self.documents = Library(database, PassageIndex(database, self.vectors))
        self.passages = PassageSearch(
            database, self.vectors, self.vocabulary, PassageRanker(self.encoders, self.answers)
        )
        self.sizes = SizeGuide(database, self.vocabulary)
        self.uploads = Uploads(database, timedelta(days=settings.upload_days))
        self.carts = Carts(database, self.idempotency)
        self.checkout = Checkout(database, self.idempotency, settings, backend_for(settings))
        self.quotes = Quotes(database, self.checkout)
        self.agents = Agents(database, self.idempotency)
        self.orders = Orders(database, self.idempotency)
        self.feedback = Feedback(database)

    def photo_index(self) -> PhotoIndex:
        """Raises `ConflictError` if photo search is off."""
        if isinstance(self.photos, str):
            raise ConflictError("photo_search_off", self.photos, how=self.photos)
        return self.photos

    async def add_demo_if_wanted(self) -> None:
        if self.settings.wants_demo:
            await seed_demo(self.database)
            await self.documents.add_demo()

    async def embed_products(
        self, progress: Progress = no_progress, photo_seconds: float | None = None
    ) -> None:
        """Bring each model's index up to date, giving pictures no longer than `photo_seconds`."""
        await self.vectors.catch_up(progress)
        await self.documents.index.catch_up()
        if photos := _none_if_off(self.photos):
            with suppress(TimeoutError):
                await asyncio.wait_for(photos.catch_up(progress), photo_seconds)


@asynccontextmanager
async def open_shop(settings: Settings) -> AsyncIterator[Shop]:
    async with migrated_database(settings) as url:
        database = Database(url, settings.pool_size, settings.pooler_url)
        async with database.pool:
            await reindex_if_outdated(database)
            photos, reranker = await open_photos(database, settings), await open_reranker(settings)
            shop = Shop(database, settings, photos, reranker)
            await shop.vectors.start()
            yield shop


def _none_if_off(model: Model | str) -> Model | None:
    return None if isinstance(model, str) else model
