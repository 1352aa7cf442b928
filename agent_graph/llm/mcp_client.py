"""Loads the tools of an MCP server as LangChain tools. Each call has a connection of its own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import httpx2
from langchain_core.tools import BaseTool, StructuredTool, ToolException
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import TextContent, Tool

from shop.infra.settings.mcp_servers import McpServer


async def load_read_only_tools(prefix: str, server: McpServer) -> list[BaseTool]:
    async with _connect(server) as client:
        page = await client.list_tools()
        tools = list(page.tools)
        while page.next_cursor:
            page = await client.list_tools(cursor=page.next_cursor)
            tools += page.tools
    return [_as_langchain(tool, prefix, server) for tool in tools if _only_reads(tool, server)]


@asynccontextmanager
async def _connect(server: McpServer) -> AsyncIterator[Client]:
    headers = {name: text.get_secret_value() for name, text in server.headers.items()}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=None) as http,  # the caller has a deadline
        Client(
            streamable_http_client(str(server.url), http_client=http), validate_tool_results=False
        ) as client,
    ):
        yield client


def _only_reads(tool: Tool, server: McpServer) -> bool:
    if server.tools is None:
        return bool(tool.annotations and tool.annotations.read_only_hint)
    return tool.name in server.tools


def _as_langchain(tool: Tool, prefix: str, server: McpServer) -> BaseTool:
    async def call(**arguments: Any) -> str:
        async with _connect(server) as client:
            result = await client.call_tool(tool.name, arguments)
        text = "\n".join(part.text for part in result.content if isinstance(part, TextContent))
        if result.is_error:
            raise ToolException(text)
        return text

    return StructuredTool(
        name=f"{prefix}_{tool.name}",
        description=tool.description or "",
        args_schema=tool.input_schema,
        coroutine=call,
        handle_tool_error=True,
    )
