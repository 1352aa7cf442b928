"""What a listing states in prose and its attributes do not."""

from collections.abc import Mapping

from shop.catalog.products import Product
from shop.catalog.records import Listing
from shop.text.facts.cues import usual_name
from shop.text.facts.reading import Fact, capacity_in, facts_in

TAGS = "tag"  # the attribute in which imports keep a merchant's internal labels


def public_attributes(product: Product) -> Mapping[str, list[str]]:
    return {name: values for name, values in product.attributes.items() if usual_name(name) != TAGS}


def described_facts(listing: Listing | Product, language: str = "") -> dict[str, Fact]:
    """By `usual_name`. An attribute overrules the description, except that shares add to it."""
    found = {"capacity": capacity} if (capacity := capacity_in(listing.title)) else {}
    found |= facts_in(listing.description)
    if translation := listing.translations.get(language):
        found |= facts_in(translation.description)
    stated = set(map(usual_name, listing.attributes))
    return {
        name: fact
        for name, fact in found.items()
        if name not in stated or (name == "material" and not {"%", "％"}.isdisjoint(fact.value))
    }
