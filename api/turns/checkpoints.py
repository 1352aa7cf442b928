"""Holds a turn's checkpoint back, so that it commits together with the turn's last events.

A turn that is cancelled, fails or loses its lease then leaves the thread exactly as it found it.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver

from shop.database.pool import Connection, Database


class TurnSaver(AsyncPostgresSaver):
    """One for each turn, which also keeps the stock saver's lock from queueing other turns."""

    def __init__(self, database: Database, *, is_new_thread: bool) -> None:
        super().__init__(database.pool)
        self._is_new_thread = is_new_thread
        self._held: list[Callable[[AsyncPostgresSaver], Awaitable[object]]] = []

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return None if self._is_new_thread else await super().aget_tuple(config)

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        self._held.append(lambda saver: saver.aput(config, checkpoint, metadata, new_versions))
        where = {name: config["configurable"][name] for name in ("thread_id", "checkpoint_ns")}
        return {"configurable": {**where, "checkpoint_id": checkpoint["id"]}}

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        self._held.append(lambda saver: saver.aput_writes(config, writes, task_id, task_path))

    async def commit(self, connection: Connection) -> None:
        saver = AsyncPostgresSaver(connection)
        for write in self._held:
            await write(saver)
