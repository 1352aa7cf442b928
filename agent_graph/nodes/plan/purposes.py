"""Tells what a plan's purpose calls for: a skill's recipe, or else kinds of goods that help."""

import asyncio
from dataclasses import dataclass
from typing import Self

import numpy as np

from agent_graph.acts import MakePlan
from agent_graph.plan import MOST_NEEDS
from agent_graph.skills import Recipe, Skill, Skills, triggers_in
from shop.recommend.needs.model import Array, kinds_in, needs_model
from shop.search.embeddings import OnnxEmbeddings
from shop.search.encoders import ENCODERS, Encoders, encoder_language
from shop.text.atoms import key_of

# A recipe with no trigger in the request must reach both of these.
LEAST_COVERAGE = 0.2  # the probability that its goods help
LEAST_LIKENESS = 0.4  # the cosine of the purpose and a trigger
LEAST_CHANCE = 0.15  # that the best kind of goods helps
LEAST_SHARE = 0.15  # of that chance, for any other kind


@dataclass(frozen=True)
class Purpose:
    text: str
    encoder: OnnxEmbeddings
    chances: Array  # that each general kind of goods helps

    @classmethod
    async def read(cls, text: str, encoders: Encoders) -> Self | None:
        """Returns None if there are no words to go by, or the encoder is not ready."""
        encoder = await encoders.get(ENCODERS[encoder_language(text)]) if text else None
        if encoder is None:
            return None
        chances = await asyncio.to_thread(lambda: needs_model().chances(text, encoder.vector(text)))
        return cls(text, encoder, chances)

    def coverage(self, recipe: Recipe) -> float:
        def kinds(phrases: list[str]) -> list[int]:
            return list({*kinds_in(needs_model().names, key_of(", ".join(phrases)).split())})

        essential, every = kinds(recipe.essential), kinds(recipe.essential + recipe.optional)
        return float(self.chances[essential].sum() + self.chances[every].sum()) / 2

    def likeness(self, recipe: Recipe) -> float:
        own, vector = encoder_language(self.text), self.encoder.vector
        triggers = [t for t in recipe.triggers if encoder_language(t) == own] or recipe.triggers
        return max(float(vector(trigger) @ vector(self.text)) for trigger in triggers)

    def fits(self, recipe: Recipe) -> bool:
        return self.coverage(recipe) >= LEAST_COVERAGE and self.likeness(recipe) >= LEAST_LIKENESS

    def helpful_kinds(self) -> list[str]:
        """As a recipe's phrases, the likeliest to help first."""
        if (best := self.chances.max()) < LEAST_CHANCE:
            return []
        likeliest = np.argsort(-self.chances)[:MOST_NEEDS]
        kinds = (needs_model().kinds[k] for k in likeliest if self.chances[k] >= LEAST_SHARE * best)
        return [f"{names['en'][0]} | {names['zh'][0]}" for names in kinds]


async def recipe_for(
    act: MakePlan, skills: Skills, encoders: Encoders
) -> tuple[Skill, Recipe] | None:
    """The nearest in meaning, of those with a trigger in the request or, failing any, of all."""
    # The labels too, since a segmenter hides the 茶 in 喝茶.
    words = ", ".join([act.request, *(c.label for c in act.search.criteria if not c.excluded)])
    said = set(triggers_in(words, (t for _, recipe in skills.recipes for t in recipe.triggers)))
    # "Day hike" says more than the "hike" in it.
    said -= {part for t in said for part in triggers_in(t, said) if not triggers_in(part, [t])}
    named = [pair for pair in skills.recipes if not said.isdisjoint(pair[1].triggers)]
    if len(named) == 1 or not (purpose := await Purpose.read(act.purpose, encoders)):
        return next(iter(named), None)

    def nearest() -> tuple[Skill, Recipe] | None:
        rivals = named or [pair for pair in skills.recipes if purpose.fits(pair[1])]
        return max(
            rivals, key=lambda p: purpose.coverage(p[1]) + purpose.likeness(p[1]), default=None
        )

    return await asyncio.to_thread(nearest)
