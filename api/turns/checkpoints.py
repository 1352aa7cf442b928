"""LangGraph's Postgres saver, with its writes deferred to the transaction that ends a turn.

So a turn that is cancelled, fails or loses its lease leaves the thread exactly as it found it.
"""

from collections.abc import Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.pregel import Pregel

from shop.infra.database.pool import Connection, Database


class TurnSaver(AsyncPostgresSaver):
    """Serves one run of a graph with `durability="exit"`."""

    def __init__(self, database: Database, thread_id: str) -> None:
        super().__init__(database.pool)
        self._thread_id = thread_id
        # Lists that are changed in place, since LangGraph may work on a shallow copy of a saver.
        self._checkpoints: list[tuple[Checkpoint, CheckpointMetadata]] = []
        self._writes: list[tuple[RunnableConfig, Sequence[tuple[str, Any]], str, str]] = []

    def attach_to(self, graph: Pregel[Any, Any]) -> Pregel[Any, Any]:
        """Returns a copy of the compiled graph that runs on this saver."""
        return graph.copy({"checkpointer": self, "auto_validate": False})

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return None if _is_subgraph(config) else await super().aget_tuple(config)

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        if not _is_subgraph(config):
            self._checkpoints.append((checkpoint, metadata))
        return {"configurable": {**config["configurable"], "checkpoint_id": checkpoint["id"]}}

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        if not _is_subgraph(config):
            self._writes.append((config, writes, task_id, task_path))

    async def flush(self, connection: Connection) -> None:
        """Replaces the thread's checkpoint with the new one, in the caller's transaction."""
        saver = AsyncPostgresSaver(connection)
        thread = RunnableConfig(configurable={"thread_id": self._thread_id, "checkpoint_ns": ""})
        for checkpoint, metadata in self._checkpoints:
            await saver.adelete_thread(self._thread_id)
            # Every channel counts as new, since the unchanged ones were just deleted too.
            await saver.aput(thread, checkpoint, metadata, checkpoint["channel_versions"])
        for write in self._writes:
            await saver.aput_writes(*write)


def _is_subgraph(config: RunnableConfig) -> bool:
    """No subgraph pauses, so none has anything to resume from."""
    return bool(config["configurable"].get("checkpoint_ns"))
