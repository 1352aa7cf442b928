"""The size charts of all the shop's documents."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Any

from shop.catalog.products import Product
from shop.documents.citations import Source
from shop.documents.content import Content
from shop.documents.passages import SECTION_GAP, sections_of
from shop.documents.sizes.charts import Chart, charts_in
from shop.documents.sizes.fitting import Fit, fits_for
from shop.documents.sizes.stated import sizes_in
from shop.infra.database.pool import Database
from shop.search.vocabulary import VocabularyCache

_NEWEST = "documents JOIN document_versions USING (document_id, version)"


class SizeGuide:
    def __init__(self, database: Database, vocabulary: VocabularyCache) -> None:
        self._vocabulary = vocabulary
        self._database = database
        self._versions: list[dict[str, object]] = []  # that the charts were read from
        self._charts: list[Chart] = []

    async def fits(self, message: str, products: Sequence[Product] = ()) -> list[Fit]:
        """Empty if the message states no size that a chart for those goods has."""
        if not sizes_in(message):
            return []
        return fits_for(message, await self._current_charts(), products, self._vocabulary.last_read)

    async def _current_charts(self) -> list[Chart]:
        versions = await self._database.rows(
            f"SELECT document_id, version FROM {_NEWEST} ORDER BY 1"
        )
        if versions != self._versions:
            rows = await self._database.rows(f"SELECT * FROM {_NEWEST} ORDER BY created_at DESC")
            self._charts = await asyncio.to_thread(lambda: [c for r in rows for c in charts_of(r)])
            self._versions = versions
        return self._charts


def charts_of(document: dict[str, Any]) -> Iterator[Chart]:
    """Whole blocks are read, since a long chart is cut into several passages."""
    content = Content(**document)
    for headings, blocks in sections_of(content):
        for block in blocks:
            place = {"section": SECTION_GAP.join(headings), **block.model_dump()}
            quote = content.text[block.start : block.end]
            yield from charts_in(Source.of(document | place | {"quote": quote}))
