"""The SQL that finds candidates by their terms and by their vectors, and measures each one."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from shop.search.marks import Mark
from shop.search.query import Query
from shop.search.scores import WEIGHTS, Signal

K1, B = 1.2, 0.75  # BM25's parameters
TRACED = 10  # each channel's best are traced even if they miss the shortlist

SIGNALS: Sequence[Signal] = (
    "meaning", "words", "attributes", "model", "kind", "accessory", "popularity",
)  # fmt: skip

_TERM_STRENGTH = "frequency / (length + 30)"  # as indexed; close to the order of BM25
_DISTANCE = "embedding <#> %(vector)s"
_POPULARITY = """CASE WHEN (SELECT max(popularity) FROM products) > 0 THEN (
    SELECT ln(1 + popularity) / ln(1 + (SELECT max(popularity) FROM products))
    FROM products p WHERE p.key = product) ELSE 0 END"""
# A subquery hides each array's length from the planner, so Postgres reuses its generic plan.
# Planning each query afresh took half of its time.
_QUERY = """query AS MATERIALIZED (
    -- Synonyms share the rarity of the commonest, or the rarest wording would decide.
    SELECT t.term, left(t.term, 1)::"char" AS mark,
        weight * min(rarity) OVER (PARTITION BY stands_for) AS weight
    FROM unnest((SELECT %(terms)s::text[]), (SELECT %(weights)s::real[]),
                (SELECT %(stands_for)s::text[])) q (term, weight, stands_for)
    JOIN terms t ON t.term = q.term COLLATE "C")"""


class SearchDepth(NamedTuple):
    """How many candidates are read from each index."""

    depth: int  # products from each channel
    postings: int  # for each term, strongest first, so that a common word costs no more
    beam: int | None  # HNSW's ef_search; None scans every vector

    @classmethod
    def for_catalog(cls, products: int, limit: int) -> Self:
        # The more products there are, the more are nearly as good as the best.
        growth = min(products // 300, 900)
        return cls(max(40, 2 * limit), max(300 + growth, 10 * limit), 100 + growth)


def term_parameters(query: Query) -> dict[str, Any]:
    wishes = sum(mark.startswith(Mark.HAS) for mark in query.marks)
    terms = [*query.terms, *query.marks]
    return {
        "terms": terms,
        "stands_for": [query.synonyms.get(term, term) for term in terms],
        "weights": [*query.terms.values(), *[0.0] * len(query.marks)],
        "options": query.options,
        "wishes": max(wishes, 1),
    }


def by_words(predicate: str, reach: SearchDepth) -> str:
    """The best products by their terms. `predicate` is tested only until there are enough."""
    strongest = f"""SELECT array_agg(DISTINCT product) FROM query q CROSS JOIN LATERAL (
            SELECT product FROM postings WHERE term = q.term AND frequency > 0
            ORDER BY {_TERM_STRENGTH} DESC LIMIT {reach.postings:d}) postings
        WHERE q.mark NOT IN ('{Mark.SERVES}', '{Mark.HAS}')"""
    return f"""WITH {_QUERY} SELECT product FROM (
            SELECT product, {_weighted(SIGNALS)} AS score FROM (
                SELECT *, 0 AS meaning, {_POPULARITY} AS popularity FROM ({_matches(strongest)}) m
            ) signals
            ORDER BY score DESC, product) best
        {_allowed(predicate)} ORDER BY score DESC, product LIMIT {reach.depth:d}"""


def by_meaning(predicate: str, vectors: str, reach: SearchDepth) -> str:
    allowed = f"SELECT product FROM {vectors} {_allowed(predicate)}"
    if reach.beam is None:  # adding zero hides the distance from the index
        return f"{allowed} ORDER BY ({_DISTANCE}) + 0 LIMIT {reach.depth:d}"
    # The subquery runs once, before the scan, and its setting lasts for this statement.
    return f"""{allowed}
        WHERE (SELECT set_config('hnsw.ef_search', '{reach.beam:d}', true)) IS NOT NULL
        ORDER BY {_DISTANCE} LIMIT {reach.depth:d}"""


def by_popularity(predicate: str, size: int) -> str:
    return f"""SELECT key AS product FROM products p WHERE {predicate}
        ORDER BY popularity DESC, key LIMIT {size:d}"""


def shortlist(vectors: str | None, size: int) -> str:
    """Scores each of `%(keys)s`. Selects the best, each channel's best, and `%(keep)s`."""
    matches = _matches("SELECT keys FROM pool")
    cosine = f"(SELECT -({_DISTANCE}) FROM {vectors} WHERE product = key)" if vectors else "0"
    return f"""
    WITH {_QUERY},
    pool AS MATERIALIZED (
        SELECT array_agg(key ORDER BY key) AS keys FROM unnest((SELECT %(keys)s::int[])) key),
    measured AS MATERIALIZED (
        SELECT key, ({cosine} - %(unrelated)s::real) / (1 - %(unrelated)s::real) AS cosine,
            CASE WHEN (SELECT cardinality(%(options)s::text[])) = 0 THEN 0 ELSE (
                SELECT count(*) FROM (SELECT FROM variants WHERE product = key AND NOT retired
                                      AND option_tags && %(options)s::text[] LIMIT 1) one)
            END AS has_option,
            (SELECT {_POPULARITY} FROM (SELECT key AS product) this) AS popularity
        FROM pool, unnest(keys) key),
    signals AS (
        -- A product that has no vector yet is taken to be as near as the average one.
        SELECT key, popularity, coalesce(cosine, avg(cosine) OVER (), 0) AS meaning,
            least(coalesce(attributes, 0) + has_option::real / %(wishes)s::int, 1) AS attributes,
            coalesce(words, 0) AS words, coalesce(model, 0) AS model,
            coalesce(kind, 0) AS kind, coalesce(accessory, 0) AS accessory
        FROM measured LEFT JOIN ({matches}) matches ON product = key),
    ranked AS (
        SELECT *, row_number() OVER (ORDER BY {_weighted(SIGNALS)} DESC, key) AS place,
            row_number() OVER (ORDER BY words DESC) AS by_words,
            row_number() OVER (ORDER BY meaning DESC) AS by_meaning
        FROM signals)
    SELECT ranked.*, p.id, p.title FROM ranked CROSS JOIN LATERAL (
        SELECT id, title FROM products WHERE key = ranked.key OFFSET 0) p
    WHERE least(place - {size:d}, by_words - {TRACED}, by_meaning - {TRACED}) <= 0
       OR key = ANY((SELECT %(keep)s::int[])::int[])"""


def _allowed(predicate: str) -> str:
    return f"""CROSS JOIN LATERAL (
        SELECT FROM products p WHERE p.key = product AND {predicate} LIMIT 1) allowed"""


def _matches(keys: str) -> str:
    """The text signals of each product that has a query term, among those that `keys` selects."""
    bm25 = f"""sum(q.weight * frequency * {K1 + 1}::real / (
        frequency + {K1}::real * ({1 - B}::real + {B}::real * length / (
            SELECT mean_length FROM catalog))))"""
    is_it, serves, has, model = (f"(q.mark = '{mark}')::int" for mark in Mark)
    return f"""
        SELECT product, {bm25} / greatest(max({bm25}) OVER (), 1e-9) AS words,
            sum({has})::real / %(wishes)s::int AS attributes, max({model}) AS model,
            max({is_it}) AS kind, max({serves}) * (1 - max({is_it})) AS accessory
        FROM query q
        CROSS JOIN LATERAL (
            SELECT * FROM postings
            WHERE postings.term = q.term AND product = ANY(({keys})::int[]) OFFSET 0) postings
        GROUP BY product"""


def _weighted(signals: Sequence[Signal]) -> str:
    return " + ".join(f"{WEIGHTS[signal]}::float8 * {signal}" for signal in signals)
