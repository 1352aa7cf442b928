"""The cart, its checkout, and the orders that come of it."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from api.auth.tokens import Shopper
from api.routes.dependencies import TheService, TheShopper
from api.routes.warnings import ShoppersWarner
from api.schemas import Caption, Id
from api.service import Service
from shop.cart.carts import MOST_UNITS, Cart, Edit
from shop.cart.coupons import Coupons
from shop.checkout.checkout import Handoff, Quote
from shop.checkout.terms import Terms
from shop.orders.orders import Order

router = APIRouter(prefix="/api", tags=["cart and orders"])

Units = Annotated[int, Field(strict=True, ge=1, le=MOST_UNITS)]


class LineRequest(BaseModel):
    product_id: Id
    variant_id: Id | None = None


class UnitsRequest(LineRequest):
    quantity: Units | None = None


class QuantityRequest(LineRequest):
    quantity: int = Field(strict=True, ge=0, le=MOST_UNITS)


class TermsRequest(BaseModel):
    """What is left out stays as it is, and an empty text removes it."""

    coupon: Caption | None = None
    address: Caption | None = None


class OpenTerms(Terms):
    takes_coupons: bool
    needs_address: bool


class CheckoutRequest(BaseModel):
    quote_id: Id


class OrderList(BaseModel):
    items: list[Order]


async def _edit(
    service: Service, shopper: Shopper, action: Literal["add", "set", "remove"], line: LineRequest
) -> Cart:
    edit = Edit(action=action, **line.model_dump())
    return (await service.shop.carts.edit(shopper.actor, [edit])).cart


async def _open(service: Service, terms: Terms) -> OpenTerms:
    shop = service.shop
    takes_coupons = bool(terms.hand_off_to) or await Coupons(shop.database).any_active()
    needs_address = shop.settings.require_address
    return OpenTerms(**dict(terms), takes_coupons=takes_coupons, needs_address=needs_address)


@router.get("/cart")
async def get_cart(service: TheService, shopper: TheShopper, warner: ShoppersWarner) -> Cart:
    return await warner.cart(await service.shop.carts.view(shopper.id))


@router.post("/cart/add")
async def add_to_cart(
    body: UnitsRequest, service: TheService, shopper: TheShopper, warner: ShoppersWarner
) -> Cart:
    """With no quantity, one unit."""
    return await warner.cart(await _edit(service, shopper, "add", body))


@router.post("/cart/update")
async def update_cart(
    body: QuantityRequest, service: TheService, shopper: TheShopper, warner: ShoppersWarner
) -> Cart:
    """A quantity of 0 removes the line."""
    return await warner.cart(await _edit(service, shopper, "set", body))


@router.post("/cart/remove")
async def remove_from_cart(
    body: UnitsRequest, service: TheService, shopper: TheShopper, warner: ShoppersWarner
) -> Cart:
    """With no quantity, the whole line."""
    return await warner.cart(await _edit(service, shopper, "remove", body))


@router.get("/checkout/terms")
async def get_terms_of_checkout(service: TheService, shopper: TheShopper) -> OpenTerms:
    """The charges, coupon and address that a quote would have now."""
    return await _open(service, await service.shop.checkout.current_terms(shopper.id))


@router.post("/checkout/terms")
async def amend_terms(body: TermsRequest, service: TheService, shopper: TheShopper) -> OpenTerms:
    """A change withdraws open quotes."""
    return await _open(
        service, await service.shop.checkout.update_terms(shopper.actor, **dict(body))
    )


@router.post("/checkout/quote")
async def make_quote(
    service: TheService,
    shopper: TheShopper,
    warner: ShoppersWarner,
    body: TermsRequest | None = None,
) -> Quote:
    return await warner.quote(await service.shop.checkout.quote(shopper.actor, **dict(body or {})))


@router.post("/checkout")
async def approve_quote(
    body: CheckoutRequest, service: TheService, shopper: TheShopper
) -> Order | Handoff:
    """Needs the scope `approve`. The same quote always gives the same order, or the same link."""
    return await service.shop.checkout.approve(shopper.actor, body.quote_id)


@router.get("/orders")
async def list_orders(service: TheService, shopper: TheShopper) -> OrderList:
    return OrderList(items=await service.shop.orders.for_shopper(shopper.id))


@router.get("/orders/{order_id}")
async def get_order(order_id: Id, service: TheService, shopper: TheShopper) -> Order:
    return await service.shop.orders.get(shopper.id, order_id)


@router.post("/orders/{order_id}/cancel")
async def cancel_order(order_id: Id, service: TheService, shopper: TheShopper) -> Order:
    """Needs the scope `approve`."""
    return await service.shop.orders.cancel(shopper.actor, order_id)
