"""What a shopper asks of a product, and the hard conditions that each wish can turn into."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from shop.search.conditions import (
    AddedLately,
    Among,
    AnyOf,
    Condition,
    HasOption,
    HasValue,
    InStock,
    Measures,
    Mentions,
    PriceBetween,
    RatedAtLeast,
    Reduced,
    Suits,
)
from shop.search.measures import SHARE
from shop.search.tags import Place
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import key_of
from shop.text.facts.cues import usual_name
from shop.text.facts.materials import materials_in
from shop.text.glossary import Concept, Role, glossary
from shop.text.ingredients.families import ingredient_called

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
    "promotion",
    "price",
]
Source = Literal["said", "remembered", "inferred"]
ANYWHERE = [Place.FACTS, Place.PROSE]
NEW_FOR_DAYS = 90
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
    is_rough: bool = Field(False, description="Whether the bounds were made from one rough figure")
    source: Source = "said"
    label: str = Field("", description="In the shopper's words")

    @property
    def is_material(self) -> bool:
        """Whether it names something that goods are made of, or contain."""
        materials = (glossary().concept(key_of(value), "material") for value in self.values)
        return self.is_ingredient or any(materials)

    @property
    def is_ingredient(self) -> bool:
        return self.facet == "feature" and any(map(ingredient_called, self.values))

    @property
    def is_kind(self) -> bool:
        """Whether it is the kind of goods that is wanted."""
        return self.facet == "kind" and not self.excluded

    @property
    def is_inferred_kind(self) -> bool:
        """Whether it is a kind of goods that was chosen for a need."""
        return self.is_kind and self.source == "inferred"

    @property
    def is_descriptive(self) -> bool:
        """Whether it is a word such as "warm", which a fitting listing need not use."""
        is_wish = self.facet == "feature" and self.strength == "preferred"
        return is_wish and not (self.name or self.excluded or self.goods())

    @property
    def asks_for_new(self) -> bool:
        return self.facet == "promotion" and self.values == ["new"]

    def goods(self) -> list[Concept]:
        """The glossary's kinds of goods that it names."""
        return [
            good for value in self.values if (good := glossary().concept(key_of(value), "good"))
        ]

    @property
    def is_code(self) -> bool:
        """Whether it is the products that have the code in its label."""
        return self.facet == "product" and not self.excluded

    def wordings(self, *, covered: bool = True) -> list[str]:
        roles: tuple[Role, ...] = ("good",) if self.facet == "kind" else ()
        found = (glossary().wordings(value, *roles, covered=covered) for value in self.values)
        return list(dict.fromkeys(word for words in found for word in words))


def condition_tiers(criterion: Criterion, vocabulary: Vocabulary) -> list[Condition]:
    """The ways to meet a criterion, strictest first: "red" in a title beats "red" in prose."""
    if criterion.strength == "hint":
        return []
    if criterion.excluded:
        # Only a product's label tells "cetyl alcohol" from alcohol, so those are checked later.
        return [] if criterion.is_ingredient else [_exclusion(criterion, vocabulary)]
    words = criterion.wordings()
    match criterion.facet:
        case "kind":
            return _kind(criterion, vocabulary)
        case "audience":
            return _audience(criterion)
        case "brand":
            return [Mentions(phrases=words, places=[p]) for p in (Place.BRAND, Place.FACTS)]
        case "feature":
            return _feature(criterion)
        case "option":
            return _option(criterion)
        case "promotion":
            return _promotion(criterion)
        case _:
            return _numeric(criterion, vocabulary)


def _exclusion(criterion: Criterion, vocabulary: Vocabulary) -> Condition:
    words = criterion.wordings()
    match criterion.facet:
        case "product":
            return Among(product_ids=criterion.values, negated=True)
        case "option":
            return HasOption(name=criterion.name, values=words, otherwise=ANYWHERE, negated=True)
        case "brand" if any(_is_a_brand(word, vocabulary) for word in words):  # not "Japanese"
            return Mentions(phrases=words, places=[Place.BRAND, Place.TITLE], negated=True)
        case "audience":
            return Mentions(phrases=words, places=[Place.FACTS], negated=True)
        case _:
            return Mentions(phrases=words, places=ANYWHERE, negated=True)


def _is_a_brand(word: str, vocabulary: Vocabulary) -> bool:
    return bool(vocabulary.named(word, "brand") or glossary().concept(key_of(word), "brand"))


def _kind(criterion: Criterion, vocabulary: Vocabulary) -> list[Condition]:
    goods, family = criterion.goods(), criterion.wordings()
    stand_ins = Criterion(facet="kind", values=[name for good in goods for name in good.stand_ins])
    second_best = set(stand_ins.wordings()) - set(criterion.wordings(covered=False))
    is_a = [Place.CATEGORY, Place.KIND, Place.MODIFIER]
    # Where there is a category Coffee, a "Coffee Set" would be in it if it were coffee.
    is_filed = any(vocabulary.named(w, "category") for w in criterion.wordings(covered=False))
    best = Mentions(
        phrases=[word for word in family if word not in second_best],
        places=is_a[:-1] if is_filed else is_a,
    )
    tiers: list[Condition] = [best]
    if is_filed or second_best:
        tiers.append(Mentions(phrases=family, places=is_a))
    if not goods:  # an unknown word may not be the name of a thing at all
        tiers.append(Mentions(phrases=family, places=[Place.FACTS]))
    return tiers


def _feature(criterion: Criterion) -> list[Condition]:
    words = criterion.wordings()
    anywhere = Mentions(phrases=words, places=ANYWHERE)
    if criterion.goods() and not criterion.is_material:  # descriptions name other goods in passing
        return [Mentions(phrases=words, places=[Place.FACTS]), anywhere]
    return [HasValue(name=criterion.name, values=words), anywhere] if criterion.name else [anywhere]


def _audience(criterion: Criterion) -> list[Condition]:
    wanted = criterion.wordings()
    if "kids" not in criterion.values:
        wanted += glossary().wordings("unisex")
    others = Criterion(facet="audience", values=[a for a in AUDIENCES if a not in criterion.values])
    suits = Suits(audience=wanted, others=others.wordings())
    if criterion.strength == "preferred" or criterion.values != ["kids"]:
        return [suits]
    return [Mentions(phrases=wanted, places=[Place.FACTS]), suits]


def _option(criterion: Criterion) -> list[Condition]:
    name, values = criterion.name, criterion.wordings()
    if criterion.source == "remembered":
        return [HasOption(name=name, values=values, otherwise=None)]
    exact = criterion.wordings(covered=False)
    if name != "color":
        return [HasOption(name=name, values=exact, otherwise=[Place.FACTS])]
    # Failing red itself, burgundy will do.
    return [HasOption(name=name, values=words, otherwise=ANYWHERE) for words in (exact, values)]


def _promotion(criterion: Criterion) -> list[Condition]:
    labelled = Mentions(phrases=criterion.values, places=[Place.PROMOTION])
    if criterion.asks_for_new:
        return [labelled, AddedLately(days=NEW_FOR_DAYS), AnyOf(tests=[labelled, AddedLately()])]
    return [Reduced(), AnyOf(tests=[labelled, Reduced()])]


def _numeric(criterion: Criterion, vocabulary: Vocabulary) -> list[Condition]:
    match criterion.facet:
        case "price":
            within = PriceBetween(minimum=criterion.minimum, maximum=criterion.maximum)
            # Whoever would pay about 60 is glad of something for 40, if there is nothing nearer.
            below = PriceBetween(maximum=criterion.maximum)
            return [within, below] if criterion.is_rough else [within]
        case "rating":
            return [RatedAtLeast(stars=float(criterion.minimum or 0))]
        case "stock":
            return [InStock()]
        case "product":
            return [Among(product_ids=criterion.values)]
    bounds = criterion.model_dump(include={"minimum", "maximum"}, exclude_none=True)
    # Where the shopper named what is measured, an attribute of that name decides.
    named = Measures(names=measure_names(criterion.values, vocabulary, criterion.name), **bounds)
    unnamed = Measures(names=[criterion.name], **bounds)
    if not criterion.values:
        return [unnamed]
    is_an_attribute = bool(_attributes_named(criterion.values, vocabulary))
    return [named] if is_an_attribute or criterion.name in ("", SHARE) else [named, unnamed]


def measure_names(
    subjects: Sequence[str], vocabulary: Vocabulary, dimension: str = ""
) -> list[str]:
    """The keys in `measures_of` of the attributes and facts that these words name."""
    units = glossary().units
    every_dimension = (unit.dimension for key in units for unit in units[key])
    dimensions = {dimension} if dimension else set(every_dimension)
    concepts = (concept.name for word in subjects for concept in glossary().concepts[key_of(word)])
    keys = dict.fromkeys(
        [
            *map(key_of, _attributes_named(subjects, vocabulary)),
            *map(usual_name, subjects),
            *concepts,
        ]
    )
    return [f"{unit}:{key}" for key in keys for unit in sorted({*dimensions, ""})]


def _attributes_named(subjects: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    wordings = map(glossary().wordings, subjects)
    return [name for words in wordings for name in vocabulary.attributes_like(words)]


def with_shares_named(criteria: Sequence[Criterion]) -> list[Criterion]:
    """The percentage of "100% cotton" is of cotton. That of "100% waterproof" only stresses."""
    wanted = (c for c in criteria if c.facet == "feature" and not c.excluded)
    material = next((c for c in wanted if any(map(materials_in, c.values))), None)
    named = []
    for criterion in criteria:
        is_whole = criterion.strength == "preferred" and (criterion.maximum or 0) > 100
        if criterion.name != SHARE or not (material or is_whole):
            named.append(criterion)
        elif material:
            share = {"values": materials_in(" ".join(material.values))[:1]}
            exact = {"minimum": Decimal(100)} if is_whole else {}
            label = f"{criterion.label.replace(' %', '%')} {material.label}"
            named.append(criterion.model_copy(update={**share, **exact, "label": label}))
    return named
