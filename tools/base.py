"""What every tool works on, and how a tool is declared."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal, cast

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, tool
from langgraph.prebuilt import ToolRuntime
from langgraph.store.base import BaseStore

from shop.infra.idempotency import Actor
from shop.shop import Shop

Effect = Literal["read", "write"]


@dataclass(frozen=True)
class ToolContext:
    """The shop and the shopper. They come from the run, so no tool argument can change them."""

    shop: Shop
    actor: Actor


Runtime = ToolRuntime[Any, Any]


def context_of(runtime: Runtime) -> ToolContext:
    # The call's id is the idempotency key of its write, so a repeated call writes only once.
    return ToolContext(runtime.context.shop, runtime.context.actor.at(runtime.tool_call_id or ""))


async def call_tool(
    tool: BaseTool,
    arguments: dict[str, Any],
    context: ToolContext,
    call_id: str | None = None,
    store: BaseStore | None = None,
) -> ToolMessage:
    """Run one tool without a `ToolNode`. Raises `ShopError` if the shop refuses."""
    call_id = call_id or tool.name
    runtime: Runtime = ToolRuntime({}, context, {}, lambda _: None, call_id, store)
    call = {"type": "tool_call", "id": call_id, "args": {**arguments, "runtime": runtime}}
    return cast(ToolMessage, await tool.ainvoke(call))


def shop_tool(effect: Effect) -> Callable[[Callable[..., Awaitable[tuple[str, Any]]]], BaseTool]:
    """A tool returns a one-line summary and, as its artifact, the full result."""

    def declare(function: Callable[..., Awaitable[tuple[str, Any]]]) -> BaseTool:
        declared = tool(response_format="content_and_artifact")(function)
        if declared.args:  # a tool whose schema is empty would be given no runtime
            # Leave the runtime out of the schema, or each call would validate and serialise it.
            declared.args_schema = declared.tool_call_schema
        declared.metadata = {"effect": effect}
        return declared

    return declare
