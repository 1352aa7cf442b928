"""Finds the listings near a need, and tells which general kinds each one is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from pgvector import HalfVector

from shop.recommend.needs.model import Array, NeedsModel, head_noun, kinds_in
from shop.search.conditions import Condition, Where
from shop.search.embeddings import Vector
from shop.search.kinds import split_off_name
from shop.shop import Shop
from shop.text.atoms import key_of
from shop.text.words import words_of

DEPTH = 25  # listings for each vector
# These are added to, or compared with, the cosine of a listing and a kind's names.
WHOLE_NAME, PART_OF_NAME = 0.3, 0.15
LEAST_LIKENESS = 0.45
SOFTNESS = 0.04
IF_STATED = 0.7  # a listing's least membership of a kind that it says it is


@dataclass(frozen=True)
class Nearby:
    key: int
    id: str
    title: str
    categories: list[str]
    vector: Vector

    @property
    def labels(self) -> list[str]:
        return [self.title, *(path.rpartition("/")[2] for path in self.categories[:3])]


class Naming(NamedTuple):
    kind: int
    weight: float
    name: str | None  # as the listing has it, if it has all of it


async def nearby(
    shop: Shop, table: str, vectors: Sequence[Vector], conditions: Sequence[Condition]
) -> list[Nearby]:
    """The listings nearest to any of the vectors, in one statement."""
    where, allowed = Where(conditions), await shop.search.allowed(conditions)
    if allowed.keys is None:
        nearest = f"""CROSS JOIN LATERAL (
            SELECT FROM products p WHERE p.key = product AND {where.sql} LIMIT 1) allowed
            ORDER BY embedding <#> wanted"""
    else:  # adding zero hides the distance from the approximate index
        nearest = "WHERE product = ANY(%(keys)s::int[]) ORDER BY (embedding <#> wanted) + 0"
    rows = await shop.database.rows(
        f"""SELECT key, id, title, listing -> 'categories' AS categories, embedding
        FROM products JOIN {table} ON product = key WHERE key = ANY(ARRAY(
            SELECT product FROM unnest(%(vectors)s::halfvec[]) wanted CROSS JOIN LATERAL (
                SELECT product FROM {table} {nearest} LIMIT {DEPTH}) nearest))
        ORDER BY key""",
        where.parameters | {"vectors": list(map(HalfVector, vectors)), "keys": allowed.keys},
    )
    return [
        Nearby(
            row["key"],
            row["id"],
            row["title"],
            row["categories"] or [],
            row["embedding"].to_numpy().astype(np.float32),
        )
        for row in rows
    ]


def memberships(cosines: Array, namings: Sequence[Naming]) -> Array:
    """How far a listing is each kind, from 0 to 1.

    Kinds compete: a hand grinder is near "hand warmers", but far nearer "coffee grinder".
    """
    bonuses = np.zeros_like(cosines)
    for kind, weight, _ in namings:
        bonuses[kind] = max(bonuses[kind], weight)
    likeness = cosines + bonuses
    return np.asarray(np.exp((likeness - max(likeness.max(), LEAST_LIKENESS)) / SOFTNESS))


def kinds_of(model: NeedsModel, listing: Nearby, likeness: Array) -> Array:
    """Its membership of each kind, given how near it is to each in meaning."""
    kinds = memberships(likeness, list(namings(model, listing.labels)))
    stated = stated_kinds(model, listing)
    kinds[stated] = np.maximum(kinds[stated], IF_STATED)
    return kinds


def stated_kinds(model: NeedsModel, listing: Nearby) -> list[int]:
    """These need not compete. An "After Sun Moisturiser" is both after sun and a moisturiser."""
    named = [naming.kind for naming in namings(model, [listing.title]) if naming.name]
    labels = (key_of(label).split() for label in listing.labels)
    return named + [kind for keys in labels for kind in kinds_in(model.qualifiers, keys)]


def namings(model: NeedsModel, labels: Sequence[str]) -> Iterator[Naming]:
    """The kinds that a title and categories name. The last name counts: "laptop bag"."""
    for label in labels:
        words, _ = split_off_name(words_of(label))
        keys = [key for word in words if word.shape != "mark" for key in word.key.split()]
        if cuts := model.names.find(keys):
            start, end = max(cuts, key=lambda cut: (cut[1], -cut[0]))
            name, is_last = " ".join(keys[start:end]), end == len(keys)
            for kind in model.names[name]:
                yield (
                    Naming(kind, WHOLE_NAME, name) if is_last else Naming(kind, PART_OF_NAME, None)
                )
        for kind in model.head_nouns[head_noun(keys)] if keys else []:
            yield Naming(kind, PART_OF_NAME, None)
