"""The analyst's whole graph."""

from collections.abc import Callable
from typing import Any

from langgraph.graph import START, StateGraph

from agent_graph.analyst.nodes.analysis import analysis
from agent_graph.analyst.nodes.chart import chart
from agent_graph.analyst.nodes.dialogue import clarification, respond
from agent_graph.analyst.nodes.discovery import discovery
from agent_graph.analyst.nodes.query import query
from agent_graph.analyst.nodes.supervisor import supervisor
from agent_graph.analyst.state import Input, State
from agent_graph.context import Context

# Each takes the case one step further, and reports back to the supervisor.
WORKERS: dict[str, Callable[..., Any]] = {
    "discovery": discovery,
    "clarification": clarification,
    "query": query,
    "analysis": analysis,
    "chart": chart,
}


def build_analyst(context_schema: type[Any] = Context) -> StateGraph[State, Context, Input, State]:
    graph = StateGraph(State, context_schema, input_schema=Input)

    graph.add_node(supervisor)
    graph.add_edge(START, "supervisor")

    for name, worker in WORKERS.items():
        graph.add_node(name, worker)
        graph.add_edge(name, "supervisor")

    graph.add_node(respond)
    return graph
