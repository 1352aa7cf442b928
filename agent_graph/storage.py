"""The tables of LangGraph's checkpointer and store."""

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.store.postgres.aio import AsyncPostgresStore

from shop.infra.database.schema import SCHEMA_LOCK, exclusive


async def set_up_storage(url: str) -> None:
    """LangGraph migrates its own tables, but not safely from two processes at once."""
    async with exclusive(url, SCHEMA_LOCK) as connection:
        await AsyncPostgresSaver(connection).setup()
        await AsyncPostgresStore(connection).setup()
