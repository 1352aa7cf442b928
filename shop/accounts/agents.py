"""Outside agents that a shopper has connected, to shop on their behalf."""

from datetime import datetime

from pydantic import BaseModel

from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import ConflictError, NotFoundError
from shop.infra.idempotency import Actor, IdempotentWriter, new_id

MOST_AGENTS = 10

_COLUMNS = "id AS agent_id, name, created_at, expires_at, used_at"
_CONNECTED = f"""
    SELECT {_COLUMNS} FROM agents WHERE shopper_id = %s AND expires_at > now() ORDER BY created_at
"""
_DROP_LAPSED = "DELETE FROM agents WHERE shopper_id = %s AND expires_at <= now()"
_ADD = f"""INSERT INTO agents (id, shopper_id, name, expires_at, page)
    VALUES (%s, %s, %s, to_timestamp(%s), %s) RETURNING {_COLUMNS}"""


class Agent(BaseModel):
    agent_id: str
    name: str
    created_at: datetime
    expires_at: datetime
    used_at: datetime | None


class Agents:
    def __init__(self, database: Database, idempotency: IdempotentWriter) -> None:
        self._database = database
        self._idempotency = idempotency

    async def for_shopper(self, shopper_id: str) -> list[Agent]:
        return [Agent(**row) for row in await self._database.rows(_CONNECTED, [shopper_id])]

    async def connect(self, actor: Actor, name: str, expiry: int, page: str | None = None) -> Agent:
        """Raises `ConflictError` if the shopper has too many.

        `expiry` is in Unix time. `page` is the merchant's page, if the shopper is in the widget.
        """

        async def work(connection: Connection) -> Agent:
            if len(await fetch(connection, _CONNECTED, [actor.shopper_id])) >= MOST_AGENTS:
                message = f"Up to {MOST_AGENTS} agents can be connected. Disconnect one first."
                raise ConflictError("too_many_agents", message, limit=MOST_AGENTS)
            await connection.execute(_DROP_LAPSED, [actor.shopper_id])
            values = new_id("agt"), actor.shopper_id, name, expiry, page
            [row] = await fetch(connection, _ADD, values)
            return Agent(**row)

        return await self._idempotency.write(actor, Agent, work)

    async def page_for_quote(self, quote_id: str) -> str | None:
        """The page on which the quote's shopper connected their last-used agent, or None."""
        row = await self._database.row(
            """SELECT page FROM agents JOIN quotes USING (shopper_id) WHERE quotes.id = %s
            ORDER BY used_at DESC NULLS LAST LIMIT 1""",
            [quote_id],
        )
        return row["page"] if row else None

    async def record_use(self, agent_id: str) -> bool:
        """Returns False if the agent has been disconnected."""
        query = "UPDATE agents SET used_at = now() WHERE id = %s RETURNING id"
        return bool(await self._database.rows(query, [agent_id]))

    async def disconnect(self, shopper_id: str, agent_id: str) -> None:
        """Raises `NotFoundError` if the shopper has no such agent."""
        query = "DELETE FROM agents WHERE shopper_id = %s AND id = %s RETURNING id"
        if not await self._database.rows(query, [shopper_id, agent_id]):
            raise NotFoundError("agent_not_found", "There is no such agent.")
