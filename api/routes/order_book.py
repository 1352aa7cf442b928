"""Every shopper's orders, for the merchant."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, Field

from api.routes.dependencies import ServiceDep, admin_router
from api.schemas import Id
from shop.orders.order_book import OrderBook, Stage
from shop.orders.orders import BookedOrder, Payment, Status, Tracking
from shop.orders.outbox import Undelivered, undelivered

router = admin_router("order book")


class OrderQuery(BaseModel):
    status: Status | None = None
    payment: Payment | None = None
    limit: int = Field(20, ge=1, le=100)
    offset: int = Field(0, ge=0, lt=2**31)


class BookedOrders(BaseModel):
    items: list[BookedOrder]


class Move(BaseModel, extra="forbid"):
    status: Stage
    tracking: Tracking | None = None


class Outbox(BaseModel):
    items: list[Undelivered]
    total: int


@router.get("/orders")
async def list_all_orders(
    query: Annotated[OrderQuery, Query()], service: ServiceDep
) -> BookedOrders:
    """Newest first."""
    return BookedOrders(items=await OrderBook(service.shop.database).newest(**dict(query)))


@router.post("/orders/{order_id}/accept")
async def accept_order(order_id: Id, service: ServiceDep) -> BookedOrder:
    """An accepted order never expires."""
    return await OrderBook(service.shop.database).accept(order_id)


@router.post("/orders/{order_id}/paid")
async def mark_order_paid(order_id: Id, service: ServiceDep) -> BookedOrder:
    """A paid order never expires, and only the merchant can cancel it."""
    return await OrderBook(service.shop.database).mark_paid(order_id)


@router.post("/orders/{order_id}/status")
async def move_order_on(order_id: Id, body: Move, service: ServiceDep) -> BookedOrder:
    """Marks it shipped or delivered, which rules out cancelling. A repeat updates the tracking."""
    return await OrderBook(service.shop.database).advance(order_id, body.status, body.tracking)


@router.post("/orders/{order_id}/cancel")
async def cancel_any_order(order_id: Id, service: ServiceDep) -> BookedOrder:
    """Puts the order's units back in stock. Repeating the request changes nothing."""
    return await OrderBook(service.shop.database).cancel(order_id)


@router.get("/webhooks")
async def list_undelivered_webhooks(
    service: ServiceDep, limit: Annotated[int, Query(ge=1, le=100)] = 20
) -> Outbox:
    """Lists the webhooks that the receiver has not accepted yet, oldest first."""
    items, total = await undelivered(service.shop.database, limit)
    return Outbox(items=items, total=total)
