"""Ranks the products that meet the conditions, by words, by a photo, or by both."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from shop.catalog.products import Product, Products
from shop.inference.lazy import LazyModel
from shop.infra.database.pool import Database
from shop.search import channels
from shop.search.channels import SIGNALS, SearchDepth, term_parameters
from shop.search.conditions import Among, Condition, Where
from shop.search.engine import Allowed, Search
from shop.search.index import text_to_embed
from shop.search.query import Query
from shop.search.reranker import RERANK_DEPTH, Reranker
from shop.search.scores import Candidate, Signal, best_first
from shop.search.text_models import TextModels
from shop.search.vectors import TextVector
from shop.search.vocabulary import VocabularyCache

SHORTEST_SHORTLIST = 30
MOST_SCORED = 10_000


@dataclass(frozen=True)
class Probe:
    """A query with its embeddings, which products are compared with."""

    query: Query
    meaning: TextVector | None = None
    photo: Sequence[float] | None = None
    pictured: Sequence[float] | None = None  # the words, embedded by the image model


@dataclass(frozen=True)
class Ranking:
    products: list[Product]
    candidates: list[Candidate] = field(default_factory=list)  # best first, including the products


class PhotoChannel(Protocol):
    async def embed_words(self, text: str) -> list[float] | None: ...

    async def nearest(
        self, vector: Sequence[float], conditions: Sequence[Condition], limit: int
    ) -> list[tuple[int, float]]: ...


class Ranker:
    def __init__(
        self,
        database: Database,
        vocabulary: VocabularyCache,
        text_models: TextModels,
        photos: PhotoChannel | None,
        reranker: LazyModel[Reranker] | None,
    ) -> None:
        self._database = database
        self._search = Search(database)
        self._products = Products(database)
        self._vocabulary = vocabulary
        self._text_models = text_models
        self._photos = photos
        self._reranker = reranker

    async def embed_query(self, query: Query, photo: Sequence[float] | None = None) -> Probe:
        if not query.terms:
            return Probe(query, photo=photo)
        vectors, photos = self._text_models.serving, self._photos
        meaning = await vectors.embed(query.passage) if vectors else None
        pictured = await photos.embed_words(query.passage) if photos and not photo else None
        return Probe(query, meaning, photo, pictured)

    async def rank(
        self, probe: Probe, allowed: Allowed, limit: int, reach: SearchDepth | None = None
    ) -> Ranking:
        if not (probe.query.terms or probe.query.owners or probe.photo):
            return Ranking(await self._search.browse(allowed.conditions, "relevance", limit))
        reach = reach or SearchDepth.for_catalog(self._vocabulary.last_read.product_count, limit)
        candidates = await self._candidates(probe, allowed, limit, reach)
        reranker = await self._reranker.get() if self._reranker else None
        if reranker and probe.query.terms and not probe.photo:
            await self._rerank(reranker, probe.query, best_first(candidates)[:RERANK_DEPTH])
        ranked = best_first(candidates)
        return Ranking(await self._products.by_ids([c.id for c in ranked[:limit]]), ranked)

    async def _candidates(
        self, probe: Probe, allowed: Allowed, limit: int, reach: SearchDepth
    ) -> list[Candidate]:
        scores: dict[int, float] = {}
        if self._photos and (picture := probe.photo or probe.pictured):
            scores = dict(await self._photos.nearest(picture, allowed.conditions, reach.depth))
        if probe.photo:  # the words only reorder what looks like the photo
            allowed = Allowed(allowed.conditions, len(scores), list(scores))
        keep = [*scores, *await self._owner_keys(probe.query, allowed)]
        rows = await self._shortlist(probe, allowed, limit, reach, keep)
        candidates = [_candidate(row, probe) for row in rows]
        if scores:
            _add_signal(candidates, scores, "photo" if probe.photo else "pictured")
        return candidates

    async def _owner_keys(self, query: Query, allowed: Allowed) -> list[int]:
        """No channel would find them, since a SKU is in neither the terms nor the vector."""
        if not query.owners:
            return []
        where = Where([*allowed.conditions, Among(product_ids=list(query.owners))])
        statement = f"SELECT key FROM products p WHERE {where.sql}"
        return [row["key"] for row in await self._database.rows(statement, where.parameters)]

    async def _shortlist(
        self, probe: Probe, allowed: Allowed, limit: int, reach: SearchDepth, keep: list[int]
    ) -> list[dict[str, Any]]:
        vector, table, unrelated = probe.meaning or (None, None, 0)
        size = max(SHORTEST_SHORTLIST, 2 * limit)
        parameters = term_parameters(probe.query)
        parameters |= {"vector": vector, "unrelated": unrelated, "keep": keep}
        keys = allowed.keys
        if keys is None:
            keys = await self._through_indexes(allowed, table, reach, size, parameters)
        statement = channels.shortlist(table, size)
        return await self._database.rows(statement, parameters | {"keys": keys})

    async def _through_indexes(
        self,
        allowed: Allowed,
        table: str | None,
        reach: SearchDepth,
        size: int,
        given: dict[str, Any],
    ) -> str | list[int]:
        where = Where(allowed.conditions)

        async def keys_of(statement: str) -> list[int]:
            rows = await self._database.rows(statement, given | where.parameters)
            return [row["product"] for row in rows]

        statements = [channels.by_words(where.sql, reach)]
        statements += [channels.by_meaning(where.sql, table, reach)] if table else []
        keys = set(given["keep"]).union(*await asyncio.gather(*map(keys_of, statements)))
        if len(keys) >= size:
            return list(keys)
        # The indexes gave up on a narrow filter, or else few products have any of the words.
        if every := (await self._search.allowed(allowed.conditions, MOST_SCORED)).keys:
            return every
        return list(keys.union(await keys_of(channels.by_popularity(where.sql, size))))

    async def _rerank(self, reranker: Reranker, query: Query, best: Sequence[Candidate]) -> None:
        products = await self._products.by_ids([c.id for c in best], retired_too=True)
        logits = await reranker.logits(query.passage, list(map(text_to_embed, products)))
        by_id = {product.id: logit for product, logit in zip(products, logits, strict=True)}
        for candidate in best:
            if candidate.id in by_id:
                candidate.signals["reranker"] = by_id[candidate.id] - min(logits)


def _candidate(row: dict[str, Any], probe: Probe) -> Candidate:
    ranks = {"words": row["by_words"]} if row["words"] else {}
    if probe.meaning:
        ranks["meaning"] = row["by_meaning"]
    signals = {signal: round(row[signal], 4) for signal in SIGNALS if row[signal]}
    if grade := probe.query.owners.get(row["id"]):
        signals["code"] = grade
    return Candidate(row["key"], row["id"], row["title"], ranks, signals)


def _add_signal(candidates: Sequence[Candidate], scores: dict[int, float], signal: Signal) -> None:
    lowest, spread = 0.0, 1.0
    if signal == "pictured":  # text-to-image similarity has no absolute scale
        lowest = min(scores.values())
        spread = max(scores.values()) - lowest or 1
    ranks = {key: rank for rank, key in enumerate(scores, 1)}
    for candidate in candidates:
        if candidate.key in scores:
            candidate.channels[signal] = ranks[candidate.key]
            candidate.signals[signal] = round((scores[candidate.key] - lowest) / spread, 4)
