"""The current status of a quote, for a shopper or agent who comes back to it later."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from shop.checkout.checkout import Checkout, Quote, read_quote
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import ConflictError
from shop.orders.orders import Order, read_own_order

Status = Literal["waiting", "ordered", "handed_off", "declined", "expired", "changed"]

_LATEST = "SELECT id, document FROM quotes WHERE shopper_id = %s ORDER BY expires_at DESC LIMIT 20"


class Standing(BaseModel):
    status: Status
    quote: Quote
    reason: str | None = Field(None, description="What has changed, unless it is the cart")
    order: Order | None = None
    renewed_as: str | None = Field(None, description="A later quote for the same goods")


class Quotes:
    def __init__(self, database: Database, checkout: Checkout) -> None:
        self._database = database
        self._checkout = checkout

    async def status_of(self, shopper_id: str, quote_id: str) -> Standing:
        """Raises `NotFoundError` if the shopper has no such quote."""
        async with self._database.pool.connection() as connection:
            stored = await read_quote(connection, shopper_id, quote_id)
            standing = Standing(status=_status(stored), quote=stored["document"])
            if standing.status == "waiting":
                try:
                    await self._checkout.verify(connection, shopper_id, standing.quote)
                except ConflictError as change:
                    standing.status, standing.reason = "changed", str(change)
            if standing.status == "ordered":
                standing.order = await read_own_order(connection, shopper_id, "quote_id", quote_id)
            elif standing.status in ("expired", "changed"):
                standing.renewed_as = await _find_renewal(connection, shopper_id, standing.quote)
            return standing

    async def awaiting_approval(self, shopper_id: str) -> Quote | None:
        """The shopper's latest quote, or None if that could not be approved now."""
        latest = await self._database.row(_LATEST, [shopper_id])
        standing = await self.status_of(shopper_id, latest["id"]) if latest else None
        return standing.quote if standing and standing.status == "waiting" else None


def _status(row: dict[str, Any]) -> Status:
    if row["status"] == "ordered":
        return "ordered"
    answer: Status | None = row["answer"]
    if row["status"] == "withdrawn":
        return answer or "changed"
    return answer or ("expired" if row["expired"] else "waiting")


async def _find_renewal(connection: Connection, shopper_id: str, quote: Quote) -> str | None:
    def goods(of: Quote) -> dict[tuple[str, str], int]:
        return {line.key: line.quantity for line in of.lines}

    latest = (Quote(**row["document"]) for row in await fetch(connection, _LATEST, [shopper_id]))
    later = (other for other in latest if other.expires_at > quote.expires_at)
    return next((other.quote_id for other in later if goods(other) == goods(quote)), None)
