"""Fixes to failed SQL, saved in the store and recalled as examples for similar questions."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from math import log

import numpy as np
from langgraph.store.base import BaseStore
from pydantic import BaseModel

from shop.search.vectors import TextVector
from shop.shop import Shop
from shop.text.terms import terms_of
from shop.text.words import words_of

NAMESPACE = ("analyst", "repairs")
KEPT = 200
RECALLED = 3
RRF_K = 60  # the usual constant of reciprocal rank fusion


class Repair(BaseModel):
    question: str
    failed_sql: str
    error: str
    working_sql: str


class _Stored(Repair):
    terms: list[str]
    vector: list[float] = []
    space: str = ""  # names the model that made the vector


class Repairs:
    def __init__(self, store: BaseStore, shop: Shop) -> None:
        self._store = store
        self._shop = shop

    async def save(self, repair: Repair) -> None:
        """The key is a hash of the text, so a replayed turn does not save a second copy."""
        text = f"{repair.question} {repair.error}"
        stored = _Stored(**dict(repair), terms=_terms(text))
        if meaning := await self._meaning(text):
            stored.vector, stored.space = meaning.vector.to_list(), meaning.table
        key = hashlib.sha256(text.encode()).hexdigest()
        await self._store.aput(NAMESPACE, key, stored.model_dump(), index=False)
        items = await self._store.asearch(NAMESPACE, limit=2 * KEPT)
        for old in sorted(items, key=lambda item: item.updated_at)[:-KEPT]:
            await self._store.adelete(NAMESPACE, old.key)

    async def similar(self, text: str) -> list[Repair]:
        kept = [_Stored(**item.value) for item in await self._store.asearch(NAMESPACE, limit=KEPT)]
        if not kept:
            return []
        fused: dict[int, float] = {}
        meaning = await self._meaning(text)
        for scores in (_keyword_scores(text, kept), _vector_scores(meaning, kept)):
            found = sorted((score, n) for n, score in enumerate(scores) if score > 0)
            for rank, (_, n) in enumerate(reversed(found)):
                fused[n] = fused.get(n, 0) + 1 / (RRF_K + rank)
        best = sorted(fused, key=fused.__getitem__, reverse=True)[:RECALLED]
        return [Repair(**dict(kept[n])) for n in best]

    async def _meaning(self, text: str) -> TextVector | None:
        index = self._shop.vectors.serving
        return await index.embed(text) if index else None


def _terms(text: str) -> list[str]:
    return sorted(set(terms_of(words_of(text))))


def _keyword_scores(text: str, kept: Sequence[_Stored]) -> list[float]:
    wanted, counts = set(_terms(text)), Counter(term for each in kept for term in each.terms)
    rarity = {term: log(1 + len(kept) / counts[term]) for term in wanted & counts.keys()}
    return [sum(rarity.get(term, 0) for term in each.terms) for each in kept]


def _vector_scores(meaning: TextVector | None, kept: Sequence[_Stored]) -> list[float]:
    if meaning is None:
        return []
    vector = meaning.vector.to_list()
    return [
        float(np.dot(vector, each.vector)) - meaning.unrelated if each.space == meaning.table else 0
        for each in kept
    ]
