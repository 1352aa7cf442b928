"""What a shopper asks of a product, and the hard conditions that each wish can turn into."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from shop.search.conditions import (
    Among,
    Condition,
    HasOption,
    InStock,
    Measures,
    Mentions,
    PriceBetween,
    RatedAtLeast,
    Suits,
)
from shop.search.tags import Place
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import key_of
from shop.text.glossary import Role, glossary

# In order of priority: when two criteria cannot both hold, the later one is reported as blocking.
Facet = Literal[
    "kind",
    "product",
    "audience",
    "brand",
    "feature",
    "option",
    "measure",
    "rating",
    "stock",
    "price",
]
ANYWHERE = [Place.FACTS, Place.PROSE]
AUDIENCES = ("men", "women", "kids")


class Criterion(BaseModel):
    facet: Facet
    values: list[str] = Field([], description="Any one of these will do")
    name: str = Field("", description="The option, attribute or dimension that is meant")
    minimum: Decimal | None = None
    maximum: Decimal | None = None
    excluded: bool = False
    strength: Literal["required", "preferred", "hint"] = Field(
        "required",
        description="A preferred criterion filters unless nothing meets it; a hint only ranks",
    )
    source: Literal["said", "remembered", "inferred"] = "said"
    label: str = Field("", description="In the shopper's words")

    @property
    def is_material(self) -> bool:
        """Whether it names something that goods are made of, or contain."""
        return any(glossary().concept(key_of(value), "material") for value in self.values)

    @property
    def is_inferred_kind(self) -> bool:
        """Whether it is a kind of goods that was chosen for a need."""
        return self.facet == "kind" and self.source == "inferred" and not self.excluded

    def wordings(self, *, covered: bool = True) -> list[str]:
        roles: tuple[Role, ...] = ("good",) if self.facet == "kind" else ()
        found = (glossary().wordings(value, *roles, covered=covered) for value in self.values)
        return list(dict.fromkeys(word for words in found for word in words))


def condition_tiers(criterion: Criterion, vocabulary: Vocabulary) -> list[Condition]:
    """The ways to meet a criterion, strictest first: "red" in a title beats "red" in prose."""
    if criterion.strength == "hint":
        return []
    if criterion.excluded:
        return [_exclusion(criterion)]
    words = criterion.wordings()
    match criterion.facet:
        case "kind":
            return _kind(criterion, vocabulary)
        case "audience":
            return _audience(criterion)
        case "brand":
            return [Mentions(phrases=words, places=[p]) for p in (Place.BRAND, Place.FACTS)]
        case "feature" if criterion.strength == "preferred" and not criterion.name:
            return [Mentions(phrases=words, places=[Place.FACTS])]
        case "feature":
            return [Mentions(phrases=words, places=p) for p in ([Place.FACTS], ANYWHERE)]
        case "option":
            return _option(criterion)
        case _:
            return _numeric(criterion, vocabulary)


def _exclusion(criterion: Criterion) -> Condition:
    words = criterion.wordings()
    match criterion.facet:
        case "product":
            return Among(product_ids=criterion.values, negated=True)
        case "option":
            return HasOption(name=criterion.name, values=words, otherwise=ANYWHERE, negated=True)
        case "brand":
            return Mentions(phrases=words, places=[Place.BRAND, Place.TITLE], negated=True)
        case "audience":
            return Mentions(phrases=words, places=[Place.FACTS], negated=True)
        case _:
            return Mentions(phrases=words, places=ANYWHERE, negated=True)


def _kind(criterion: Criterion, vocabulary: Vocabulary) -> list[Condition]:
    words, family = criterion.wordings(covered=False), criterion.wordings()
    is_a = [Place.CATEGORY, Place.KIND]
    tiers: list[Condition] = []
    if all(vocabulary.named(value, "category") for value in criterion.values):
        tiers.append(Mentions(phrases=criterion.values, places=[Place.CATEGORY]))
    elif all(
        any(vocabulary.named(word, "category") for word in glossary().wordings(value, "good"))
        for value in criterion.values
    ):
        tiers.append(Mentions(phrases=words, places=[Place.CATEGORY]))
    elif any(map(vocabulary.in_facts, words)) and family != words:
        tiers.append(Mentions(phrases=words, places=is_a))
    tiers.append(Mentions(phrases=family, places=is_a))
    if not any(glossary().concept(key_of(value), "good") for value in criterion.values):
        # An unknown word may not be the name of a thing at all.
        tiers.append(Mentions(phrases=words, places=[Place.FACTS]))
    return tiers


def _audience(criterion: Criterion) -> list[Condition]:
    wanted = criterion.wordings()
    if "kids" not in criterion.values:
        wanted += glossary().wordings("unisex")
    others = Criterion(facet="audience", values=[a for a in AUDIENCES if a not in criterion.values])
    suits = Suits(audience=wanted, others=others.wordings())
    if criterion.strength == "preferred":
        return [suits]
    return [Mentions(phrases=wanted, places=[Place.FACTS]), suits]


def _option(criterion: Criterion) -> list[Condition]:
    name, values = criterion.name, criterion.wordings()
    if criterion.source == "remembered":
        return [HasOption(name=name, values=values, otherwise=None)]
    exact = HasOption(name=name, values=criterion.wordings(covered=False), otherwise=[Place.FACTS])
    # Failing red itself, burgundy will do, and so will red in the description.
    similar = HasOption(name=name, values=values, otherwise=ANYWHERE)
    return [exact, similar] if name == "color" else [exact]


def _numeric(criterion: Criterion, vocabulary: Vocabulary) -> list[Condition]:
    match criterion.facet:
        case "price":
            return [PriceBetween(minimum=criterion.minimum, maximum=criterion.maximum)]
        case "rating":
            return [RatedAtLeast(stars=float(criterion.minimum or 0))]
        case "stock":
            return [InStock()]
        case "product":
            return [Among(product_ids=criterion.values)]
    bounds = criterion.model_dump(include={"minimum", "maximum"}, exclude_none=True)
    # Where the shopper named what is measured, an attribute of that name decides.
    named = measure_names(criterion.values, vocabulary, criterion.name)
    return [Measures(names=named or [criterion.name], **bounds)]


def measure_names(
    subjects: Sequence[str], vocabulary: Vocabulary, dimension: str = ""
) -> list[str]:
    """The keys in `measures_of` of the attributes that these words name."""
    units = glossary().units
    every_dimension = (unit.dimension for key in units for unit in units[key])
    dimensions = {dimension} if dimension else set(every_dimension)
    attributes = (
        name
        for subject in subjects
        for name in vocabulary.attributes_like(glossary().wordings(subject))
    )
    return [f"{unit}:{key_of(name)}" for name in attributes for unit in sorted({*dimensions, ""})]
