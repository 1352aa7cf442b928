"""Lets the pool go through a transaction pooler, such as PgBouncer."""

from psycopg import sql

from shop.infra.database.pool import SESSION_SETTINGS, fetch
from shop.infra.database.schema import SCHEMA_LOCK, connect, exclusive
from shop.infra.errors import SetupError

_WHERE = "SELECT current_user AS role, current_database() AS name, pg_postmaster_start_time()"


async def prepare_for_pooler(url: str, pooler_url: str) -> None:
    """Makes the session settings the role's defaults, so that every pooled session has them.

    Raises `SetupError` if the pooler leads to another database or user.
    """
    async with exclusive(url, SCHEMA_LOCK) as direct:
        [here] = await fetch(direct, _WHERE)
        await direct.execute("SELECT '[1]'::vector")  # until it is loaded, its settings are unknown
        names = sql.Identifier(here["role"]), sql.Identifier(here["name"])
        for setting in SESSION_SETTINGS:
            await direct.execute(sql.SQL("ALTER ROLE {} IN DATABASE {} " + setting).format(*names))
    async with await connect(pooler_url, "SHOPGRAPH_POOLER_URL") as pooled:
        if await fetch(pooled, _WHERE) != [here]:
            raise SetupError(
                "SHOPGRAPH_POOLER_URL must lead to the same database and user as DATABASE_URL."
            )
