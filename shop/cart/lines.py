"""A line of a cart, a quote or an order."""

from collections.abc import Iterable
from decimal import Decimal

from pydantic import BaseModel

from shop.infra.money import Money


class Line(BaseModel):
    product_id: str
    variant_id: str
    title: str
    titles: dict[str, str]
    options: dict[str, str]
    quantity: int
    unit_price: Money
    sku: str | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.product_id, self.variant_id

    @property
    def item(self) -> dict[str, object]:
        """The facts that an error carries, so that a client can name the line in any language."""
        return self.model_dump(include={"title", "titles", "options"})

    def title_in(self, language: str) -> str:
        return self.titles.get(language, self.title)


def total_of(lines: Iterable[Line], currency: str) -> Money:
    amount = sum((line.unit_price.amount * line.quantity for line in lines), Decimal(0))
    return Money(amount=amount, currency=currency)
