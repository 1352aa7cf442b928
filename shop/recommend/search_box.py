"""Results for a search box: only related products, even if that leaves the page short."""

import asyncio
from typing import NamedTuple

from shop.catalog.products import Product
from shop.recommend.matching import read_query
from shop.search.conditions import Among, Condition, Mentions
from shop.search.filters import MOST_WORDS
from shop.search.tags import Place
from shop.shop import Shop

MOST_GUESSES = 12


class Related(NamedTuple):
    products: list[Product]
    is_guess: bool  # no product has all the words
    search_id: str


async def find_related(shop: Shop, text: str, conditions: list[Condition], limit: int) -> Related:
    """Products with all the words, or failing that with some. One trace is recorded."""
    query = await read_query(shop, text)
    typed = [word for word in text.split()[:MOST_WORDS] if any(map(str.isalnum, word))] or [text]
    words = [Mentions(phrases=[word], places=[Place.FACTS]) for word in typed]
    probe, allowed = await asyncio.gather(
        shop.ranker.embed_query(query), shop.search.allowed([*conditions, *words])
    )
    if query.owners:  # a product's words need not include its code
        worded = await shop.ranker.rank(probe, allowed, limit)
        related = Among(product_ids=[*query.owners, *(product.id for product in worded.products)])
        allowed = await shop.search.allowed([*conditions, related])
    if is_guess := not allowed.count:
        allowed, limit = await shop.search.allowed(conditions), min(limit, MOST_GUESSES)
    ranking = await shop.ranker.rank(probe, allowed, limit)
    # Something is always nearest in meaning, if only a frying pan to a lawn mower.
    with_a_word = {c.id for c in ranking.candidates if "words" in c.signals}
    products = [p for p in ranking.products if not is_guess or p.id in with_a_word]
    shown = [product.id for product in products]
    search_id = await shop.traces.record(query, allowed.conditions, ranking.candidates, shown)
    return Related(products, is_guess and bool(products), search_id)
