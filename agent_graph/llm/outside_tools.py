"""Read-only tools on the merchant's MCP servers, each server behind a timeout and a breaker."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import NamedTuple, TypeVar

from langchain_core.messages import ToolCall, ToolMessage
from langchain_core.tools import BaseTool

from agent_graph.llm.breaker import Breaker
from shop.infra.settings.mcp_servers import McpServer
from shop.text.safe import storable

Result = TypeVar("Result")

log = logging.getLogger(__name__)


class OutsideError(Exception):
    def __init__(self, source: str, cause: str) -> None:
        super().__init__(f"The MCP server {source} {cause}.")
        self.source = source


class OutsideTool(NamedTuple):
    source: "Source"
    tool: BaseTool


class Source:
    """One server. Its own error texts may repeat a key, so none is kept."""

    def __init__(self, name: str, server: McpServer) -> None:
        from agent_graph.llm.mcp_client import load_read_only_tools  # late, since the SDK is slow

        self.name = name
        self.server = server
        self._load = load_read_only_tools
        self._breaker = Breaker()
        self._tools: list[BaseTool] | None = None

    async def tools(self) -> list[BaseTool]:
        if self._tools is None:
            self._tools = await self._guarded(lambda: self._load(self.name, self.server))
        return self._tools

    async def call(self, tool: BaseTool, call: ToolCall) -> str:
        answer: ToolMessage = await self._guarded(lambda: tool.ainvoke(call))
        if answer.status == "error":  # a model's arguments can cause this, so it is no outage
            raise OutsideError(self.name, f"refused a call of {tool.name}")
        return str(storable(answer.text))

    async def _guarded(self, work: Callable[[], Awaitable[Result]]) -> Result:
        if not self._breaker.admits():
            raise OutsideError(self.name, "is being left alone, after several failures")
        try:
            result = await asyncio.wait_for(work(), self.server.timeout)
        except Exception as error:  # the client raises groups of whatever its transport met
            self._breaker.record(failed=True)
            is_late = isinstance(error, TimeoutError)
            fault = OutsideError(self.name, "did not answer in time" if is_late else "failed")
            log.warning("%s", fault)
            raise fault from None
        self._breaker.record(failed=False)
        return result


class Outside:
    def __init__(self, servers: Mapping[str, McpServer]) -> None:
        self.sources = [Source(name, server) for name, server in servers.items()]

    async def tools(self, without: Collection[str] = ()) -> dict[str, OutsideTool]:
        """By their names, which begin with their server's. Raises `OutsideError`."""
        return {
            tool.name: OutsideTool(source, tool)
            for source in self.sources
            if source.name not in without
            for tool in await source.tools()
        }
