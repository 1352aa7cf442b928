"""Every shopper's orders, for the merchant."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, Field

from api.routes.dependencies import TheService, admin_router
from api.schemas import Id
from shop.order_book import BookedOrder, OrderBook
from shop.orders import Payment, Status

router = admin_router("order book")


class OrderQuery(BaseModel):
    status: Status | None = None
    payment: Payment | None = None
    limit: int = Field(20, ge=1, le=100)
    offset: int = Field(0, ge=0, lt=2**31)


class BookedOrders(BaseModel):
    items: list[BookedOrder]


@router.get("/orders")
async def list_all_orders(
    query: Annotated[OrderQuery, Query()], service: TheService
) -> BookedOrders:
    """Newest first."""
    return BookedOrders(items=await OrderBook(service.shop.database).newest(**dict(query)))


@router.post("/orders/{order_id}/paid")
async def mark_order_paid(order_id: Id, service: TheService) -> BookedOrder:
    """It then never expires, and only the merchant can cancel it."""
    return await OrderBook(service.shop.database).mark_paid(order_id)


@router.post("/orders/{order_id}/cancel")
async def cancel_any_order(order_id: Id, service: TheService) -> BookedOrder:
    """Returns its stock, once however often it is asked."""
    return await OrderBook(service.shop.database).cancel(order_id)
