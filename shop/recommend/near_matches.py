"""Products that lack the shopper's word but are close in meaning, as plain search would find."""

import asyncio
from collections.abc import Sequence
from math import inf

from shop.catalog.products import Product
from shop.search.conditions import Among, Condition, Mentions
from shop.search.criteria import Criterion
from shop.search.query import parse_query
from shop.search.ranking import Probe, Ranking
from shop.search.scores import Candidate
from shop.search.tags import Place, goods_named
from shop.shop import Shop
from shop.text.glossary import glossary

DEPTH = 10  # of plain search's results
# Values of the `meaning` signal.
CLOSE, CLOSE_WITH_A_WORD = 0.45, 0.28
MARGIN = 0.15  # behind the nearest product


async def like_the_kind(shop: Shop, kind: Criterion, request: Probe) -> list[str]:
    """The ids of what may be this kind of goods under another name, or in another language."""
    if not kind.goods() and (ids := await _close_to(shop, request, kind, trusts_words=False)):
        return ids  # an unknown word may be half of a name, as in "air fryer"
    query = parse_query(" or ".join(kind.values), shop.vocabulary.last_read)
    return await _close_to(shop, await shop.ranker.embed_query(query), kind, trusts_words=True)


async def _close_to(shop: Shop, probe: Probe, kind: Criterion, *, trusts_words: bool) -> list[str]:
    ranking = await shop.ranker.rank(probe, await shop.search.allowed([]), DEPTH)
    products, close = {product.id: product for product in ranking.products}, []
    for candidate in (c for c in ranking.candidates if c.id in products):
        has_a_word = trusts_words and "words" in candidate.signals
        is_close = _meaning(candidate) >= (CLOSE_WITH_A_WORD if has_a_word else CLOSE)
        if is_close and _may_be(products[candidate.id], kind, has_a_word):
            close.append(candidate)
    return [c.id for c in close if c.score() >= close[0].score() - MARGIN]


def _may_be(product: Product, kind: Criterion, has_a_word: bool) -> bool:
    """A phone is no camera, however much its listing says of one. But a 杯 may be a 保温杯."""
    wanted, nouns = kind.goods(), goods_named(product)
    wider = [name for good in wanted for name in (*good.lineage(), *good.words)]
    endings = tuple(word for noun in nouns for word in glossary().wordings(noun.text, "good"))
    return not (wanted and nouns) or (has_a_word and any(n.endswith(endings) for n in wider))


async def rank_with_near_misses(
    shop: Shop, probe: Probe, firm: Sequence[Condition], words: Sequence[Mentions], limit: int
) -> tuple[Ranking, bool]:
    """The products that have the words come first. Also returns whether all of them do.

    Where the merchant labels goods with them, as with "Running", the rest must be about as near.
    """
    ranking = await shop.ranker.rank(probe, await shop.search.allowed(firm), limit)
    ranked = ranking.candidates
    among = Among(product_ids=[candidate.id for candidate in ranked])
    labels = [word.model_copy(update={"places": [Place.FACTS]}) for word in words]
    having, labelled = await asyncio.gather(
        shop.search.ids([among, *words]), shop.search.ids([among, *labels])
    )
    least = max(map(_meaning, ranked)) - MARGIN if labelled else -inf
    near = [c.id for c in ranked if c.id in having or _meaning(c) >= least]
    kept = sorted(near, key=lambda id_: id_ not in having)[:limit]
    return Ranking(await shop.products.by_ids(kept), ranked), having.issuperset(kept)


def _meaning(candidate: Candidate) -> float:
    return candidate.signals.get("meaning", 0)
