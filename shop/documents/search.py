"""Finds the passages that answer a question, or none."""

import asyncio
from collections.abc import Sequence
from math import log
from operator import itemgetter
from typing import Any

from shop.documents.citations import Source
from shop.documents.index import text_for_model
from shop.documents.products import is_on_other_goods, other_products_titles
from shop.documents.ranking import PassageRanker, Text, log_odds
from shop.documents.services import speaks_of_arrival
from shop.documents.terms import TOPIC, terms_in, topic_terms
from shop.documents.topics.model import NO_TOPIC, topic_model
from shop.infra.database.pool import Database
from shop.search.channels import K1, B
from shop.search.encoders import encoder_language
from shop.search.text_models import TextModels
from shop.search.vocabulary import VocabularyCache

DEPTH = 10  # passages from each channel
NEARLY_AS_GOOD = 3.0  # in log odds
LIKELY = 0.5  # the probability from which a text is said to have a topic
MOST_SOURCES = 2

TIMING = ("dispatch", "delivery time", "express delivery")  # together they tell when goods come

Row = dict[str, Any]

_ON_TIMING = f"""SELECT DISTINCT ON (term) passages.*, title, term
    FROM passages JOIN document_versions USING (document_id, version)
    JOIN passage_terms ON key = passage
    WHERE document_id = %s AND term = ANY(%s) AND frequency > {LIKELY}
    ORDER BY term, frequency DESC"""

_CANDIDATES = f"""WITH rarities AS (
        SELECT term, ln(1 + (total - count(*) + 0.5) / (count(*) + 0.5)) AS rarity
        FROM passage_terms, (SELECT count(*) AS total FROM passages) everything
        WHERE term = ANY(%(terms)s) GROUP BY term, total),
    by_words AS (
        SELECT passage FROM rarities JOIN passage_terms USING (term) JOIN passages ON key = passage
        GROUP BY passage ORDER BY sum(rarity * frequency / (frequency + {K1} * (
            {1 - B} + {B} * length / (SELECT avg(length) FROM passages)))) DESC LIMIT {DEPTH}),
    by_topic AS (
        SELECT passage FROM unnest(%(topics)s::text[], %(chances)s::float[]) asked (term, chance)
        JOIN passage_terms USING (term)
        GROUP BY passage ORDER BY sum(chance * frequency) DESC LIMIT {DEPTH}),
    by_meaning AS (
        SELECT passage FROM passage_vectors WHERE model = %(model)s
        GROUP BY passage ORDER BY min(embedding <#> %(vector)s) LIMIT {DEPTH})
    SELECT passages.*, title, created_at,
        (SELECT term FROM passage_terms WHERE passage = key AND starts_with(term, '{TOPIC}')
            AND frequency > {LIKELY}
         ORDER BY frequency DESC LIMIT 1) AS topic
    FROM (TABLE by_words UNION TABLE by_topic UNION TABLE by_meaning) best
    JOIN passages ON key = passage JOIN document_versions USING (document_id, version)
    ORDER BY key"""


class PassageSearch:
    def __init__(
        self,
        database: Database,
        models: TextModels,
        vocabulary: VocabularyCache,
        ranker: PassageRanker,
    ) -> None:
        self._database = database
        self._vocabulary = vocabulary
        self._models = models
        self._ranker = ranker

    async def is_empty(self) -> bool:
        return not await self._database.rows("SELECT FROM passages LIMIT 1")

    async def topic_of(self, question: str) -> str:
        chances = await self._ranker.topics(question)
        return topic_model().names[chances.argmax()] if chances.max() > LIKELY else NO_TOPIC

    async def find_answers(
        self, question: str, *, about: Sequence[str] = (), chance: float = 1
    ) -> list[Source]:
        """`about` has the titles of the products in view.

        The less the `chance` that the question is for the documents, the closer a passage must be.
        """
        vocabulary, rows = self._vocabulary.last_read, await self._candidates(question)
        others = other_products_titles({row["title"] for row in rows}, question, about, vocabulary)
        rows = [
            row
            for row in rows
            if row["title"] not in others
            and not is_on_other_goods(row["title"], row["quote"], question, about)
        ]
        own, foreign = _by_language(question, rows)
        # A shop with English passages does not load the multilingual model for an English question.
        language = encoder_language(question) if own else "zh"
        for group in filter(None, (own, foreign)):
            if found := await self._answers(question, group, language, -log(chance)):
                return [
                    Source.of(r) for r in await self._with_timing(question, _latest_only(found))
                ]
        return []

    async def _with_timing(self, question: str, found: list[Row]) -> list[Row]:
        """Adds what else decides the day of arrival, to a question about that."""
        terms, topic = [TOPIC + name for name in TIMING], await self.topic_of(question)
        asks_when = topic == "delivery time" or speaks_of_arrival(question)
        if not (asks_when and found[0]["topic"] in terms):
            return found
        timing = await self._database.rows(_ON_TIMING, [found[0]["document_id"], terms])
        timing.sort(key=lambda row: terms.index(row["term"]))
        return list({row["key"]: row for row in (found[0], *timing)}.values())

    async def _answers(
        self, question: str, rows: Sequence[Row], language: str, least: float
    ) -> list[Row]:
        texts = [Text.of(*itemgetter("title", "section", "lead", "quote")(row)) for row in rows]
        signals = await self._ranker.signals(question, texts, language)
        odds = {index: log_odds(measured) for index, measured in signals.items()}
        best = sorted(odds, key=lambda index: -odds[index])[:MOST_SOURCES]
        return [rows[at] for at in best if odds[at] > max(least, odds[best[0]] - NEARLY_AS_GOOD)]

    async def _candidates(self, question: str) -> list[Row]:
        if await self.is_empty():
            return []
        topics = topic_terms((await self._ranker.topics(question)).tolist())
        vectors = self._models.serving
        meaning = await vectors.embed(text_for_model(vectors, question)) if vectors else None
        values = {
            "terms": list(await asyncio.to_thread(terms_in, question)),
            "topics": list(topics),
            "chances": list(topics.values()),
            "vector": meaning and meaning.vector,
            "model": meaning and meaning.table,
        }
        return await self._database.rows_planned_afresh(_CANDIDATES, values)


def _by_language(question: str, rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """The passages in the shopper's language, and those that say more in another."""
    language = encoder_language(question)
    own = [row for row in rows if encoder_language(row["quote"]) == language]
    # A document in another language that has one of the same policies is taken for a translation.
    policies = {TOPIC + name for name in topic_model().policies} & {row["topic"] for row in own}
    known = {row["document_id"] for row in rows if row["topic"] in policies}
    foreign = [row for row in rows if row not in own and row["document_id"] not in known]
    return own, foreign


def _latest_only(rows: list[Row]) -> list[Row]:
    """Two documents with one title may contradict each other, so a reply quotes only one."""
    latest = {
        row["title"]: row["document_id"] for row in sorted(rows, key=itemgetter("created_at"))
    }
    return [row for row in rows if row["document_id"] in latest.values()]
