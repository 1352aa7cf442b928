"""Tells whether a merchant has filed or tagged a product as on sale, or as new."""

import re
from typing import Literal

from shop.catalog.records import Listing
from shop.text.atoms import key_of
from shop.text.glossary import glossary

Promotion = Literal["sale", "new"]

# Each must match a whole label, so "New Balance", "Outlet covers" and "Not for sale" do not.
_LABELS: dict[Promotion, re.Pattern[str]] = {
    "sale": re.compile(
        r"(?!.*\b(?:no|not|non|for|pre|of|exclude\w*)\b).*\b(?:sale|clearance)\b.*"
        r"|(?:special )?offers|deals|specials|reduced|outlet"
        r"|.{0,4}(?:特价|促销|清仓|折扣|特惠).{0,2}"
    ),
    "new": re.compile(
        r"(?:what.?s )?new(?: in| arrivals?| products?| releases?| season|.* collection)?|just in"
        r"|.{0,4}(?:新品|新款|上新).{0,2}"
    ),
}
_TAGS = re.compile(r"tags?|labels?|badges?|collections?|标签")


def promotion_named(label: str) -> Promotion | None:
    words = re.sub(r"[-_\s]+", " ", label.lower())
    return next((name for name, pattern in _LABELS.items() if pattern.fullmatch(words)), None)


def promotions_of(listing: Listing) -> list[Promotion]:
    labels = [step for path in listing.categories for step in path.split("/")]
    for name, values in listing.attributes.items():
        if _TAGS.fullmatch(name.lower()):
            labels += values
        elif values and glossary().markers.has(key_of(values[0]), "affirmative"):
            labels.append(name)
    return sorted(set(filter(None, map(promotion_named, labels))))
