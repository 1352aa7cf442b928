"""Wraps one of the graph's tools for use by another agent."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from langchain_core.tools import BaseTool
from pydantic import BaseModel, ConfigDict, Field, create_model

from agent_graph.replies.warner import AllergyWarner
from tools.base import ToolContext, call_tool

RequestId = Annotated[
    str | None,
    Field(
        max_length=200,
        description="A new UUID. The same call with the same id is done once, so a retry is safe",
    ),
]


@dataclass(frozen=True)
class ToolCall(ToolContext):
    tool: BaseTool
    arguments: dict[str, Any]
    approval_page: str
    warner: AllergyWarner

    async def run(self, **overrides: Any) -> Any:
        """Runs the tool with the agent's arguments, or with `overrides` in their place."""
        return (await call_tool(self.tool, overrides or self.arguments, self)).artifact


@dataclass(frozen=True)
class McpTool:
    tool: BaseTool
    answer: Callable[[ToolCall], Awaitable[BaseModel]]
    usage_hint: str = ""  # added to the tool's own description
    input_model: type[BaseModel] | None = None  # in place of the tool's own arguments
    is_destructive: bool = False

    @property
    def is_read_only(self) -> bool:
        return self.tool.metadata == {"effect": "read"}

    @cached_property
    def arguments(self) -> type[BaseModel]:
        """Forbids unknown arguments, or an agent would think that `size="M"` had been applied."""
        schema: Any = self.input_model or self.tool.tool_call_schema
        fields: dict[str, Any] = {
            name: (f.annotation, f) for name, f in schema.model_fields.items()
        }
        if not self.is_read_only:
            fields["request_id"] = RequestId, None
        return create_model(self.tool.name, __config__=ConfigDict(extra="forbid"), **fields)
