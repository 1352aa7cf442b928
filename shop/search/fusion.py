"""The SQL that ranks: BM25 and vector distance as channels, joined by reciprocal rank fusion."""

from shop.catalog.products import PRODUCT_COLUMNS

RANK_OFFSET = 60
K1, B = 1.2, 0.75

_KEYS = "ANY(%(keys)s::int[])"
_DISTANCE = "embedding <#> %(vector)s::halfvec"


def among_keys(vectors: str | None, depth: int, limit: int) -> str:
    """Scores each of `%(keys)s` exactly. Its text never varies, so Postgres plans it once."""
    channels = [f"{_bm25(f'AND product = {_KEYS}')} ORDER BY cost"]
    if vectors:
        # Adding zero hides the distance from the approximate index.
        channels.append(
            f"""SELECT product, ({_DISTANCE}) + 0 AS cost FROM {vectors}
            WHERE product = {_KEYS} ORDER BY cost"""
        )
    # A product may meet every condition, share no term with the query and have no vector yet.
    unranked = f"SELECT unnest((%(keys)s::int[])[:{limit:d}]), 0"
    return _fused([*(_votes(channel, depth) for channel in channels), unranked], limit)


def through_indexes(predicate: str, vectors: str | None, depth: int, limit: int) -> str:
    """Walks each channel best first, testing `predicate` only until there are enough."""
    allowed = f"""CROSS JOIN LATERAL (
        SELECT FROM products p WHERE p.key = product AND {predicate} LIMIT 1) allowed"""
    channels = [f"SELECT product, cost FROM ({_bm25()} ORDER BY cost) bm25 {allowed} ORDER BY cost"]
    if vectors:
        channels.append(
            f"SELECT product, {_DISTANCE} AS cost FROM {vectors} {allowed} ORDER BY cost"
        )
    return _fused([_votes(channel, depth) for channel in channels], limit)


def _bm25(restriction: str = "") -> str:
    return f"""
        SELECT product, -sum(q.weight * t.rarity * frequency * {K1 + 1}::real / (
            frequency + {K1}::real * ({1 - B}::real + {B}::real * length / (
                SELECT mean_length FROM catalog)))) AS cost
        FROM unnest(%(terms)s::text[], %(weights)s::real[]) q (term, weight)
        JOIN terms t ON t.term = q.term COLLATE "C"
        CROSS JOIN LATERAL (
            SELECT * FROM postings WHERE postings.term = t.term {restriction} OFFSET 0) postings
        GROUP BY product"""


def _votes(channel: str, depth: int) -> str:
    return f"""SELECT product, 1::float8 / ({RANK_OFFSET} + rank() OVER (ORDER BY cost)) AS vote
        FROM ({channel} LIMIT {depth:d}) ranked"""


def _fused(votes: list[str], limit: int) -> str:
    return f"""WITH best AS (
        SELECT product, sum(vote) AS score FROM ({" UNION ALL ".join(votes)}) votes
        GROUP BY product ORDER BY score DESC, product LIMIT {limit:d})
    SELECT {PRODUCT_COLUMNS} FROM best JOIN products p ON p.key = best.product
    ORDER BY best.score DESC, p.key"""
