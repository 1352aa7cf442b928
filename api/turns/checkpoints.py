"""Keeps one checkpoint a thread, in the stock saver's tables, at no round trip of its own.

It is read by the statement that takes the lease, and replaced by the one that releases it. So a
turn that is cancelled, fails or loses its lease leaves the thread exactly as it found it.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.checkpoint.postgres.base import BasePostgresSaver
from pydantic_core import to_json

from api.joined_write import JoinedWrite
from api.turns.leases import Lease

_REPLACE = (
    """DELETE FROM checkpoints WHERE thread_id = (SELECT id FROM held)""",
    """DELETE FROM checkpoint_writes WHERE thread_id = (SELECT id FROM held)""",
    """DELETE FROM checkpoint_blobs WHERE thread_id = (SELECT id FROM held)
    AND version IS DISTINCT FROM %(checkpoint)s::jsonb -> 'channel_versions' ->> channel""",
    """INSERT INTO checkpoints (thread_id, checkpoint_id, checkpoint, metadata)
    SELECT id, %(checkpoint_id)s, %(checkpoint)s::jsonb, %(metadata)s::jsonb FROM held""",
)
_ADD_BLOBS = """
    INSERT INTO checkpoint_blobs (thread_id, channel, version, type, blob)
    SELECT id, blobs.* FROM held,
        unnest(%(blobs0)b::text[], %(blobs1)b::text[], %(blobs2)b::text[], %(blobs3)b) blobs"""
# As in the stock saver, only interrupts, resumes and errors, whose index is negative, are replaced.
_ADD_WRITES = """
    INSERT INTO checkpoint_writes
        (thread_id, checkpoint_id, task_id, task_path, idx, channel, type, blob)
    SELECT id, writes.* FROM held, unnest(
        %(writes0)b::text[], %(writes1)b::text[], %(writes2)b::text[], %(writes3)b,
        %(writes4)b::text[], %(writes5)b::text[], %(writes6)b) writes
    ON CONFLICT (thread_id, checkpoint_ns, checkpoint_id, task_id, idx)
    DO UPDATE SET type = excluded.type, blob = excluded.blob WHERE excluded.idx < 0"""


class TurnSaver(BasePostgresSaver):
    """Serves one attempt at one turn, which runs with `durability="exit"`."""

    def __init__(self, lease: Lease) -> None:
        super().__init__()
        self._lease = lease
        # Changed only in place, since LangGraph may be given a shallow copy of this saver.
        self._new: dict[str, str] = {}
        self._blobs: list[tuple[Any, ...]] = []
        self._writes: list[tuple[Any, ...]] = []

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        lease = self._lease
        if lease.checkpoint is None or config["configurable"].get("checkpoint_ns"):
            return None
        values = lease.checkpoint["channel_values"] | self._load_blobs(lease.blobs)
        return CheckpointTuple(
            self._config_of(lease.checkpoint),
            lease.checkpoint | {"channel_values": values},
            lease.metadata,
            pending_writes=self._load_writes(lease.writes),
        )

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        if config["configurable"]["checkpoint_ns"]:
            return config  # a subgraph's: none pauses, so there is nothing to resume
        values = checkpoint["channel_values"]
        inline = {name: v for name, v in values.items() if isinstance(v, str | int | float | None)}
        self._blobs += [
            (name, version, *self.serde.dumps_typed(values[name]))
            for name, version in new_versions.items()
            if name in values and name not in inline
        ]
        self._new |= {
            "checkpoint_id": checkpoint["id"],
            "checkpoint": to_json({**checkpoint, "channel_values": inline}).decode(),
            "metadata": to_json(metadata).decode(),
        }
        return self._config_of(checkpoint)

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        if config["configurable"]["checkpoint_ns"]:
            return
        checkpoint_id = config["configurable"]["checkpoint_id"]
        rows = self._dump_writes("", "", checkpoint_id, task_id, task_path, writes)
        self._writes += {row[5]: row[2:] for row in rows}.values()

    def get_next_version(self, current: str | None, channel: None) -> str:
        """The stock version without its random part, which tells apart forks of a thread."""
        return f"{int(current.partition('.')[0]) + 1 if current else 1:032}"

    def joined_writes(self) -> Iterator[JoinedWrite]:
        """The writes that put what the graph saved in the place of all that came before."""
        if self._new:
            yield from (JoinedWrite(sql, self._new) for sql in _REPLACE)
        if self._blobs:
            yield JoinedWrite(_ADD_BLOBS, _columns("blobs", self._blobs))
        if self._writes:
            yield JoinedWrite(_ADD_WRITES, _columns("writes", self._writes))

    def _config_of(self, checkpoint: Checkpoint) -> RunnableConfig:
        where = {"thread_id": self._lease.thread_id, "checkpoint_ns": ""}
        return {"configurable": {**where, "checkpoint_id": checkpoint["id"]}}


def _columns(name: str, rows: list[tuple[Any, ...]]) -> dict[str, list[Any]]:
    return {f"{name}{place}": list(column) for place, column in enumerate(zip(*rows, strict=True))}
