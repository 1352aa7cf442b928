"""Chooses the clarifying question whose answer would narrow the candidates most."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pydantic import BaseModel

from shop.catalog.records import Listing
from shop.infra.database.pool import Database
from shop.search.conditions import Condition, Where
from shop.search.criteria import Criterion, Facet
from shop.search.tags import category_parts
from shop.text.atoms import key_of
from shop.text.glossary import glossary
from shop.text.words import words_of

SAMPLE = 300
MOST_OPTIONS = 8


class Split(BaseModel):
    facet: Facet
    name: str
    values: list[str]
    worth: float

    def criterion(self, value: str, label: str) -> Criterion:
        if self.facet == "kind" and (audience := glossary().concept(key_of(value), "audience")):
            return Criterion(facet="audience", values=[audience.name], label=label)
        values = [value]
        if self.facet == "kind":
            values = [" ".join(word.text for word in part) for part in category_parts(value)]
        return Criterion(facet=self.facet, name=self.name, values=values, label=label)


async def best_split(
    database: Database, conditions: Sequence[Condition], attributes: Sequence[str] = ()
) -> Split | None:
    """Returns None if nothing divides them. `attributes` are those that shoppers can answer for."""
    where = Where(conditions)
    rows = await database.rows(
        f"""SELECT listing FROM products WHERE key IN (
            SELECT key FROM products p WHERE {where.sql} ORDER BY hashint4(key) LIMIT {SAMPLE})
        ORDER BY key""",
        where.parameters,
    )
    listings = [Listing(**row["listing"]) for row in rows]
    splits = (_split(listings, *way) for way in _ways_to_split(attributes))
    return max((s for s in splits if len(s.values) > 1), key=lambda s: s.worth, default=None)


def _ways_to_split(
    attributes: Sequence[str],
) -> Iterator[tuple[Facet, str, float, Callable[[Listing], str]]]:
    """Each comes with a weight for how easily a shopper can answer it."""
    for level in (0, 1, -1):
        yield "kind", "", 1.0, partial(_category, level)
    yield "kind", "", 0.8, _named_good
    for name in attributes:
        yield "feature", name, 0.9, partial(_attribute, name)
    yield "brand", "", 0.2, lambda listing: listing.brand or ""


def _category(level: int, listing: Listing) -> str:
    # Only the first path is used, since the others tend to be promotions.
    segments = listing.categories[0].split("/") if listing.categories else []
    return segments[min(level, len(segments) - 1)] if segments else ""


def _named_good(listing: Listing) -> str:
    return next((word.text for word in words_of(listing.title) if word.is_good), "")


def _attribute(name: str, listing: Listing) -> str:
    return next(iter(listing.attributes.get(name, [])), "")


def _split(
    listings: list[Listing], facet: Facet, name: str, ease: float, value: Callable[[Listing], str]
) -> Split:
    """Worth is the entropy of the answer, discounted hard for candidates that no option covers."""
    offered = Counter(filter(None, map(value, listings))).most_common(MOST_OPTIONS)
    covered = sum(count for _, count in offered)
    entropy = -sum(count / covered * math.log2(count / covered) for _, count in offered)
    worth = ease * entropy * (covered / max(len(listings), 1)) ** 2
    return Split(facet=facet, name=name, values=[value for value, _ in offered], worth=worth)
