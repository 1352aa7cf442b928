"""The only router: sends the case to the node that supplies what it still lacks."""

from typing import Literal

from langgraph.types import Command

from agent_graph.analyst.state import State, case_of

Next = Literal["discovery", "clarification", "query", "analysis", "chart", "respond"]


async def supervisor(state: State) -> Command[Next]:
    return Command(goto=_next(state))


def _next(state: State) -> Next:
    if not state.get("case") or (case := case_of(state)).message_id != state["messages"][-1].id:
        return "discovery"
    if case.asks:
        return "clarification"
    if case.refusal:
        return "respond"
    if case.result is None:
        return "query"
    if case.findings is None:
        return "analysis"
    return "respond" if case.is_drawn else "chart"
