"""The agent of an expert or of the planner: it looks things up with read-only tools."""

import operator
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Annotated, Any

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import (
    ModelRequest,
    ModelResponse,
    ToolCallRequest,
    ToolErrorMiddleware,
    wrap_model_call,
    wrap_tool_call,
)
from langchain_core.messages import BaseMessage, HumanMessage, ToolMessage
from langgraph.types import Command

from agent_graph.context import gateway_for
from agent_graph.events import ToolUsed
from agent_graph.llm.mcp_sources import McpTool, tools_by_name
from agent_graph.llm.middleware import CHOSEN_BY_GATEWAY, GatewayMiddleware, ModelHandler
from agent_graph.llm.prompting import fenced, fit_to_budget, tokens_in
from agent_graph.state import Json
from agent_graph.step import as_json
from shop.search.passages import Passage
from tools.evidence import read_listing, read_reviews

MOST_LOOKUPS = 2  # rounds of tool calls
MOST_CALLS_A_ROUND = 8
EVIDENCE_TOKENS = 1600  # for all rounds together
PASSAGE_LENGTH = 400
LONGEST_RESULT = 6000  # characters, of an MCP tool
REFUSAL = "Use a tool that you were given, with sound arguments, on a product of the case."

TOOLS = [read_listing, read_reviews]

ToolHandler = Callable[[ToolCallRequest], Awaitable[Any]]


class Research(AgentState[None]):
    node: str  # the name under which its model calls are recorded
    product_ids: list[str]  # the only products that it may read
    supplied: dict[str, str]  # for each MCP server that failed, what the shopper said instead
    evidence: Annotated[list[Json], operator.add]


def research_input(
    node: str, messages: list[BaseMessage], product_ids: Sequence[str], supplied: Mapping[str, str]
) -> Any:
    told = [{"source": name, "text": text} for name, text in supplied.items() if text]
    opening = [*messages, HumanMessage(fenced("passages", told))] if told else messages
    scope = {"node": node, "product_ids": product_ids, "supplied": supplied}
    return {"messages": opening, "evidence": told, **scope}


@wrap_model_call
async def offer_tools(request: ModelRequest[Any], handler: ModelHandler) -> ModelResponse[Any]:
    """After the last round it offers none, so that the model has to state its finding."""
    state: Any = request.state
    tools: list[Any] = [t.tool for t in (await _mcp_tools(state, request.runtime.context)).values()]
    if state["product_ids"]:
        tools = TOOLS + tools
    rounds = sum(message.type == "ai" for message in request.messages)
    response = await handler(request.override(tools=tools if rounds < MOST_LOOKUPS else []))
    reply: Any = response.result[0]
    del reply.tool_calls[MOST_CALLS_A_ROUND:]
    return response


@wrap_tool_call
async def keep_evidence(request: ToolCallRequest, handler: ToolHandler) -> Command[Any]:
    """Each call of a round gets an equal share of what is left of the budget."""
    result, evidence = await handler(request), request.state["evidence"]
    share = (EVIDENCE_TOKENS - tokens_in(evidence)) // len(request.state["messages"][-1].tool_calls)
    kept = list(fit_to_budget(share, (p for p in result.artifact or [] if p not in evidence)))
    content = REFUSAL if result.status == "error" else fenced("passages", kept)
    message = ToolMessage(content, tool_call_id=result.tool_call_id)
    return Command(update={"messages": [message], "evidence": kept})


@wrap_tool_call
async def call_mcp_tool(request: ToolCallRequest, handler: ToolHandler) -> Any:
    call, tools = request.tool_call, await _mcp_tools(request.state, request.runtime.context)
    if call["name"] not in tools:
        return await handler(request)
    source, tool = tools[call["name"]]
    text = (await source.call(tool, call))[:LONGEST_RESULT]
    _announce(request, source.name)
    starts = range(0, len(text), PASSAGE_LENGTH)
    passages = [{"source": source.name, "text": text[at : at + PASSAGE_LENGTH]} for at in starts]
    return ToolMessage(source.name, artifact=passages, tool_call_id=call["id"])


@wrap_tool_call
async def read_allowed_product(request: ToolCallRequest, handler: ToolHandler) -> Any:
    call = request.tool_call
    if (product_id := call["args"].get("product_id")) not in request.state["product_ids"]:
        return ToolMessage(REFUSAL, status="error", tool_call_id=call["id"])
    result = await handler(request)
    if result.status != "error":
        _announce(request, result.text, product_id=str(product_id))
        result.artifact = list(map(_shortened, result.artifact))
    return result


async def _mcp_tools(state: Research, context: Any) -> dict[str, McpTool]:
    sources = context.gateway.mcp_sources
    return await tools_by_name(source for source in sources if source.name not in state["supplied"])


def _announce(request: ToolCallRequest, summary: str, **arguments: str) -> None:
    """The call's other arguments are not shown: the model wrote them, and no guard saw them."""
    used = ToolUsed(name=request.tool_call["name"], arguments=arguments, summary=summary)
    request.runtime.stream_writer(as_json(used))


def _shortened(passage: Passage) -> Json:
    parts = passage.model_dump(include={"product_id", "source", "name", "text", "rating"})
    return {k: v[:PASSAGE_LENGTH] if isinstance(v, str) else v for k, v in parts.items() if v}


# Its last message is the finding, empty if the model failed. Raises `McpSourceError`.
RESEARCHER = create_agent(
    CHOSEN_BY_GATEWAY,
    TOOLS,
    middleware=[
        offer_tools,
        keep_evidence,
        call_mcp_tool,
        read_allowed_product,
        ToolErrorMiddleware(lambda error, request: REFUSAL),
        GatewayMiddleware("advise", lambda r: gateway_for(r.state["node"], r.runtime.context)),
    ],
    state_schema=Research,
    name="researcher",
)
