"""Shoppers' likes and dislikes. Only the latest for each product is stored."""

from typing import Literal

from shop.catalog.products import no_such_product
from shop.infra.database.pool import Database

Signal = Literal["like", "dislike"]


class Feedback:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def record(self, shopper_id: str, product_id: str, signal: Signal) -> None:
        """Raises `NotFoundError` if there is no such product."""
        stored = await self._database.rows(
            """INSERT INTO feedback SELECT s.id, p.key, %s FROM shoppers s, products p
            WHERE s.id = %s AND p.id = %s
            ON CONFLICT (shopper_id, product)
            DO UPDATE SET signal = excluded.signal, created_at = now() RETURNING 1""",
            [signal, shopper_id, product_id],
        )
        if not stored:
            raise no_such_product(product_id)

    async def for_shopper(self, shopper_id: str) -> dict[str, Signal]:
        rows = await self._database.rows(
            "SELECT id, signal FROM feedback JOIN products ON key = product WHERE shopper_id = %s",
            [shopper_id],
        )
        return {row["id"]: row["signal"] for row in rows}
