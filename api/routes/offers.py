"""Prices, stock and coupons, for the merchant."""

from pydantic import BaseModel, Field

from api.routes.dependencies import ServiceDep, admin_router
from shop.cart.coupons import Code, Coupon, Coupons, Offer
from shop.catalog.offers import OfferUpdate, VariantOffer, update_offers

router = admin_router("prices, stock and coupons")


class OfferUpdates(BaseModel):
    items: list[OfferUpdate] = Field(min_length=1, max_length=500)


class VariantOffers(BaseModel):
    items: list[VariantOffer]


class CouponList(BaseModel):
    items: list[Coupon]


@router.post("/inventory")
async def update_prices_and_stock(body: OfferUpdates, service: ServiceDep) -> VariantOffers:
    """All of the updates are made, or none. A price ends the variant's sale."""
    return VariantOffers(items=await update_offers(service.shop.database, body.items))


@router.get("/coupons")
async def list_coupons(service: ServiceDep) -> CouponList:
    return CouponList(items=await Coupons(service.shop.database).all())


@router.put("/coupons/{code}")
async def put_coupon(code: Code, body: Offer, service: ServiceDep) -> Coupon:
    return await Coupons(service.shop.database).put(Coupon(code=code, **dict(body)))


@router.delete("/coupons/{code}", status_code=204)
async def delete_coupon(code: Code, service: ServiceDep) -> None:
    await Coupons(service.shop.database).delete(code)
