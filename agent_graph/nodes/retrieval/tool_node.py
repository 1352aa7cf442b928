"""The `ToolNode` that reads the catalogue, and how other nodes call it and read its results."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

import psycopg
from langchain_core.messages import ToolCall, ToolMessage
from langchain_core.tools import BaseTool
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest
from pydantic_core import to_jsonable_python

from agent_graph.events import ToolUsed
from agent_graph.step import Step, as_json
from shop.infra.errors import ShopError
from shop.infra.idempotency import new_id
from tools.catalog import compare_products, get_product, search_products

log = logging.getLogger(__name__)


async def _run_and_report(
    request: ToolCallRequest, run: Callable[[ToolCallRequest], Awaitable[Any]]
) -> ToolMessage:
    """A call that succeeds sends a `tool` event. One that fails returns an error message."""
    call = request.tool_call
    try:
        message: ToolMessage = await run(request)
    except psycopg.OperationalError:  # after an outage, the whole turn is run again
        raise
    except Exception as error:  # the back end may be a model, an index or a server
        if not isinstance(error, ShopError):
            log.exception("The tool %s failed", call["name"])
        text = str(error) if isinstance(error, ShopError) else "The tool failed."
        return ToolMessage(
            text, artifact=error, status="error", name=call["name"], tool_call_id=call["id"]
        )
    used = ToolUsed(name=call["name"], arguments=call["args"], summary=message.text)
    request.runtime.stream_writer(as_json(used))
    return message


retrieval = ToolNode(
    [search_products, get_product, compare_products],
    name="retrieval",
    messages_key="tool_messages",
    handle_tool_errors=False,
    awrap_tool_call=_run_and_report,
)


def tool_call(tool: BaseTool, **arguments: Any) -> ToolCall:
    return ToolCall(name=tool.name, args=to_jsonable_python(arguments), id=new_id("call"))


def tool_results(step: Step) -> list[Any]:
    """The full results, in the order of the calls.

    Raises `StopAct`, with a recovery question, if a search broke down. Raises any other tool's
    error, and any refusal by the shop, as it is.
    """
    for failed in (message for message in step.tool_messages if message.status == "error"):
        if failed.name == search_products.name and not isinstance(failed.artifact, ShopError):
            raise step.failure("search")
        raise failed.artifact
    return [message.artifact for message in step.tool_messages]
