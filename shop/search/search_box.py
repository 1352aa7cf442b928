"""What a search box shows: related products only, where a ranking would fill its limit."""

import asyncio
from typing import NamedTuple

from shop.catalog.products import Product
from shop.search.conditions import Condition, Mentions
from shop.search.filters import MOST_WORDS
from shop.search.query import parse_query
from shop.search.tags import Place
from shop.shop import Shop

MOST_GUESSES = 12


class Related(NamedTuple):
    products: list[Product]
    is_guess: bool  # none has all the words
    search_id: str


async def related(shop: Shop, text: str, conditions: list[Condition], limit: int) -> Related:
    """Those with all the words, or failing that the closest. Either way it is one search."""
    query = parse_query(text, await shop.vocabulary.current())
    words = [Mentions(phrases=[word], places=[Place.FACTS]) for word in text.split()[:MOST_WORDS]]
    probe, allowed = await asyncio.gather(
        shop.ranker.probe(query), shop.search.allowed([*conditions, *words])
    )
    if is_guess := not allowed.count:
        allowed, limit = await shop.search.allowed(conditions), min(limit, MOST_GUESSES)
    ranking = await shop.ranker.rank(probe, allowed, limit)
    by_words = {c.id for c in ranking.candidates if "words" in c.signals}
    close = by_words | {c.id for c in ranking.candidates if c.signals.get("meaning", 0) > 0}
    products = [product for product in ranking.products if not is_guess or product.id in close]
    search_id = await shop.traces.record(
        query,
        allowed.conditions,
        ranking.candidates,
        [product.id for product in products],
        # Something is always near in meaning, and the merchant should still hear of the search.
        is_miss=is_guess and not by_words,
    )
    return Related(products, is_guess and bool(products), search_id)
