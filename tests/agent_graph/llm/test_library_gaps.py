"""What LangChain's own parts do in the places where Shopgraph has code of its own instead."""

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware, ToolCallLimitMiddleware
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI

from agent_graph.llm.calls import Caller
from agent_graph.llm.gateway import open_gateway
from agent_graph.nodes.advice.drafting import Critique
from tests.agent_graph.llm.test_advice import calls
from tests.provider import Reply

QUESTION = {"messages": [("user", "Which is better?")]}


@pytest.fixture
def model(provider):
    return ChatOpenAI(model="small", base_url=provider.url, api_key="none")


@tool
def look() -> str:
    """Looks something up."""
    return "Found."


async def test_its_parser_completes_json_that_the_gateway_rejects(model, provider, shop):
    provider.script(Reply('{"problems": ["It is not'))
    parsed = await model.with_structured_output(Critique, method="json_mode").ainvoke("Any?")
    assert parsed.problems == ["It is not"]
    gateway = await open_gateway(shop)
    assert await gateway.structured("critique", Caller("test"), ["Any?"], Critique, str) is None
    assert [call.outcome for call in await gateway.calls.latest(9)] == ["malformed"]


async def test_its_limit_on_model_calls_ends_an_agent_without_a_finding(model, provider):
    provider.script(calls(("look", {})))
    agent = create_agent(model, [look], middleware=[ModelCallLimitMiddleware(run_limit=3)])
    done = await agent.ainvoke(QUESTION)
    assert all(request["tools"] for request in provider.requests)
    assert done["messages"][-1].text.startswith("Model call limits exceeded")


async def test_its_limit_on_tool_calls_sends_the_excess_back_to_the_model(model, provider):
    provider.script(calls(*[("look", {})] * 20), Reply("Done."))
    agent = create_agent(model, [look], middleware=[ToolCallLimitMiddleware(run_limit=8)])
    await agent.ainvoke(QUESTION)
    assert [message["role"] for message in provider.requests[-1]["messages"]].count("tool") == 20
