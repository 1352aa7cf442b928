"""Finds the passages that answer a question, or none."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from pydantic import BaseModel

from shop.documents.citations import Citation, sha256_of
from shop.documents.index import text_for_model
from shop.documents.products import other_products_titles
from shop.documents.support import Candidate, Question, select_answers
from shop.infra.database.pool import Database
from shop.search.channels import K1, B
from shop.search.text_models import TextModels
from shop.search.vocabulary import VocabularyCache

DEPTH = 20  # passages from each channel

_RARITY = """SELECT term, ln(1 + (total - count(*) + 0.5) / (count(*) + 0.5))
        / ln(1 + (total - 0.5) / 1.5) AS rarity
    FROM passage_terms, (SELECT count(*) AS total FROM passages) everything
    WHERE term = ANY(%(terms)s) GROUP BY term, total"""
_CANDIDATES = f"""WITH rarities AS ({_RARITY}),
    by_words AS (
        SELECT passage, jsonb_object_agg(term, frequency) AS frequencies,
            sum(rarity * frequency * {K1 + 1} / (frequency + {K1} * (
                {1 - B} + {B} * length / (SELECT avg(length) FROM passages)))) AS bm25
        FROM rarities JOIN passage_terms USING (term) JOIN passages ON key = passage
        GROUP BY passage),
    by_meaning AS (
        SELECT passage, max(-(embedding <#> %(vector)s)) AS cosine
        FROM passage_vectors WHERE model = %(model)s GROUP BY passage)
    SELECT passages.*, title, created_at, frequencies, bm25, cosine,
        (SELECT jsonb_object_agg(term, rarity) FROM rarities) AS rarities
    FROM ((SELECT passage FROM by_words ORDER BY bm25 DESC LIMIT {DEPTH})
        UNION (SELECT passage FROM by_meaning ORDER BY cosine DESC LIMIT {DEPTH})) best
    JOIN by_words USING (passage) LEFT JOIN by_meaning USING (passage)
    JOIN passages ON key = passage JOIN document_versions USING (document_id, version)
    ORDER BY key"""


class Source(BaseModel):
    citation: Citation
    title: str
    section: str


class PassageSearch:
    def __init__(self, database: Database, models: TextModels, vocabulary: VocabularyCache) -> None:
        self._database = database
        self._vocabulary = vocabulary
        self._models = models

    async def find_answers(
        self, text: str, *, about: Sequence[str] = (), strictly: bool = False
    ) -> list[Source]:
        """`about` has the titles of the products in view. `strictly` demands a closer match."""
        question = Question.of(text, about, strictly)
        candidates = await self._candidates(question)
        titles = {candidate.row["title"] for candidate in candidates}
        others = other_products_titles(titles, text, about, self._vocabulary.last_read)
        found = select_answers(question, [c for c in candidates if c.row["title"] not in others])
        return [_source(row) for row in _latest_only([candidate.row for candidate in found])]

    async def _candidates(self, question: Question) -> list[Candidate]:
        terms = [term for mention in question.mentions for term in mention.terms]
        shared = "SELECT FROM passage_terms WHERE term = ANY(%s) LIMIT 1"
        if not await self._database.rows(shared, [terms]):
            return []
        vectors = self._models.serving
        meaning = await vectors.embed(text_for_model(vectors, question.text)) if vectors else None
        vector, model, unrelated = meaning or (None, None, 0.0)
        rows = await self._database.rows_planned_afresh(
            _CANDIDATES, {"terms": terms, "vector": vector, "model": model}
        )
        best = max((row["bm25"] for row in rows), default=1)
        return [
            Candidate(
                row,
                words=row["bm25"] / best,
                meaning=row["cosine"] and (row["cosine"] - unrelated) / (1 - unrelated),
            )
            for row in rows
        ]


def _latest_only(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Two documents with one title may contradict each other, so a reply quotes only one."""
    latest = {
        row["title"]: row["document_id"] for row in sorted(rows, key=itemgetter("created_at"))
    }
    return [row for row in rows if row["document_id"] in latest.values()]


def _source(row: dict[str, Any]) -> Source:
    return Source(citation=Citation(**row, sha256=sha256_of(row["quote"])), **row)
