"""Which experts a case calls for, and the subgraph that each runs: reason, look up, and again."""

import operator
from collections.abc import Callable
from typing import Annotated, Literal

from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langgraph.graph import START, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.runtime import Runtime
from langgraph.types import Command
from typing_extensions import TypedDict

from agent_graph.advice.case import described, gateway_for
from agent_graph.context import Context
from agent_graph.events import ToolUsed
from agent_graph.llm.prompting import fenced, tokens_in, within
from agent_graph.reading.acts import Advise
from agent_graph.state import Json, State, last_message
from agent_graph.step import as_json
from agent_graph.voice import Voice
from shop.catalog.passages import Passage
from tools.evidence import read_listing, read_reviews

MOST_LOOKUPS = 2  # rounds of tool calls
MOST_CALLS_A_ROUND = 8
EVIDENCE_TOKENS = 1600  # for one expert, in all
PASSAGE_LENGTH = 400

# Each has its charter in `llm/prompts/experts/`.
EXPERTS: dict[str, Callable[[Advise], bool]] = {
    "fit": lambda case: True,
    "reviews": lambda case: any(product.review_count for product in case.candidates),
    "value": lambda case: len({p.price for p in case.candidates if p.price}) > 1,
    "safety": lambda case: (
        case.needs_care or any(c.excluded and c.facet == "feature" for c in case.criteria)
    ),
}
TOOLS = [read_listing, read_reviews]
_TOOL_NODE = ToolNode(TOOLS, handle_tool_errors="That call failed. Check its arguments.")


class Brief(TypedDict):
    expert: str
    case: Json
    skills: list[str]


class Research(Brief):
    messages: Annotated[list[BaseMessage], operator.add]
    evidence: Annotated[list[Json], operator.add]
    finding: str


def briefs_for(state: State) -> list[Brief]:
    act = Advise.model_validate(state["agenda"][0])
    case = described(act, last_message(state, "human"), Voice(state["speaking"]))
    chosen = (name for name, is_called_for in EXPERTS.items() if is_called_for(act))
    return [Brief(expert=name, case=case, skills=act.skills) for name in chosen]


async def reason(
    state: Research, *, runtime: Runtime[Context]
) -> Command[Literal["look_up", "__end__"]]:
    gateway, caller = gateway_for(f"expert:{state['expert']}", runtime.context)
    rounds = sum(isinstance(message, AIMessage) for message in state["messages"])
    tools = TOOLS if rounds < MOST_LOOKUPS else []
    reply = await gateway.converse("advise", caller, state["messages"], tools)
    if reply and reply.tool_calls:
        reply.tool_calls = reply.tool_calls[:MOST_CALLS_A_ROUND]
        return Command(update={"messages": [reply]}, goto="look_up")
    return Command(update={"finding": reply.text if reply else ""}, goto="__end__")


async def look_up(state: Research, *, runtime: Runtime[Context]) -> Json:
    request = state["messages"][-1]
    assert isinstance(request, AIMessage)
    share = (EVIDENCE_TOKENS - tokens_in(state["evidence"])) // len(request.tool_calls)
    messages, evidence = [], []
    for call in request.tool_calls:
        passages = await _passages(call, state["case"], runtime)
        new = (p for p in map(_brief, passages or []) if p not in state["evidence"])
        evidence += (kept := list(within(share, new)))
        result = "Use a tool that you were given, on a product of the case."
        content = result if passages is None else fenced("passages", kept)
        messages.append(ToolMessage(content, tool_call_id=call["id"]))
    return {"messages": messages, "evidence": evidence}


async def _passages(call: ToolCall, case: Json, runtime: Runtime[Context]) -> list[Passage] | None:
    product_id = call["args"].get("product_id")
    if all(product_id != product["id"] for product in case["products"]):
        return None
    [result] = (await _TOOL_NODE.ainvoke([call]))["messages"]
    if result.status == "error":
        return None
    # The other arguments are the model's own words, which no guard has seen.
    used = ToolUsed(name=call["name"], arguments={"product_id": product_id}, summary=result.text)
    runtime.stream_writer(as_json(used))
    return list(result.artifact)


def _brief(passage: Passage) -> Json:
    parts = passage.model_dump(include={"product_id", "source", "name", "text", "rating"})
    return {k: v[:PASSAGE_LENGTH] if isinstance(v, str) else v for k, v in parts.items() if v}


RESEARCH = (
    StateGraph(Research, Context)
    .add_node(reason)
    .add_node(look_up)
    .add_edge(START, "reason")
    .add_edge("look_up", "reason")
    .compile(checkpointer=False, name="expert")
)
