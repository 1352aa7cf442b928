"""Read-only tools on the merchant's MCP servers, each server behind a timeout and a breaker."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, TypeVar

from langchain_core.messages import ToolCall, ToolMessage
from langchain_core.tools import BaseTool

from agent_graph.llm.breaker import Breaker
from shop.infra.settings.mcp_servers import McpServer
from shop.text.safe import storable

Result = TypeVar("Result")

log = logging.getLogger(__name__)


class McpSourceError(Exception):
    def __init__(self, source: str, cause: str) -> None:
        super().__init__(f"The MCP server {source} {cause}.")
        self.source = source


class McpTool(NamedTuple):
    source: "McpSource"
    tool: BaseTool


class McpSource:
    """One server. Its error messages may contain an API key, so they are never passed on."""

    def __init__(self, name: str, server: McpServer) -> None:
        from agent_graph.llm.mcp_client import load_read_only_tools  # late, since the SDK is slow

        self.name = name
        self.server = server
        self._load = load_read_only_tools
        self._breaker = Breaker()
        self._tools: list[BaseTool] | None = None

    async def tools(self) -> list[BaseTool]:
        """Raises `McpSourceError` if the server fails. Once it has answered, the list is kept."""
        if self._tools is None:
            self._tools = await self._guarded(lambda: self._load(self.name, self.server))
        return self._tools

    async def call(self, tool: BaseTool, call: ToolCall) -> str:
        """Raises `McpSourceError` if the server fails, or refuses the call."""
        answer: ToolMessage = await self._guarded(lambda: tool.ainvoke(call))
        if answer.status == "error":  # a model's arguments can cause this, so it is no outage
            raise McpSourceError(self.name, f"refused a call of {tool.name}")
        return str(storable(answer.text))

    async def _guarded(self, work: Callable[[], Awaitable[Result]]) -> Result:
        if not self._breaker.admits():
            raise McpSourceError(self.name, "is being left alone, after several failures")
        try:
            result = await asyncio.wait_for(work(), self.server.timeout)
        except Exception as error:  # the client raises groups of whatever its transport met
            self._breaker.record(failed=True)
            is_late = isinstance(error, TimeoutError)
            fault = McpSourceError(self.name, "did not answer in time" if is_late else "failed")
            log.warning("%s", fault)
            raise fault from None
        self._breaker.record(failed=False)
        return result


async def tools_by_name(sources: Iterable[McpSource]) -> dict[str, McpTool]:
    """Each name begins with its server's. Raises `McpSourceError` if a server fails."""
    return {t.name: McpTool(source, t) for source in sources for t in await source.tools()}
