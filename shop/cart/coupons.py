"""The merchant's coupon codes."""

import unicodedata
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import NotFoundError
from shop.infra.money import Money
from shop.infra.settings.selling import Amount

LONGEST_CODE = 40

UnusedReason = Literal["coupon_unknown", "coupon_expired", "coupon_minimum"]


def normalise_code(code: str) -> str:
    """Ignores letter case, and the full-width letters of a Chinese keyboard."""
    return unicodedata.normalize("NFKC", code).strip().upper()


Code = Annotated[
    str,
    StringConstraints(pattern=r"^[A-Za-z0-9]+([_-][A-Za-z0-9]+)*$", max_length=LONGEST_CODE),
    AfterValidator(normalise_code),
]


class Offer(BaseModel):
    """Amounts are in the shop's currency."""

    model_config = ConfigDict(extra="forbid")

    percent: Decimal | None = Field(None, gt=0, le=100, decimal_places=4)
    amount: Amount | None = Field(None, gt=0, decimal_places=4)
    minimum: Amount | None = Field(None, decimal_places=4, description="Least goods subtotal")
    expires_at: AwareDatetime | None = None

    @model_validator(mode="after")
    def _has_percent_or_amount(self) -> Self:
        if (self.percent is None) == (self.amount is None):
            raise ValueError("give either a percent or an amount")
        return self


class Coupon(Offer):
    code: str

    def discount_on(self, goods: Money) -> Money:
        off = goods.amount * self.percent / 100 if self.percent else self.amount or Decimal(0)
        return Money.rounded(min(off, goods.amount), goods.currency)


class UnusedCoupon(BaseModel):
    """A code that the shopper gave, and why it takes nothing off."""

    code: str
    reason: UnusedReason
    minimum: Money | None = None


async def look_up_coupon(connection: Connection, code: str, goods: Money) -> Coupon | UnusedCoupon:
    for row in await fetch(connection, "SELECT *, now() FROM coupons WHERE code = %s", [code]):
        now: datetime = row.pop("now")
        coupon = Coupon(**row)
        if coupon.expires_at and coupon.expires_at <= now:
            return UnusedCoupon(code=code, reason="coupon_expired")
        minimum = Money.rounded(coupon.minimum or Decimal(0), goods.currency)
        if goods.amount < minimum.amount:
            return UnusedCoupon(code=code, reason="coupon_minimum", minimum=minimum)
        return coupon
    return UnusedCoupon(code=code, reason="coupon_unknown")


class Coupons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self) -> list[Coupon]:
        rows = await self._database.rows("SELECT * FROM coupons ORDER BY code")
        return [Coupon(**row) for row in rows]

    async def exists(self, code: str) -> bool:
        query = "SELECT FROM coupons WHERE code = %s"
        return bool(await self._database.rows(query, [normalise_code(code)]))

    async def any_active(self) -> bool:
        query = "SELECT FROM coupons WHERE expires_at IS NULL OR expires_at > now() LIMIT 1"
        return bool(await self._database.rows(query))

    async def put(self, coupon: Coupon) -> Coupon:
        await self._database.execute(
            """INSERT INTO coupons
            VALUES (%(code)s, %(percent)s, %(amount)s, %(minimum)s, %(expires_at)s)
            ON CONFLICT (code) DO UPDATE SET (percent, amount, minimum, expires_at)
                = (excluded.percent, excluded.amount, excluded.minimum, excluded.expires_at)""",
            dict(coupon),
        )
        return coupon

    async def delete(self, code: str) -> None:
        """Raises `NotFoundError` if there is no such coupon."""
        if not await self._database.rows("DELETE FROM coupons WHERE code = %s RETURNING 1", [code]):
            raise NotFoundError("coupon_unknown", f"There is no coupon {code}.", coupon=code)
