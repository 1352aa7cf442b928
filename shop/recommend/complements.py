"""Finds what goes with a product: other kinds of goods that are used or worn with it."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, zip_longest
from pathlib import Path

import numpy as np

from shop.catalog.products import Product
from shop.recommend.alternatives import own_category, same_kind
from shop.recommend.needs.helpful import IS_A_MEMBER
from shop.recommend.needs.listings import Nearby, kinds_of, namings, nearby
from shop.recommend.needs.model import Array, needs_model
from shop.search.conditions import Among, Condition, Mentions
from shop.search.passages import says
from shop.search.tags import Place
from shop.shop import Shop
from shop.text.atoms import key_of
from shop.text.codes import code_key
from shop.text.phrases import read_word_file, word_list

MOST_KINDS = 8
MOST_OF_A_KIND = 2
FEWEST_BUYERS = 2  # one order is chance, and would tell what a single shopper bought
RELATED = 0.4  # in meaning, for goods that `complements.yaml` cannot speak of
_SAYS_WHAT_IT_FITS = re.compile(r"fits|compatib|适用机型|适配", re.IGNORECASE)

_CROSS_SOLD = """
    SELECT id FROM unnest(%s::text[], %s::text[]) WITH ORDINALITY named (name, key, position),
    LATERAL (
        SELECT id FROM products WHERE id = name
        UNION SELECT p.id FROM product_codes c JOIN products p ON p.key = c.product
        WHERE c.key = named.key AND c.code = name
    ) found
    ORDER BY position
"""
_BOUGHT_TOGETHER = f"""
    SELECT other.product_id AS id
    FROM (SELECT order_id, product_id FROM order_lines WHERE product_id = %s LIMIT 2000) own
    JOIN orders o ON o.id = own.order_id AND o.status NOT IN ('cancelled', 'expired')
    JOIN order_lines other ON other.order_id = o.id AND other.product_id <> own.product_id
    GROUP BY 1 HAVING count(DISTINCT o.shopper_id) >= {FEWEST_BUYERS} ORDER BY count(*) DESC, 1
    LIMIT 10
"""


@dataclass(frozen=True)
class Placed:
    """A listing, with the general kinds that it belongs to, the likeliest first."""

    listing: Nearby
    kinds: list[int]

    @property
    def category(self) -> str:
        return own_category(self.listing.categories)


async def complements_of(
    shop: Shop, product: Product, conditions: Sequence[Condition], limit: int
) -> list[Product]:
    """The merchant's cross-sells, then what is bought with it, then what is used with its kind."""
    others = [*conditions, *_of_another_kind(product)]
    names = product.goes_with[:50]
    keys = list(map(code_key, names))
    paired = [
        *(row["id"] for row in await shop.database.rows(_CROSS_SOLD, [names, keys])),
        *(row["id"] for row in await shop.database.rows(_BOUGHT_TOGETHER, [product.id])),
    ]
    allowed = await shop.search.ids([*others, Among(product_ids=paired)])
    ids = [*(id_ for id_ in paired if id_ in allowed), *await _by_kind(shop, product, others)]
    found = await shop.products.by_ids(list(dict.fromkeys(ids))[: 2 * limit])
    return [other for other in found if other.id in allowed or may_fit(other, product)][:limit]


def _of_another_kind(product: Product) -> Iterator[Condition]:
    for kind in same_kind(product):
        if kind.label == own_category(product.categories):
            yield Mentions(phrases=[kind.label], places=[Place.PATH], negated=True)
        else:
            yield Mentions(phrases=kind.wordings(), places=[Place.KIND], negated=True)


def may_fit(accessory: Product, product: Product) -> bool:
    """An accessory that says what it fits must name the product."""
    stated = accessory.attributes.items()
    models = [v for name, values in stated if _SAYS_WHAT_IT_FITS.match(name) for v in values]
    return not models or any(says(product.title, [m]) or says(m, [product.title]) for m in models)


async def _by_kind(shop: Shop, product: Product, conditions: Sequence[Condition]) -> list[str]:
    """The kinds take turns. Empty unless a text model that the needs model knows is serving."""
    index, model = shop.vectors.serving, await asyncio.to_thread(needs_model)
    if index is None or (kind_vectors := model.kind_vectors.get(index.model.name)) is None:
        return []

    def stretched(cosines: Array) -> Array:
        return (cosines - index.unrelated) / (1 - index.unrelated)

    def placed(listing: Nearby) -> Placed:
        kinds = kinds_of(model, listing, stretched(kind_vectors @ listing.vector))
        return Placed(listing, [k for k in np.argsort(-kinds)[:3] if kinds[k] >= IS_A_MEMBER])

    itself = await nearby(shop, index.table, [kind_vectors[0]], [Among(product_ids=[product.id])])
    if not itself:  # it has no vector yet
        return []
    anchor, vector = placed(itself[0]), itself[0].vector
    usual = (other for kind in anchor.kinds for other in complementary_kinds()[kind])
    wanted = [kind for kind in dict.fromkeys(usual) if kind not in anchor.kinds][:MOST_KINDS]
    sought = [vector, *(kind_vectors[wanted] + vector / 2)]
    listings = await nearby(shop, index.table, sought, conditions)
    listings.sort(key=lambda listing: -float(vector @ listing.vector))
    others = await asyncio.to_thread(list, map(placed, listings))
    groups: dict[int | str, list[str]] = {
        **{other.category: [] for other in others if _are_made_for_each_other(other, anchor)},
        **{kind: [] for kind in wanted},
    }
    for other in others:
        is_related = bool(stretched(vector @ other.listing.vector) >= RELATED)
        if (group := _group_of(other, anchor, wanted, is_related)) is not None:
            groups.setdefault(group, []).append(other.listing.id)
    turns = zip_longest(*(ids[:MOST_OF_A_KIND] for ids in groups.values()))
    return list(filter(None, chain(*turns)))


def _group_of(
    other: Placed, anchor: Placed, wanted: Sequence[int], is_related: bool
) -> int | str | None:
    """The wanted kind that it is, or else its category. None if it is no complement."""
    if _are_made_for_each_other(other, anchor):
        return other.category
    if set(other.kinds) & set(anchor.kinds):
        return None
    is_elsewhere = bool(other.category) and anchor.category not in ("", other.category)
    if not (other.kinds and anchor.kinds):
        return other.category if is_related and is_elsewhere else None
    # Within one category, only a name tells a guitar's strap from another guitar.
    named = {naming.kind for naming in namings(needs_model(), [other.listing.title])}
    return next((k for k in wanted if k in other.kinds and (is_elsewhere or k in named)), None)


def _are_made_for_each_other(first: Placed, second: Placed) -> bool:
    """As the categories Skis and Ski Boots are."""
    shorter, longer = sorted((key_of(each.category).split() for each in (first, second)), key=len)
    return bool(shorter) and longer[:-1] == shorter


@cache
def complementary_kinds() -> dict[int, list[int]]:
    number = {names["en"][0]: kind for kind, names in enumerate(needs_model().kinds)}
    listed = {
        number[name]: [number[other] for other in word_list(others)]
        for name, others in read_word_file(Path(__file__).with_suffix(".yaml")).items()
    }
    named_by = defaultdict(list)
    for kind, others in listed.items():
        for other in others:
            named_by[other].append(kind)
    named_by.update(listed)
    return named_by
