"""What every tool works on, and how a tool is declared."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal

from langchain_core.tools import BaseTool, tool
from langgraph.prebuilt import ToolRuntime

from shop.infra.idempotency import Actor
from shop.shop import Shop

Effect = Literal["read", "write"]


@dataclass(frozen=True)
class Visit:
    """One shopper in one shop. It comes from the run's context, so no argument can change whose."""

    shop: Shop
    actor: Actor


Runtime = ToolRuntime[Any, Any]


def visit_of(runtime: Runtime) -> Visit:
    # The call's id keys its write, so the same call made again does nothing twice.
    return Visit(runtime.context.shop, runtime.context.actor.at(runtime.tool_call_id or ""))


async def use(tool: BaseTool, visit: Visit, **arguments: Any) -> Any:
    """Runs a tool outside the graph, and returns its full result."""
    runtime: Runtime = ToolRuntime({}, visit, {}, lambda _: None, tool.name, None)
    call = {"type": "tool_call", "id": tool.name, "args": {**arguments, "runtime": runtime}}
    return (await tool.ainvoke(call)).artifact


def shop_tool(effect: Effect) -> Callable[[Callable[..., Awaitable[tuple[str, Any]]]], BaseTool]:
    """A tool returns a one-line summary and, as its artifact, the full result."""

    def declare(function: Callable[..., Awaitable[tuple[str, Any]]]) -> BaseTool:
        declared = tool(response_format="content_and_artifact")(function)
        if declared.args:  # a tool whose schema is empty would be given no runtime
            # Less the runtime, all of which each call would otherwise validate and serialise.
            declared.args_schema = declared.tool_call_schema
        declared.metadata = {"effect": effect}
        return declared

    return declare
