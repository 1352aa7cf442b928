"""From the price of the goods to the total: the discount, then delivery, then tax on the sum."""

from decimal import Decimal

from pydantic import BaseModel, Field

from shop.cart.coupons import Coupon
from shop.infra.money import Money
from shop.infra.settings.selling import Selling


class Tax(BaseModel):
    percent: Decimal
    included: bool = Field(description="In the prices, so that it adds nothing")
    amount: Money


class Charges(BaseModel):
    """Each charge is rounded once, so that they add up to the total exactly."""

    subtotal: Money
    discount: Money | None = None
    delivery: Money | None = None
    tax: Tax | None = None

    @property
    def total(self) -> Money:
        added = self.delivery, self.tax.amount if self.tax and not self.tax.included else None
        amount = self.subtotal.amount + sum(part.amount for part in added if part)
        amount -= self.discount.amount if self.discount else 0
        return Money(amount=amount, currency=self.subtotal.currency)


def calculate_charges(goods: Money, coupon: Coupon | None, settings: Selling) -> Charges | None:
    """Returns None if there is no coupon, delivery charge or tax."""
    if not (coupon or settings.delivery_charge or settings.tax_percent):
        return None
    charges = Charges(subtotal=goods, discount=coupon.discount_on(goods) if coupon else None)
    if flat := settings.delivery_charge:
        free_from = settings.free_delivery_from
        is_free = free_from is not None and charges.total.amount >= free_from
        charges.delivery = Money.rounded(Decimal(0) if is_free else flat, goods.currency)
    if percent := settings.tax_percent:
        whole = 100 + percent if settings.tax_included else 100
        amount = Money.rounded(charges.total.amount * percent / whole, goods.currency)
        charges.tax = Tax(percent=percent, included=settings.tax_included, amount=amount)
    return charges
