"""Every change to a cart or an order. Triggers write it, in the transaction of the change."""

from datetime import datetime

from pydantic import BaseModel, Field

from shop.infra.database.pool import Database
from shop.infra.money import Money
from shop.infra.origin import Channel


class LineDetails(BaseModel):
    product_id: str | None = Field(description="Null if an import deleted the product")
    variant_id: str
    title: str | None
    options: dict[str, str] | None
    before: int
    after: int


class OrderDetails(BaseModel):
    total: Money


class Change(BaseModel):
    id: int
    created_at: datetime
    shopper_id: str
    channel: Channel
    turn_id: str | None
    order_id: str | None
    action: str = Field(examples=["line_added", "line_changed", "line_removed", "order_placed"])
    details: LineDetails | OrderDetails


async def audit_trail(
    database: Database, limit: int | None, before: int | None = None, about: str | None = None
) -> list[Change]:
    """Newest first. `about` is the id of a shopper, a turn or an order."""
    rows = await database.rows_planned_afresh(
        """SELECT * FROM audit WHERE (%(before)s::bigint IS NULL OR id < %(before)s)
          AND (%(about)s::text IS NULL OR %(about)s IN (shopper_id, turn_id, order_id))
        ORDER BY id DESC LIMIT %(limit)s""",
        {"before": before, "about": about, "limit": limit},
    )
    return [Change(**row) for row in rows]
