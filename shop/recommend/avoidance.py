"""The one check of a product against what a shopper must avoid."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from shop.catalog.products import Product, Variant
from shop.recommend.ingredient_check import Finding, check
from shop.recommend.labels import Statement, label_of
from shop.search.criteria import Criterion


class Avoided(NamedTuple):
    """An allergen, or anything else that the shopper has ruled out."""

    name: str
    is_allergy: bool = False

    @property
    def criterion(self) -> Criterion:
        """For what is remembered."""
        return Criterion(
            facet="feature", values=[self.name], label=self.name, excluded=True, source="remembered"
        )


class Conflict(NamedTuple):
    avoided: Avoided
    finding: Finding
    variant: Variant | None = None  # set if the cause is one of this variant's options


def avoided_in(criteria: Iterable[Criterion]) -> list[Avoided]:
    """The exclusions that are about what a product has in it, and not its brand or colour."""
    return [
        Avoided(value, is_allergy=criterion.source == "remembered")
        for criterion in criteria
        if criterion.excluded and criterion.strength == "required"
        if criterion.facet == "feature" or criterion.is_material
        for value in criterion.values
    ]


def rests_on_a_claim(product: Product, avoided: Sequence[Avoided]) -> bool:
    """Whether it has no ingredient list, and only says that it is free of something."""
    label = label_of(product)
    findings = (check(label, thing.name, is_allergy=thing.is_allergy) for thing in avoided)
    return not label.has_list and any(finding.verdict == "claimed" for finding in findings)


def conflicts(
    product: Product, avoided: Sequence[Avoided], variant_id: str | None = None
) -> list[Conflict]:
    """Conflicts with the product and with this variant, or with any variant if none is given.

    A food or a cosmetic with no ingredient list conflicts with anything that it could have.
    """
    if not avoided:
        return []
    label, found = label_of(product), list[Conflict]()
    variants = [v for v in product.variants if v.options and variant_id in (None, v.id)]
    for thing in avoided:
        finding = check(label, thing.name, is_allergy=thing.is_allergy)
        for variant in variants if not finding.mention else []:
            options = [Statement(value, "declared") for value in variant.options.values()]
            if (own := check(replace(label, statements=options), thing.name)).mention:
                found.append(Conflict(thing, own, variant))
        if finding.verdict not in ("absent", "claimed"):
            found.append(Conflict(thing, finding))
    return found


def is_suitable(product: Product, avoided: Sequence[Avoided]) -> bool:
    """Whether it may be recommended: nothing conflicts, or some variant in stock is clear."""
    if not (causes := [conflict.variant for conflict in conflicts(product, avoided)]):
        return True
    return None not in causes and any(v.in_stock and v not in causes for v in product.variants)
