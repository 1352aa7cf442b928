"""Writes for a shopper: one at a time, and at most once for each idempotency key."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from pydantic import BaseModel

from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import NotFoundError
from shop.infra.origin import origin

Result = TypeVar("Result", bound=BaseModel)

GUEST_PREFIX = "shp"

_RECEIPT = "SELECT result FROM receipts WHERE shopper_id = %s AND key = %s"
_MARK_ACTIVE = "UPDATE shoppers SET active_at = now() WHERE id = %s"
_ADD_OR_MARK_ACTIVE = """
    INSERT INTO shoppers (id) VALUES (%s) ON CONFLICT (id) DO UPDATE SET active_at = now()
"""
# Tells the audit trail's triggers where this transaction comes from.
_SET_ORIGIN = """
    RETURNING set_config('shopgraph.channel', %s, true), set_config('shopgraph.turn', %s, true)
"""


def new_id(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(12)}"


async def begin_write(connection: Connection, shopper_id: str) -> None:
    """Lock the shopper's row, to queue their writes. Raises `NotFoundError` if it is gone."""
    # A write that waited behind a guest's merge or erasure must not bring the guest back.
    lock = _MARK_ACTIVE if shopper_id.startswith(f"{GUEST_PREFIX}_") else _ADD_OR_MARK_ACTIVE
    if not await fetch(connection, lock + _SET_ORIGIN, [shopper_id, *origin.get()]):
        raise NotFoundError("shopper_not_found", "There is no such shopper.")


@dataclass(frozen=True)
class Actor:
    shopper_id: str
    may_approve: bool = False
    # The idempotency key. A write that repeats a key does nothing, and returns the first result.
    key: str | None = None
    # Runs first in each write's transaction, and raises if this actor may no longer write.
    fence: Callable[[Connection], Awaitable[None]] | None = None

    def at(self, step: str | int) -> Self:
        return replace(self, key=self.key and f"{self.key}/{step}")


class IdempotentWriter:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def write(
        self, actor: Actor, kind: type[Result], work: Callable[[Connection], Awaitable[Result]]
    ) -> Result:
        """Do `work` and store its result, the receipt, in one transaction."""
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
        """Run the actor's fence, before a write that cannot go through `write`."""
        if actor.fence:
            async with self._database.pool.connection() as connection:
                await actor.fence(connection)

    async def record_once(self, actor: Actor, value: Result) -> Result:
        """Store the value under the actor's key, or return the one that is there already."""

        async def decided(_: Connection) -> Result:
            return value

        return await self.write(actor, type(value), decided)

    async def receipt(self, actor: Actor, kind: type[Result]) -> Result | None:
        """Returns None if nothing has been written under the actor's key."""
        row = await self._database.row(_RECEIPT, [actor.shopper_id, actor.key])
        return kind.model_validate(row["result"]) if row else None
