"""How one of the graph's tools is offered to another agent."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, get_type_hints

from langchain_core.tools import BaseTool
from pydantic import BaseModel, ConfigDict, Field, create_model

from agent_graph.replies.warner import Warner
from tools.base import ToolContext, call_tool

RequestId = Annotated[
    str | None,
    Field(
        max_length=200,
        description="A new UUID. The same call with the same id is done once, so a retry is safe",
    ),
]


@dataclass(frozen=True)
class Call(ToolContext):
    tool: BaseTool
    arguments: dict[str, Any]
    approval_page: str
    warner: Warner

    async def run(self, **instead: Any) -> Any:
        """The tool's full result, for the agent's arguments or for these."""
        return (await call_tool(self.tool, instead or self.arguments, self)).artifact


@dataclass(frozen=True)
class Offer:
    tool: BaseTool
    answer: Callable[[Call], Awaitable[BaseModel]]
    advice: str = ""  # what a stranger needs to know besides the tool's own description
    takes: type[BaseModel] | None = None  # in place of the tool's own arguments
    takes_away: bool = False

    @property
    def description(self) -> str:
        return f"{self.tool.description} {self.advice}".strip()

    @property
    def only_reads(self) -> bool:
        return self.tool.metadata == {"effect": "read"}

    @property
    def result(self) -> type[BaseModel]:
        result: type[BaseModel] = get_type_hints(self.answer)["return"]
        return result

    @cached_property
    def arguments(self) -> type[BaseModel]:
        """An unknown one is refused: passed over, `size="M"` would seem to have been heeded."""
        schema: Any = self.takes or self.tool.tool_call_schema
        fields: dict[str, Any] = {
            name: (f.annotation, f) for name, f in schema.model_fields.items()
        }
        if not self.only_reads:
            fields["request_id"] = RequestId, None
        return create_model(self.tool.name, __config__=ConfigDict(extra="forbid"), **fields)
