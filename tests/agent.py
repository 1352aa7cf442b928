"""Another agent: the MCP SDK's own client."""

import json
from contextlib import asynccontextmanager

import httpx
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client


class Agent:
    def __init__(self, session):
        self.session = session

    async def call(self, tool, **arguments):
        """The SDK checks the result against the tool's output schema."""
        result = await self.session.call_tool(tool, arguments)
        assert not result.isError, result.content
        assert json.loads(result.content[0].text) == result.structuredContent
        return result.structuredContent

    async def refusal(self, tool, **arguments):
        result = await self.session.call_tool(tool, arguments)
        assert result.isError, result.content
        return json.loads(result.content[0].text)

    async def status_of(self, quote):
        return (await self.call("check_quote", quote_id=quote["quote_id"]))["status"]


@asynccontextmanager
async def connected(url, token, transport=None):
    headers = {"Authorization": f"Bearer {token}"}
    async with (
        httpx.AsyncClient(headers=headers, transport=transport, timeout=30) as http,
        streamable_http_client(url, http_client=http) as (reader, writer, _),
        ClientSession(reader, writer) as session,
    ):
        await session.initialize()
        yield Agent(session)
