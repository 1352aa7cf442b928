"""How anything is written for a shopper: one at a time, at most once, and only with the right."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from pydantic import BaseModel

from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import NotFoundError
from shop.infra.origin import origin

Result = TypeVar("Result", bound=BaseModel)

GUEST = "shp"  # begins the id of a guest that this shop made

_RECEIPT = "SELECT result FROM receipts WHERE shopper_id = %s AND key = %s"
_MARK_ACTIVE = "UPDATE shoppers SET active_at = now() WHERE id = %s"
_ADD_OR_MARK_ACTIVE = """
    INSERT INTO shoppers (id) VALUES (%s) ON CONFLICT (id) DO UPDATE SET active_at = now()
"""
# Tells the audit trail's triggers where this transaction comes from.
_NOTE_ORIGIN = """
    RETURNING set_config('shopgraph.channel', %s, true), set_config('shopgraph.turn', %s, true)
"""


def new_id(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(12)}"


async def begin_write(connection: Connection, shopper_id: str) -> None:
    """Locks the shopper's row, which queues their writes across processes."""
    # A write that waited behind a guest's merge or erasure must not bring the guest back.
    lock = _MARK_ACTIVE if shopper_id.startswith(f"{GUEST}_") else _ADD_OR_MARK_ACTIVE
    if not await fetch(connection, lock + _NOTE_ORIGIN, [shopper_id, *origin.get()]):
        raise NotFoundError("shopper_not_found", "There is no such shopper.")


@dataclass(frozen=True)
class Actor:
    shopper_id: str
    may_approve: bool = False
    # A write under a key that was used before returns the earlier result and does nothing.
    key: str | None = None
    # Runs first in each write's transaction, and raises if this actor may no longer write.
    fence: Callable[[Connection], Awaitable[None]] | None = None

    def at(self, step: str | int) -> Self:
        return replace(self, key=self.key and f"{self.key}/{step}")


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def new_shopper(self) -> str:
        shopper_id = new_id(GUEST)
        await self._database.execute("INSERT INTO shoppers (id) VALUES (%s)", [shopper_id])
        return shopper_id

    async def write(
        self, actor: Actor, kind: type[Result], work: Callable[[Connection], Awaitable[Result]]
    ) -> Result:
        """Do `work` and store its receipt in one transaction."""
        async with self._database.transaction() as connection:
            if actor.fence:
                await actor.fence(connection)
            await begin_write(connection, actor.shopper_id)
            if actor.key is None:
                return await work(connection)
            for receipt in await fetch(connection, _RECEIPT, [actor.shopper_id, actor.key]):
                return kind.model_validate(receipt["result"])
            result = await work(connection)
            await connection.execute(
                "INSERT INTO receipts (shopper_id, key, result) VALUES (%s, %s, %s)",
                [actor.shopper_id, actor.key, result.model_dump_json()],
            )
            return result

    async def check_fence(self, actor: Actor) -> None:
        """Call it before a write that cannot be made in `write`'s transaction."""
        if actor.fence:
            async with self._database.pool.connection() as connection:
                await actor.fence(connection)

    async def keep(self, actor: Actor, value: Result) -> Result:
        """Store a decision, unless one was stored under this key before: then that one holds."""

        async def decided(_: Connection) -> Result:
            return value

        return await self.write(actor, type(value), decided)

    async def receipt(self, actor: Actor, kind: type[Result]) -> Result | None:
        row = await self._database.row(_RECEIPT, [actor.shopper_id, actor.key])
        return kind.model_validate(row["result"]) if row else None
