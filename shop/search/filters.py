"""Filters as the REST routes take them."""

from decimal import Decimal

from pydantic import BaseModel, ConfigDict, Field

from shop.search.conditions import (
    Condition,
    HasOption,
    InStock,
    Mentions,
    PriceBetween,
    RatedAtLeast,
)
from shop.search.tags import Place
from shop.text.glossary import glossary
from shop.text.safe import Text

MOST_WORDS = 20


class Filters(BaseModel):
    # Unknown fields are refused, or a misspelt filter would seem to have been applied.
    model_config = ConfigDict(extra="forbid", str_max_length=200, allow_inf_nan=False)

    category: Text | None = Field(None, description="A category, or a path such as Men/Tops")
    brand: Text | None = None
    color: Text | None = None
    size: Text | None = None
    min_price: Decimal | None = Field(None, ge=0, lt=10**15)
    max_price: Decimal | None = Field(None, ge=0, lt=10**15)
    min_rating: float | None = Field(None, ge=0, le=5)
    in_stock: bool = False
    has: list[Text] = Field([], max_length=MOST_WORDS, description="In title or attributes")
    exclude: list[Text] = Field([], max_length=MOST_WORDS, description="Nowhere in the listing")

    def conditions(self) -> list[Condition]:
        found: list[Condition] = [PriceBetween(minimum=self.min_price, maximum=self.max_price)]
        if self.category:
            found.append(Mentions(phrases=[self.category], places=[Place.PATH]))
        if self.brand:
            found.append(Mentions(phrases=[self.brand], places=[Place.BRAND]))
        if self.color:
            found.append(HasOption(name="color", values=[self.color], otherwise=[Place.FACTS]))
        if self.size:
            found.append(HasOption(name="size", values=[self.size]))
        if self.min_rating is not None:
            found.append(RatedAtLeast(stars=self.min_rating))
        if self.in_stock:
            found.append(InStock())
        found += [Mentions(phrases=[phrase], places=[Place.FACTS]) for phrase in self.has]
        for phrase in self.exclude:
            found.append(Mentions(phrases=glossary().wordings(phrase, covered=True), negated=True))
        return found
