"""Results for a search box: only related products, even if that leaves the page short."""

import asyncio
from typing import NamedTuple

from shop.catalog.products import Product
from shop.recommend.matching import read_query
from shop.search.conditions import Among, Condition, HasOption, Mentions
from shop.search.filters import MOST_WORDS
from shop.search.tags import Place
from shop.shop import Shop
from shop.text.glossary import glossary
from shop.text.words import Word, words_of

MOST_GUESSES = 12


class Related(NamedTuple):
    products: list[Product]
    is_guess: bool  # no product has all the words
    search_id: str


async def find_related(shop: Shop, text: str, conditions: list[Condition], limit: int) -> Related:
    """Products with all the words or their synonyms, or failing that with some."""
    query = await read_query(shop, text)
    typed = [word for word in words_of(text)[:MOST_WORDS] if word.shape != "mark"]
    words = list(map(_having, typed)) or [Mentions(phrases=[text])]
    probe, allowed = await asyncio.gather(
        shop.ranker.embed_query(query), shop.search.allowed([*conditions, *words])
    )
    if query.owners:  # a product's words need not include its code
        worded = await shop.ranker.rank(probe, allowed, limit)
        related = Among(product_ids=[*query.owners, *(product.id for product in worded.products)])
        allowed = await shop.search.allowed([*conditions, related])
    if is_guess := not allowed.count:
        # For "red dress", a blue dress is a fair guess, and a red sleeping bag is not.
        kind = [_having(word) for word in typed if word.is_good and not word.is_negated][-1:]
        allowed, limit = await shop.search.allowed([*conditions, *kind]), min(limit, MOST_GUESSES)
    ranking = await shop.ranker.rank(probe, allowed, limit)
    # Something is always nearest in meaning, if only a frying pan to a lawn mower.
    with_a_word = {c.id for c in ranking.candidates if "words" in c.signals}
    products = [p for p in ranking.products if not is_guess or p.id in with_a_word]
    shown = [product.id for product in products]
    search_id = await shop.traces.record(query, allowed.conditions, ranking.candidates, shown)
    return Related(products, is_guess and bool(products), search_id)


def _having(word: Word) -> Condition:
    wordings = glossary().wordings(word.text, covered=True)
    if word.concept("color"):
        return HasOption(name="color", values=wordings, otherwise=[Place.FACTS])
    return Mentions(phrases=wordings, places=[Place.ABSENT if word.is_negated else Place.FACTS])
