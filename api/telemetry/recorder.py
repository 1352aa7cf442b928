"""Records a turn's steps and timings. It runs in every turn, so it only appends to lists."""

import re
import time
from typing import Any, Literal, NamedTuple

from pydantic_core import to_json

from agent_graph.events import Status
from shop.infra.database.pool import Connection

# A turn that pauses to ask how to recover has not failed, but the merchant should hear of it.
Outcome = Literal[Status, "recovering"]

_STORE = """
    INSERT INTO turn_records (turn_id, status, duration_ms, course)
    VALUES (%s, %s, %s, %s)
"""
_FAILED_NODE = re.compile(r"During task with name '(\w+)'")  # LangGraph's note on an exception
_ASKING_NODE = {"confirmation": "confirm"}  # the others are named after their event


class Step(NamedTuple):
    node: str
    start_ms: float
    end_ms: float


class Recorder:
    def __init__(self) -> None:
        self.started_ns = time.time_ns()
        self.steps: list[Step] = []
        self.tools: list[tuple[str, float]] = []  # each with the moment of its result
        self.status: Outcome | None = None
        self.duration_ms = 0.0
        self.error: str | None = None
        self._start = time.perf_counter()
        self._reading: list[dict[str, Any]] | None = None
        self._event_ms: dict[int, float] = {}

    def note_event(self, seq: int, event: dict[str, Any]) -> None:
        self._event_ms[seq] = now = self._now()
        if event["event"] == "tool":
            self.tools.append((event["name"], now))

    def note_updates(self, updates: dict[str, Any]) -> None:
        """Called as each node ends. The first agenda is kept as the reading of the message."""
        for node, update in updates.items():
            self._end_step(node)
            if self._reading is None and isinstance(update, dict):
                self._reading = update.get("agenda")

    def note_pause(self, question: dict[str, Any]) -> None:
        self._end_step(_ASKING_NODE.get(question["event"], question["event"]))
        if question["event"] == "recovery":
            self.error = f"{question['step']}_failed"

    def note_failure(self, error: Exception) -> None:
        """Only its type is kept, since its text may hold anything. The log has the rest."""
        self.error = type(error).__name__
        if nodes := _FAILED_NODE.findall(" ".join(getattr(error, "__notes__", []))):
            self._end_step(nodes[-1])

    def end(self, status: Status) -> None:
        self.status = "recovering" if self.error and status == "interrupted" else status
        self.duration_ms = self._now()

    async def store(self, connection: Connection, turn_id: str) -> None:
        course = {
            "steps": self.steps,
            "reading": self._reading,
            "event_ms": self._event_ms,
            "error": self.error,
        }
        values = turn_id, self.status, self.duration_ms, to_json(course).decode()
        await connection.execute(_STORE, values)

    def _end_step(self, node: str) -> None:
        last = self.steps[-1] if self.steps else Step("", 0, 0)
        # No node leads to itself, so a repeat is one of several copies that were started together.
        start_ms = last.start_ms if last.node == node else last.end_ms
        self.steps.append(Step(node, start_ms, self._now()))

    def _now(self) -> float:
        return round((time.perf_counter() - self._start) * 1e6) / 1000
