"""Work that can be given up while the turn still ends normally."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from agent_graph.context import Context
from agent_graph.llm.mcp_sources import McpSourceError

Result = TypeVar("Result")

log = logging.getLogger(__name__)


async def unless_stopped(work: Coroutine[Any, Any, Result], context: Context) -> Result | None:
    """Cancels the work and returns None if the shopper stops the turn."""
    task, stopping = asyncio.create_task(work), asyncio.create_task(context.stop_requested.wait())
    try:
        await asyncio.wait([task, stopping], return_when=asyncio.FIRST_COMPLETED)
        return task.result() if task.done() else None
    finally:
        task.cancel()
        stopping.cancel()
        await asyncio.wait([task, stopping])


async def unless_stopped_or_failed(
    work: Coroutine[Any, Any, Result], context: Context
) -> Result | None:
    """Also returns None if the work fails. Raises only `McpSourceError`, which has a recovery."""
    try:
        return await unless_stopped(work, context)
    except McpSourceError:
        raise
    except Exception:  # a failed turn would forget the comparison that the shopper has been shown
        log.exception("Advice was given up")
        return None
