"""Chooses the goods of this catalogue that help with a need. docs/search.md has the score."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import exp, inf, log
from typing import NamedTuple, Self

import numpy as np
from pydantic import BaseModel

from shop.recommend.needs.listings import Nearby, kinds_of, namings, nearby
from shop.recommend.needs.model import Array, needs_model
from shop.search.conditions import Condition
from shop.search.criteria import Criterion
from shop.search.embeddings import Vector
from shop.search.encoders import ENCODERS, ENGLISH, encoder_language
from shop.search.passages import says
from shop.search.scores import Candidate, best_first
from shop.shop import Shop
from shop.text.atoms import key_of
from shop.text.glossary import glossary
from shop.text.words import words_of

KINDS_SOUGHT = 12
MOST_KINDS = 3
IS_A_MEMBER = 0.3
# A listing surely helps, whatever its kind, once its `meaning` reaches the first figure, or the
# second if it is of no known kind. Below that, the probability falls off exponentially.
CONVINCING, CONVINCING_IF_UNKNOWN, STEEPNESS = 0.9, 0.65, 12
LIKELY = 0.3  # a kind this probable is named, if the shop lacks it and has nothing sure instead
# These were tuned on evals/needs.
SURE, POSSIBLE = 0.05, 0.025  # the probability that a listing helps
MARGIN = 0.7  # in score, behind the best kind


class Goods(BaseModel):
    """The listings of one kind."""

    kind: str
    names: dict[str, str]  # by language
    product_ids: list[str] = []

    @property
    def is_of_a_known_kind(self) -> bool:
        """Any other is named by a listing's title."""
        return len(self.names) > 1

    def name_in(self, language: str) -> str:
        return self.names.get(language, self.names["en"])

    def criterion(self, language: str = "en") -> Criterion:
        label = self.name_in(language)
        return Criterion(facet="kind", values=[self.kind], source="inferred", label=label)


class Help(BaseModel):
    goods: list[Goods] = []  # the best first
    is_sure: bool = False
    lacking: Goods | None = None  # what would most likely help, if none was found


class Scored(NamedTuple):
    candidate: Candidate
    goods: Goods
    kinds: Array  # its membership of each


class Group(NamedTuple):
    goods: Goods
    candidates: list[Candidate]  # the best first

    @property
    def score(self) -> float:
        return self.candidates[0].score()

    @property
    def chance(self) -> float:
        return exp(self.candidates[0].signals["need"])


@dataclass(frozen=True)
class Need:
    """A need, ready to be compared with the listings."""

    shop: Shop
    text: str
    table: str
    vector: Vector
    unrelated: float
    kind_vectors: Array
    chances: Array  # that each kind helps

    @classmethod
    async def read(cls, shop: Shop, text: str) -> Self | None:
        """Returns None if an encoder is not ready, or the catalogue uses one of the merchant's."""
        index, language = shop.vectors.serving, encoder_language(text)
        if index is None or index.model.name not in ENCODERS.values():
            return None
        own = await shop.encoders.embed(ENCODERS[language], text)
        if own is None:
            return None
        model = await asyncio.to_thread(needs_model)
        vector: Vector | None = own
        if index.model.name != ENGLISH:
            vector = await shop.encoders.embed(index.model.name, text)
        elif language != "en":
            vector = model.in_english_space(own)
        if vector is None:
            return None
        chances = model.chances(text, own)
        kind_vectors = model.kind_vectors[index.model.name]
        return cls(shop, text, index.table, vector, index.unrelated, kind_vectors, chances)

    async def help_within(
        self, conditions: Sequence[Condition], kinds: Collection[str] = ()
    ) -> tuple[Help, list[Candidate]]:
        """Chooses the kinds, unless they are given. The candidates take turns by kind."""
        listings = await nearby(self.shop, self.table, self._sought(kinds), conditions)
        scored = await asyncio.to_thread(list, map(self._score, listings))
        if kinds:
            groups = [group for group in _by_kind(scored) if group.goods.kind in kinds]
            found = Help(is_sure=bool(groups))
        else:
            found, groups = self._choose(scored)
        found.goods = [group.goods for group in groups]
        turns = zip_longest(*(group.candidates for group in groups))
        return found, [candidate for turn in turns for candidate in turn if candidate]

    def _choose(self, scored: list[Scored]) -> tuple[Help, list[Group]]:
        likeliest, lacking = int(self.chances.argmax()), None
        is_stocked = any(each.kinds[likeliest] >= IS_A_MEMBER for each in scored)
        if self.chances[likeliest] >= LIKELY and not is_stocked:
            lacking = _goods(likeliest)
            # The bicycle that has the puncture is no substitute for a repair kit.
            scored = [each for each in scored if not self._mentions(each.goods)]
        groups = [group for group in _by_kind(scored) if group.chance >= POSSIBLE]
        best = groups[0].score if groups else -inf
        groups = _distinct([group for group in groups if group.score >= best - MARGIN])[:MOST_KINDS]
        is_sure = any(group.chance >= SURE for group in groups)
        return Help(is_sure=is_sure, lacking=None if is_sure else lacking), groups

    def _mentions(self, goods: Goods) -> bool:
        names = (
            word for name in goods.names.values() for word in glossary().wordings(name, "good")
        )
        return says(self.text, list(names))

    def _sought(self, kinds: Collection[str]) -> list[Vector]:
        """The need itself, and each kind tilted towards it, since a shop may have thousands."""
        given = [at for at, names in enumerate(needs_model().kinds) if names["en"][0] in kinds]
        likeliest = np.argsort(-self.chances)[:KINDS_SOUGHT].tolist()
        tilted = self.kind_vectors[list({*given, *likeliest})] + self.vector / 2
        return [self.vector, *tilted]

    def _score(self, listing: Nearby) -> Scored:
        kinds = kinds_of(
            needs_model(), listing, self._stretched(self.kind_vectors @ listing.vector)
        )
        meaning = self._stretched(self.vector @ listing.vector)
        convincing = np.interp(kinds.max(), [0, 1], [CONVINCING_IF_UNKNOWN, CONVINCING])
        chance = min(self.chances @ kinds + exp(STEEPNESS * (meaning - convincing)), 1)
        candidate = Candidate(listing.key, listing.id, listing.title, {}, {})
        candidate.signals = {"meaning": round(float(meaning), 4), "need": round(log(chance), 4)}
        if kinds.max() < IS_A_MEMBER:
            return Scored(
                candidate, Goods(kind=listing.labels[-1], names={"en": listing.title}), kinds
            )
        kind = int(np.argmax(self.chances * kinds * (kinds >= IS_A_MEMBER)))
        named = namings(needs_model(), listing.labels)
        said = next((naming.name for naming in named if naming.kind == kind and naming.name), None)
        return Scored(candidate, _goods(kind, said, listing.title), kinds)

    def _stretched(self, cosines: Array) -> Array:
        return (cosines - self.unrelated) / (1 - self.unrelated)


def _by_kind(scored: Sequence[Scored]) -> list[Group]:
    """The best kind first, each named after its best listing."""
    goods_of = {each.candidate.id: each.goods for each in scored}
    groups: dict[str, Group] = {}
    for candidate in best_first([each.candidate for each in scored]):
        goods = goods_of[candidate.id]
        group = groups.setdefault(goods.kind, Group(goods, []))
        group.candidates.append(candidate)
        group.goods.product_ids.append(candidate.id)
    return list(groups.values())


def _distinct(groups: Sequence[Group]) -> list[Group]:
    """Kinds overlap, and two with one name would look like a mistake."""
    return [
        group
        for at, group in enumerate(groups)
        if not any(group.goods.names.items() & better.goods.names.items() for better in groups[:at])
    ]


def _goods(kind: int, said: str | None = None, title: str = "") -> Goods:
    """A kind has several names. The listing's own is the truest: a flashlight is no headlamp."""
    listed = needs_model().kinds[kind]
    names = {code: of_language[0] for code, of_language in listed.items()}
    nouns = [word.key for word in words_of(title) if word.is_good]
    if good := glossary().concept(said or "".join(nouns[-1:]), "good"):
        names |= {"en": good.name, **good.names}
    for code, of_language in listed.items():
        names[code] = next((name for name in of_language if key_of(name) == said), names[code])
    return Goods(kind=listed["en"][0], names=names)
