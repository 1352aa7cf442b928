"""The quantities that a listing states, in base units, so that "under 2 kg" can be tested."""

import re
from collections import defaultdict
from collections.abc import Iterator

from shop.catalog.records import Listing
from shop.text.atoms import atomise, key_of, normalise
from shop.text.dictionaries import is_abbreviation
from shop.text.glossary import glossary

LONGEST_NUMBER = 15
_RATING = re.compile(r"(?<![a-z0-9])([a-z]+) ?([0-9]{1,4})(?![a-z0-9]|[.,][0-9])")


def measures_of(listing: Listing) -> dict[str, list[float]]:
    """Amounts by dimension ("data"), and by dimension and attribute ("data:memory").

    "SPF 50" has no dimension, and is filed under ":spf". That of "800 lumens" is "lumen".
    """
    found: dict[str, set[float]] = defaultdict(set)
    for dimension, amount in _quantities(listing.title):
        found[dimension].add(amount)
    for name, values in listing.attributes.items():
        for value in values:
            for dimension, amount in _quantities(value, bare=True):
                found[f"{dimension}:{key_of(name)}"].add(amount)
                if dimension:
                    found[dimension].add(amount)
    for label, amount in _ratings(listing.title):
        found[label].add(amount)
    stated = set(found)
    for dimension, amount in (*_quantities(listing.description), *_ratings(listing.description)):
        if dimension not in stated:
            found[dimension].add(amount)
    return {name: sorted(amounts) for name, amounts in found.items()}


def _ratings(text: str) -> Iterator[tuple[str, float]]:
    """Figures on a scale that an abbreviation names, such as "SPF 50" and "IPX7"."""
    for label, figure in _RATING.findall(normalise(text)):
        if is_abbreviation(label):
            yield f":{key_of(label)}", float(figure)


def _quantities(text: str, *, bare: bool = False) -> Iterator[tuple[str, float]]:
    units = glossary().units
    atoms = atomise(normalise(text))
    keys = [atom.key for atom in atoms]
    for index, atom in enumerate(atoms):
        if atom.shape != "number" or len(atom.text) > LONGEST_NUMBER:
            continue
        amount = float(atom.text.replace(",", ""))
        if index + 1 < len(atoms) and (end := max(units.ends(keys, index + 1), default=0)):
            [unit, *_] = units[" ".join(keys[index + 1 : end])]
            yield unit.dimension, round(amount * unit.factor, 4)
        elif bare and index == 0:
            words = [a.key for a in atoms[1:] if a.shape != "mark"]
            if len(words) <= 1:
                yield "".join(words), amount
