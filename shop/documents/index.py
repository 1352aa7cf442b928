"""The terms of each passage, and the vectors of its sentences by the products' text model."""

import asyncio
import logging
from functools import cache
from typing import NamedTuple

import numpy as np
from pgvector.psycopg import register_vector_async
from psycopg.rows import DictRow

from shop.answers.overlap import in_english
from shop.documents.content import Content
from shop.documents.passages import SECTION_GAP, Passage, passages_of
from shop.documents.ranking import Text
from shop.documents.terms import terms_in, topic_terms
from shop.documents.topics.model import topic_model
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.database.schema import exclusive
from shop.infra.errors import SetupError
from shop.search.encoders import MULTILINGUAL
from shop.search.index import digest, index_version
from shop.search.text_models import TextModels
from shop.search.vectors import VectorIndex

# Raise this with any change to how passages are cut or analysed: they are then indexed afresh.
PASSAGES_VERSION = 2
DOCUMENTS_LOCK = 0x5E0B_0020
BATCH = 32

_OUTDATED = """SELECT document_id, title, text, blocks
    FROM documents JOIN document_versions USING (document_id, version)
    WHERE analysis <> %s LIMIT 1"""
_UNEMBEDDED = f"""SELECT key, title, section, lead, quote
    FROM passages JOIN document_versions USING (document_id, version)
    WHERE NOT EXISTS (SELECT FROM passage_vectors WHERE passage = key AND model = %s)
    LIMIT {BATCH}"""

log = logging.getLogger(__name__)


class IndexEntry(NamedTuple):
    passage: Passage
    quote: str
    frequencies: dict[str, float]


@cache
def analysis_version() -> str:
    return digest(f"{PASSAGES_VERSION}:{index_version()}:{topic_model().arrays['trained_on']}")


def analyse(title: str, content: Content) -> list[IndexEntry]:
    """Topics go by the words alone here, so that no model is needed. They only find candidates."""
    analysed = []
    for passage in passages_of(content):
        quote, section = (
            content.text[passage.start : passage.end],
            SECTION_GAP.join(passage.headings),
        )
        statements = Text.of(title, section, passage.lead, quote).headed
        topics = np.max([topic_model().chances(text) for text in statements], axis=0)
        terms = terms_in("\n".join([title, section, passage.lead, quote]))
        analysed.append(IndexEntry(passage, quote, {**terms, **topic_terms(topics.tolist())}))
    return analysed


def text_for_model(vectors: VectorIndex, text: str) -> str:
    is_multilingual = vectors.model.is_remote or vectors.model.name == MULTILINGUAL
    return text if is_multilingual else in_english(text) or text


class PassageIndex:
    def __init__(self, database: Database, models: TextModels) -> None:
        self._database = database
        self._models = models

    async def replace(self, connection: Connection, id_: str, analysed: list[IndexEntry]) -> None:
        def row(passage: Passage, quote: str, frequencies: dict[str, float]) -> tuple[object, ...]:
            (headings, *place), weights = passage, list(map(float, frequencies.values()))
            section = SECTION_GAP.join(headings)
            return section, *place, quote, sum(weights), id_, list(frequencies), weights

        await connection.execute("DELETE FROM passages WHERE document_id = %s", [id_])
        await connection.cursor().executemany(
            """WITH added AS (
                INSERT INTO passages
                    (document_id, version, section, lead, page, start, "end", quote, length)
                SELECT document_id, version, %s, %s, %s, %s, %s, %s, %s FROM documents
                WHERE document_id = %s RETURNING key)
            INSERT INTO passage_terms
            SELECT key, unnest(%s::text[]), unnest(%s::real[]) FROM added""",
            [row(*entry) for entry in analysed],
        )
        await connection.execute(
            "UPDATE documents SET analysis = %s WHERE document_id = %s", [analysis_version(), id_]
        )

    async def catch_up(self) -> None:
        """Reindex documents whose analysis is outdated, and embed passages that lack vectors."""
        vectors, rows = self._models.serving, self._database.rows
        is_outdated = await rows(_OUTDATED, [analysis_version()])
        if not (is_outdated or (vectors and await rows(_UNEMBEDDED, [vectors.table]))):
            return
        async with exclusive(self._database.url, DOCUMENTS_LOCK) as connection:
            await register_vector_async(connection)
            while await self._reindex_one(connection):
                pass
            try:
                while vectors and await _embed_batch(connection, vectors):
                    pass
            except SetupError as error:
                log.warning("%s. Some passages are searched by keywords only for now.", error)

    async def _reindex_one(self, connection: Connection) -> bool:
        async with connection.transaction():
            outdated = await fetch(connection, f"{_OUTDATED} FOR UPDATE", [analysis_version()])
            for row in outdated:
                analysed = await asyncio.to_thread(analyse, row["title"], Content(**row))
                await self.replace(connection, row["document_id"], analysed)
        return bool(outdated)


async def _embed_batch(connection: Connection, vectors: VectorIndex) -> bool:
    rows = await fetch(connection, _UNEMBEDDED, [vectors.table])
    texts = [(row["key"], text) for row in rows for text in _inputs(row)]
    readable = await asyncio.to_thread(lambda: [text_for_model(vectors, t) for _, t in texts])
    embedded = await vectors.embed_all(readable)
    async with connection.transaction():
        await connection.cursor().executemany(
            """INSERT INTO passage_vectors SELECT key, %s, %s FROM passages
            WHERE key = %s FOR KEY SHARE""",
            [(vectors.table, v, key) for (key, _), v in zip(texts, embedded, strict=True)],
        )
    return bool(rows)


def _inputs(row: DictRow) -> list[str]:
    """Each statement is embedded too, since a question is usually about only one of them."""
    text = Text.of(row["title"], row["section"], row["lead"], row["quote"])
    return list(dict.fromkeys([text.whole, *text.headed]))
