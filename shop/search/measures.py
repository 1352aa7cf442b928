"""The quantities that a listing states, in base units, so that "under 2 kg" can be tested."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from shop.catalog.records import Listing
from shop.search.facts import described_facts
from shop.text.atoms import atomise, key_of, normalise
from shop.text.dictionaries import is_abbreviation
from shop.text.facts.cues import usual_name
from shop.text.facts.materials import materials_in, shares_in
from shop.text.glossary import glossary
from shop.text.quantities import quantities_in

LONGEST_NUMBER = 15
SHARE = "share"  # the dimension of percentages
_RATING = re.compile(r"(?<![a-z0-9])([a-z]+) ?([0-9]{1,4})(?![a-z0-9]|[.,][0-9])")


def measures_of(listing: Listing) -> dict[str, list[float]]:
    """Amounts by dimension ("data"), and by dimension and attribute or fact ("data:memory").

    "SPF 50" has no dimension, and is filed under ":spf". That of "800 lumens" is "lumen".
    """
    found: dict[str, set[float]] = defaultdict(set)
    title, description = normalise(listing.title), normalise(listing.description)
    for dimension, amount in (*_quantities(title), *_ratings(title)):
        found[dimension].add(amount)
    for name, values in listing.attributes.items():
        for dimension, amount in (pair for value in values for pair in amounts_in(value)):
            for key in {key_of(name), usual_name(name)}:
                found[f"{dimension}:{key}"].add(amount)
            if dimension:
                found[dimension].add(amount)
    facts = described_facts(listing)
    for name, fact in facts.items():
        for dimension, amount in _quantities(normalise(fact.value)):
            found[f"{dimension}:{name}"].add(amount)
    if "weight" in facts and "mass:weight" in found:  # and not the load that it bears
        found["mass"] |= found["mass:weight"]
    stated = set(found)
    for dimension, amount in (*_quantities(description), *_ratings(description)):
        if dimension not in stated:
            found[dimension].add(amount)
    materials = [facts["material"].value] if "material" in facts else _listed_materials(listing)
    for material, percent in _shares(materials, is_complete="material" not in facts).items():
        found[f"{SHARE}:{material}"].add(percent)
    return {name: sorted(amounts) for name, amounts in found.items()}


def amounts_in(value: str) -> list[tuple[str, float]]:
    """The dimensions and amounts in an attribute's value, which may be a bare number."""
    text = normalise(value)
    if found := list(_quantities(text)):
        return found
    if not text[:1].isdigit():
        return []
    number, *rest = atomise(text)
    words = [atom.key for atom in rest if atom.shape != "mark"]
    is_bare = number.shape == "number" and len(number.text) <= LONGEST_NUMBER and len(words) <= 1
    return [("".join(words), float(number.text.replace(",", "")))] if is_bare else []


def _quantities(text: str) -> Iterator[tuple[str, float]]:
    return ((quantity.dimension, quantity.amount) for quantity in quantities_in(text))


def _ratings(text: str) -> Iterator[tuple[str, float]]:
    """Figures on a scale that an abbreviation names, such as "SPF 50" and "IPX7"."""
    for label, figure in _RATING.findall(text):
        if is_abbreviation(label):
            yield f":{key_of(label)}", float(figure)


def _listed_materials(listing: Listing) -> list[str]:
    named = (
        values for name, values in listing.attributes.items() if usual_name(name) == "material"
    )
    return next(named, [])


def _shares(materials: list[str], *, is_complete: bool) -> Counter[str]:
    """The only material of a complete list is the whole. Merino also counts as wool."""
    shares = [share[:2] for text in materials for share in shares_in(text)]
    if is_complete and not shares and len(materials) == 1:
        is_one = len(named := materials_in(materials[0])) == 1 and _is_plain(materials[0])
        shares = [(named[0], 100)] if is_one else []
    totals: Counter[str] = Counter()
    for material, percent in shares:
        concept = glossary().concept(key_of(material), "material")
        totals.update(dict.fromkeys(concept.lineage() if concept else [material], round(percent)))
    return totals


def _is_plain(material: str) -> bool:
    """Whether it ends in the material's name, as "Organic cotton" does and "Cotton blend" not."""
    return material.count(" ") <= 1 and bool(materials_in(material.rpartition(" ")[2]))
