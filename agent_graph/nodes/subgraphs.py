"""Runs a subgraph inside a node, with its events in the turn's own stream."""

import asyncio
from collections.abc import Coroutine, Mapping
from typing import Any, TypeVar

from langgraph.pregel import Pregel
from langgraph.runtime import Runtime

from agent_graph.context import Context
from agent_graph.state import Json

Result = TypeVar("Result")


async def run_subgraph(
    graph: Pregel[Any, Any, Any, Any], start: Mapping[str, Any], runtime: Runtime[Context]
) -> Json:
    """Returns its last state."""
    state: Json = await graph.ainvoke(start, context=runtime.context)
    return state


async def unless_stopped(work: Coroutine[Any, Any, Result], context: Context) -> Result | None:
    """Gives up the work when the shopper stops the turn, and lets the turn end in good order."""
    task, stopping = asyncio.create_task(work), asyncio.create_task(context.stop_requested.wait())
    try:
        await asyncio.wait([task, stopping], return_when=asyncio.FIRST_COMPLETED)
        return task.result() if task.done() else None
    finally:
        task.cancel()
        stopping.cancel()
        await asyncio.wait([task, stopping])
