"""Exact amounts of money."""

from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Self

from babel.numbers import format_currency, get_currency_precision
from pydantic import BaseModel, ConfigDict, field_serializer


@cache
def smallest_unit(currency: str) -> Decimal:
    return Decimal(1).scaleb(-get_currency_precision(currency))


class Money(BaseModel):
    model_config = ConfigDict(frozen=True)

    amount: Decimal
    currency: str

    @classmethod
    def rounded(cls, amount: Decimal, currency: str) -> Self:
        return cls(
            amount=amount.quantize(smallest_unit(currency), ROUND_HALF_UP), currency=currency
        )

    @field_serializer("amount")
    def _with_the_currencys_decimals(self, amount: Decimal) -> str:
        return f"{amount.quantize(smallest_unit(self.currency)):f}"

    def format(self, locale: str = "en") -> str:
        return format_currency(self.amount, self.currency, locale=locale)
