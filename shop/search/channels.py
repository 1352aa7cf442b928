"""The SQL that finds candidates by their terms and by their vectors, and measures each one."""

from collections.abc import Sequence
from typing import Any

from shop.search.kinds import ANYTHING
from shop.search.marks import Mark
from shop.search.query import Query
from shop.search.scores import WEIGHTS, Signal

K1, B = 1.2, 0.75
# A term's postings are read strongest first, and only so far, so a common word costs no more.
STRONGEST_POSTINGS = 1000
TRACED = 10  # of each channel's best, even if they miss the shortlist

TEXT_SIGNALS: Sequence[Signal] = ("words", "attributes", "model", "kind", "accessory")
SIGNALS: Sequence[Signal] = ("meaning", *TEXT_SIGNALS)

_STRENGTH = "frequency / (length + 30)"  # as indexed; close to the order that BM25 gives
_DISTANCE = "embedding <#> %(vector)s::halfvec"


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


def among_keys(vectors: str | None, shortlist: int) -> str:
    """Scores each of `%(keys)s`. Its text never varies, so Postgres plans it once."""
    return _shortlist("SELECT unnest(%(keys)s::int[])", vectors, shortlist)


def through_indexes(predicate: str, vectors: str | None, depth: int, shortlist: int) -> str:
    """Walks each channel best first, testing `predicate` only until it has `depth` products."""
    allowed = f"""CROSS JOIN LATERAL (
        SELECT FROM products p WHERE p.key = product AND {predicate} LIMIT 1) allowed"""
    strongest = _matches(
        f"""AND frequency > 0 AND q.term <> '{Mark.SERVES}{ANYTHING}'
        ORDER BY {_STRENGTH} DESC LIMIT {STRONGEST_POSTINGS}"""
    )
    channels = [
        f"""SELECT product FROM (
            SELECT product, {_weighted(TEXT_SIGNALS)} AS score FROM ({strongest}) strongest
            ORDER BY score DESC) best {allowed} ORDER BY score DESC LIMIT {depth:d}""",
        "SELECT unnest(%(keep)s::int[])",
    ]
    if vectors:
        channels.append(
            f"SELECT product FROM {vectors} {allowed} ORDER BY {_DISTANCE} LIMIT {depth:d}"
        )
    return _shortlist(" UNION ".join(f"({channel})" for channel in channels), vectors, shortlist)


def _matches(restriction: str) -> str:
    """Each product that has a term of the query, with its text signals."""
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
            SELECT * FROM postings WHERE postings.term = q.term {restriction} OFFSET 0) postings
        GROUP BY product"""


def _shortlist(pool: str, vectors: str | None, size: int) -> str:
    """The best of a pool by exact signals, those in `%(keep)s`, and each channel's best."""
    matches = _matches("AND product = ANY((SELECT keys FROM pool)::int[])")
    cosine = f"(SELECT -({_DISTANCE}) FROM {vectors} WHERE product = key)" if vectors else "0"
    return f"""
    WITH query AS MATERIALIZED (
        -- Synonyms share the rarity of the commonest, or the rarest wording would decide.
        SELECT t.term, left(t.term, 1)::"char" AS mark,
            weight * min(rarity) OVER (PARTITION BY stands_for) AS weight
        FROM unnest(%(terms)s::text[], %(weights)s::real[], %(stands_for)s::text[])
            q (term, weight, stands_for)
        JOIN terms t ON t.term = q.term COLLATE "C"),
    pool AS MATERIALIZED (SELECT array_agg(key ORDER BY key) AS keys FROM ({pool}) p (key)),
    measured AS MATERIALIZED (
        SELECT key, ({cosine} - %(unrelated)s::real) / (1 - %(unrelated)s::real) AS cosine,
            CASE WHEN cardinality(%(options)s::text[]) = 0 THEN 0 ELSE (
                SELECT count(*) FROM (SELECT FROM variants WHERE product = key AND NOT retired
                                      AND option_tags && %(options)s::text[] LIMIT 1) one)
            END AS has_option
        FROM pool, unnest(keys) key),
    signals AS (
        -- A product that has no vector yet is taken to be as near as the average one.
        SELECT key, coalesce(cosine, avg(cosine) OVER (), 0) AS meaning,
            least(coalesce(attributes, 0) + has_option::real / %(wishes)s::int, 1) AS attributes,
            coalesce(words, 0) AS words, coalesce(model, 0) AS model,
            coalesce(kind, 0) AS kind, coalesce(accessory, 0) AS accessory
        FROM measured LEFT JOIN ({matches}) matches ON product = key),
    ranked AS (
        SELECT *, row_number() OVER (ORDER BY {_weighted(SIGNALS)} DESC, key) AS place,
            row_number() OVER (ORDER BY words DESC) AS by_words,
            row_number() OVER (ORDER BY meaning DESC) AS by_meaning
        FROM signals)
    SELECT ranked.*, p.id, p.title, p.popularity FROM ranked CROSS JOIN LATERAL (
        SELECT id, title, popularity FROM products WHERE key = ranked.key OFFSET 0) p
    WHERE least(place - {size:d}, by_words - {TRACED}, by_meaning - {TRACED}) <= 0
       OR key = ANY(%(keep)s::int[])"""


def _weighted(signals: Sequence[Signal]) -> str:
    return " + ".join(f"{WEIGHTS[signal]}::float8 * {signal}" for signal in signals)
