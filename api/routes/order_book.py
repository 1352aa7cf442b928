"""Every shopper's orders, for the merchant."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field

from api.routes.dependencies import TheService, admin_router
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


class Move(BaseModel):
    model_config = ConfigDict(extra="forbid")

    status: Stage
    tracking: Tracking | None = None


class Outbox(BaseModel):
    items: list[Undelivered]
    total: int


@router.get("/orders")
async def list_all_orders(
    query: Annotated[OrderQuery, Query()], service: TheService
) -> BookedOrders:
    """Newest first."""
    return BookedOrders(items=await OrderBook(service.shop.database).newest(**dict(query)))


@router.post("/orders/{order_id}/accept")
async def accept_order(order_id: Id, service: TheService) -> BookedOrder:
    """It then never expires."""
    return await OrderBook(service.shop.database).accept(order_id)


@router.post("/orders/{order_id}/paid")
async def mark_order_paid(order_id: Id, service: TheService) -> BookedOrder:
    """It then never expires, and only the merchant can cancel it."""
    return await OrderBook(service.shop.database).mark_paid(order_id)


@router.post("/orders/{order_id}/status")
async def move_order_on(order_id: Id, body: Move, service: TheService) -> BookedOrder:
    """It can then neither expire nor be cancelled. Sent again, it corrects the tracking."""
    return await OrderBook(service.shop.database).advance(order_id, body.status, body.tracking)


@router.post("/orders/{order_id}/cancel")
async def cancel_any_order(order_id: Id, service: TheService) -> BookedOrder:
    """Returns its stock, once however often it is asked."""
    return await OrderBook(service.shop.database).cancel(order_id)


@router.get("/webhooks")
async def list_undelivered_webhooks(
    service: TheService, limit: Annotated[int, Query(ge=1, le=100)] = 20
) -> Outbox:
    """Those that the receiver has not taken yet, oldest first."""
    items, total = await undelivered(service.shop.database, limit)
    return Outbox(items=items, total=total)
