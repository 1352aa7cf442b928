"""The cart, its checkout, and the orders that come of it."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from api.auth.tokens import Shopper
from api.routes.dependencies import ServiceDep, ShopperDep
from api.routes.warnings import WarnerDep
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


class UndoRequest(BaseModel):
    change_id: Id


class TermsRequest(BaseModel):
    """An omitted field stays as it is, and an empty string clears it."""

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


async def _with_rules(service: Service, terms: Terms) -> OpenTerms:
    shop = service.shop
    takes_coupons = bool(terms.hand_off_to) or await Coupons(shop.database).any_active()
    needs_address = shop.settings.require_address
    return OpenTerms(**dict(terms), takes_coupons=takes_coupons, needs_address=needs_address)


@router.get("/cart")
async def get_cart(service: ServiceDep, shopper: ShopperDep, warner: WarnerDep) -> Cart:
    return await warner.cart(await service.shop.carts.view(shopper.id))


@router.post("/cart/add")
async def add_to_cart(
    body: UnitsRequest, service: ServiceDep, shopper: ShopperDep, warner: WarnerDep
) -> Cart:
    """Adds one unit if no quantity is given."""
    return await warner.cart(await _edit(service, shopper, "add", body))


@router.post("/cart/update")
async def update_cart(
    body: QuantityRequest, service: ServiceDep, shopper: ShopperDep, warner: WarnerDep
) -> Cart:
    """A quantity of 0 removes the line."""
    return await warner.cart(await _edit(service, shopper, "set", body))


@router.post("/cart/remove")
async def remove_from_cart(
    body: UnitsRequest, service: ServiceDep, shopper: ShopperDep, warner: WarnerDep
) -> Cart:
    """Removes the whole line if no quantity is given."""
    return await warner.cart(await _edit(service, shopper, "remove", body))


@router.post("/cart/undo")
async def undo_change(
    body: UndoRequest, service: ServiceDep, shopper: ShopperDep, warner: WarnerDep
) -> Cart:
    """Only the cart's last change can be undone, and only once."""
    return await warner.cart((await service.shop.carts.undo(shopper.actor, body.change_id)).cart)


@router.get("/checkout/terms")
async def get_terms_of_checkout(service: ServiceDep, shopper: ShopperDep) -> OpenTerms:
    """The charges, coupon and address that a quote would have now."""
    return await _with_rules(service, await service.shop.checkout.current_terms(shopper.id))


@router.post("/checkout/terms")
async def amend_terms(body: TermsRequest, service: ServiceDep, shopper: ShopperDep) -> OpenTerms:
    """A change withdraws open quotes."""
    return await _with_rules(
        service, await service.shop.checkout.update_terms(shopper.actor, **dict(body))
    )


@router.post("/checkout/quote")
async def make_quote(
    service: ServiceDep,
    shopper: ShopperDep,
    warner: WarnerDep,
    body: TermsRequest | None = None,
) -> Quote:
    return await warner.quote(await service.shop.checkout.quote(shopper.actor, **dict(body or {})))


@router.post("/checkout")
async def approve_quote(
    body: CheckoutRequest, service: ServiceDep, shopper: ShopperDep
) -> Order | Handoff:
    """Needs the scope `approve`. The same quote always gives the same order, or the same link."""
    return await service.shop.checkout.approve(shopper.actor, body.quote_id)


@router.get("/orders")
async def list_orders(service: ServiceDep, shopper: ShopperDep) -> OrderList:
    return OrderList(items=await service.shop.orders.for_shopper(shopper.id))


@router.get("/orders/{order_id}")
async def get_order(order_id: Id, service: ServiceDep, shopper: ShopperDep) -> Order:
    return await service.shop.orders.get(shopper.id, order_id)


@router.post("/orders/{order_id}/cancel")
async def cancel_order(order_id: Id, service: ServiceDep, shopper: ShopperDep) -> Order:
    """Needs the scope `approve`."""
    return await service.shop.orders.cancel(shopper.actor, order_id)
