"""The subgraph of an expert or a planner: reason, look up with read-only tools, and again."""

import asyncio
import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolCall, ToolMessage
from langgraph.graph import START, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.runtime import Runtime
from langgraph.types import Command
from typing_extensions import TypedDict

from agent_graph.context import Context, gateway_for
from agent_graph.events import ToolUsed
from agent_graph.llm.mcp_sources import McpTool, tools_by_name
from agent_graph.llm.prompting import fenced, fit_to_budget, tokens_in
from agent_graph.nodes.subgraphs import run_subgraph
from agent_graph.state import Json
from agent_graph.step import as_json
from shop.search.passages import Passage
from tools.evidence import read_listing, read_reviews

MOST_LOOKUPS = 2  # rounds of tool calls
MOST_CALLS_A_ROUND = 8
EVIDENCE_TOKENS = 1600  # in all
PASSAGE_LENGTH = 400
LONGEST_RESULT = 6000  # characters, of an outside tool
REFUSAL = "Use a tool that you were given, with sound arguments, on a product of the case."

TOOLS = [read_listing, read_reviews]
_TOOL_NODE = ToolNode(TOOLS, handle_tool_errors=REFUSAL)


@dataclass(frozen=True)
class Remit:
    node: str
    product_ids: Sequence[str]
    outside: Mapping[str, McpTool]


class Research(TypedDict):
    remit: Remit
    messages: Annotated[list[BaseMessage], operator.add]
    evidence: Annotated[list[Json], operator.add]
    finding: str


async def research(
    node: str,
    messages: Sequence[BaseMessage],
    product_ids: Sequence[str],
    supplied: Mapping[str, str],
    runtime: Runtime[Context],
) -> tuple[str, list[Json]]:
    """The finding, empty if the model failed, and what was read. Raises `McpSourceError`.

    `supplied` has the shopper's words, or none, in place of each outside source that failed.
    """
    gateway, _ = gateway_for(node, runtime.context)
    remit = Remit(
        node,
        product_ids,
        await tools_by_name(s for s in gateway.mcp_sources if s.name not in supplied),
    )
    told = [{"source": name, "text": text} for name, text in supplied.items() if text]
    opening = [*messages, *([HumanMessage(fenced("passages", told))] if told else [])]
    start = {"remit": remit, "messages": opening, "evidence": told}
    done = await run_subgraph(RESEARCH, start, runtime)
    return done["finding"], done["evidence"]


async def reason(
    state: Research, *, runtime: Runtime[Context]
) -> Command[Literal["look_up", "__end__"]]:
    remit = state["remit"]
    gateway, caller = gateway_for(remit.node, runtime.context)
    rounds = sum(isinstance(message, AIMessage) for message in state["messages"])
    tools = [*(TOOLS if remit.product_ids else []), *(o.tool for o in remit.outside.values())]
    offered = tools if rounds < MOST_LOOKUPS else []
    reply = await gateway.converse("advise", caller, state["messages"], offered)
    if reply and reply.tool_calls:
        reply.tool_calls = reply.tool_calls[:MOST_CALLS_A_ROUND]
        return Command(update={"messages": [reply]}, goto="look_up")
    return Command(update={"finding": reply.text if reply else ""}, goto="__end__")


async def look_up(state: Research, *, runtime: Runtime[Context]) -> Json:
    request = state["messages"][-1]
    assert isinstance(request, AIMessage)
    calls = request.tool_calls
    results = await asyncio.gather(*(_read(call, state["remit"], runtime) for call in calls))
    share = (EVIDENCE_TOKENS - tokens_in(state["evidence"])) // len(calls)
    messages, evidence = [], []
    for call, passages in zip(calls, results, strict=True):
        new = (passage for passage in passages or [] if passage not in state["evidence"])
        evidence += (kept := list(fit_to_budget(share, new)))
        content = REFUSAL if passages is None else fenced("passages", kept)
        messages.append(ToolMessage(content, tool_call_id=call["id"]))
    return {"messages": messages, "evidence": evidence}


async def _read(call: ToolCall, remit: Remit, runtime: Runtime[Context]) -> list[Json] | None:
    # Other arguments are the model's own words, which no guard has seen, so they are not shown.
    def announce(summary: str, **arguments: str) -> None:
        used = ToolUsed(name=call["name"], arguments=arguments, summary=summary)
        runtime.stream_writer(as_json(used))

    if call["name"] in remit.outside:
        source, tool = remit.outside[call["name"]]
        text = (await source.call(tool, call))[:LONGEST_RESULT]
        announce(source.name)
        starts = range(0, len(text), PASSAGE_LENGTH)
        return [{"source": source.name, "text": text[at : at + PASSAGE_LENGTH]} for at in starts]
    if (product_id := call["args"].get("product_id")) not in remit.product_ids:
        return None
    [result] = (await _TOOL_NODE.ainvoke([call]))["messages"]
    if result.status == "error":
        return None
    announce(result.text, product_id=str(product_id))
    return list(map(_brief, result.artifact))


def _brief(passage: Passage) -> Json:
    parts = passage.model_dump(include={"product_id", "source", "name", "text", "rating"})
    return {k: v[:PASSAGE_LENGTH] if isinstance(v, str) else v for k, v in parts.items() if v}


RESEARCH = (
    StateGraph(Research, Context)
    .add_node(reason)
    .add_node(look_up)
    .add_edge(START, "reason")
    .add_edge("look_up", "reason")
    .compile(checkpointer=False, name="research")
)
