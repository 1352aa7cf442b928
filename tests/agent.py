"""Another agent: the MCP SDK's own client."""

import json
from contextlib import asynccontextmanager

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


class Agent:
    def __init__(self, session):
        self.session = session

    async def call(self, tool, **arguments):
        """The SDK checks the result against the tool's output schema."""
        result = await self.session.call_tool(tool, arguments)
        assert not result.is_error, result.content
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    async def refusal(self, tool, **arguments):
        result = await self.session.call_tool(tool, arguments)
        assert result.is_error, result.content
        return json.loads(result.content[0].text)

    async def status_of(self, quote):
        return (await self.call("check_quote", quote_id=quote["quote_id"]))["status"]


@asynccontextmanager
async def connected(url, token, transport=None, mode="auto"):
    headers = {"Authorization": f"Bearer {token}"}
    async with (
        httpx2.AsyncClient(headers=headers, transport=transport, timeout=30) as http,
        Client(streamable_http_client(url, http_client=http), mode=mode) as session,
    ):
        yield Agent(session)
